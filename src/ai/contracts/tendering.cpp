#include "ai/contracts/decisions.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/market/worth.hpp"

namespace wildcatter::ai {

namespace {

/// It counts on meeting only a contract that it could meet at this many times the size.
constexpr double supply_margin = 1.5;
/// Below this many times the usual price, the market would pay as well.
constexpr double least_premium = 1.35;
/// The share of its means that the tanks for one contract may cost.
constexpr double contract_tank_budget = 0.5;

bool could_meet(const Mind& mind, Contract contract) {
    const CompanyView& view = mind.view;
    // Its trucks cannot serve two buyers at once.
    if (std::ranges::any_of(view.county.contracts, [&](const Contract& other) {
            return is_running_for(other, view.self) && other.buyer != contract.buyer;
        })) {
        return false;
    }
    const Barrels lacks_room = readiness_for(view, contract).lacks_room;
    const TankType& tank = view.catalogue.tanks.back();
    const Dollars tanks = std::ceil(lacks_room / tank.capacity) * tank.cost;
    contract.wanted = Oil::from(supply_margin * contract.wanted.barrels());
    return readiness_for(view, contract).lacks_oil == 0 &&
           (lacks_room == 0 || (view.offers(Toolkit::tank) && tanks <= contract_tank_budget * mind.means));
}

} // namespace

std::optional<Command> next_tender(const Mind& mind) {
    const CompanyView& view = mind.view;
    for (const Contract& contract : view.county.contracts) {
        if (contract.state != Contract::State::offered || !view.company.sealed_bids.empty() ||
            !could_meet(mind, contract)) {
            continue;
        }
        // With nobody to outbid, it asks for all that the buyer will pay. The skilled undercut harder.
        const Dollars least = std::min(contract.price, least_premium * usual_price(view.markets[contract.buyer]));
        const double cut = view.rivals.count() > 1 ? mind.memory.dice.uniform(0, 0.3 + 0.4 * mind.skill.timing) : 0;
        const command::Tender tender{contract.id,
                                     std::floor(100 * (contract.price - cut * (contract.price - least))) / 100};
        if (quote(view, tender).allowed()) {
            return tender;
        }
    }
    return std::nullopt;
}

} // namespace wildcatter::ai
