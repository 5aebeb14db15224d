#include "wildcatter/rules/contracts/contracts.hpp"

#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter {

Oil promised_to(const CompanyView& view, std::size_t buyer) {
    Oil promised;
    for (const Contract& contract : view.county.contracts) {
        promised += is_running_for(contract, view.self) && contract.buyer == buyer ? contract.owed() : Oil{};
    }
    return promised;
}

Oil unpromised(const CompanyView& view, std::size_t buyer) {
    return std::max(Oil{}, saleable(view, buyer) - promised_to(view, buyer));
}

Dollars penalty_for(const ContractRules& rules, const Contract& contract) {
    return rules.penalty * contract.price * contract.owed().barrels();
}

BarrelsPerSecond flow_toward(const CompanyView& view, std::size_t buyer) {
    const bool is_on_the_road = !view.rules.haulage || is_linked(view, buyer);
    BarrelsPerSecond flow = 0;
    for (const Well& well : view.company.wells) {
        const Pipe* pipe = view.transport.pipe_from(well.id);
        if (pipe != nullptr ? pipe->buyer == buyer : is_on_the_road && !is_cut_off(view, well)) {
            flow += std::max(0.0, well.debit - well.energy);
        }
    }
    return flow;
}

Readiness readiness_for(const CompanyView& view, const Contract& contract) {
    const Oil extra = is_running_for(contract, view.self) ? Oil{} : contract.owed();
    const Barrels needed = (promised_to(view, contract.buyer) + extra).barrels();
    const Barrels coming = flow_toward(view, contract.buyer) * to_seconds(contract.due - view.tick);
    return {std::max(0.0, needed - saleable(view, contract.buyer).barrels() - coming),
            std::max(0.0, needed - saleable_capacity(view, contract.buyer).barrels())};
}

} // namespace wildcatter
