#pragma once

#include "wildcatter/rules/view.hpp"

/// Questions about supply contracts.

namespace wildcatter {

inline bool is_running_for(const Contract& contract, CompanyId company) {
    return contract.state == Contract::State::running && contract.company == company;
}

/// What the company still owes a buyer.
Oil promised_to(const CompanyView& view, std::size_t buyer);

/// What it can sell to a buyer and still keep its word.
Oil unpromised(const CompanyView& view, std::size_t buyer);

/// What would be paid if no more were delivered.
Dollars penalty_for(const ContractRules& rules, const Contract& contract);

/// The oil that could flow to a buyer as things stand: by its pipelines, and by any road that leads there.
BarrelsPerSecond flow_toward(const CompanyView& view, std::size_t buyer);

/// Whether the company could meet a contract on top of those that it has.
struct Readiness {
    /// The oil that would not have come in time, and the room that the yard lacks.
    Barrels lacks_oil = 0;
    Barrels lacks_room = 0;
};

Readiness readiness_for(const CompanyView& view, const Contract& contract);

} // namespace wildcatter
