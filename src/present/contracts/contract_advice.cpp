#include "wildcatter/present/contracts/contract_advice.hpp"

#include "present/advice/remedies.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::present {

namespace {

/// The smallest that gives this much room, or else the largest, in the buyer's yard.
std::optional<Remedy> tank_for(const CompanyView& view, std::size_t buyer, Barrels room) {
    std::optional<Remedy> remedy = remedy::tank(view, buyer);
    if (remedy) {
        const std::vector<TankType>& tanks = view.catalogue.tanks;
        std::get<command::BuildTank>(remedy->command).tank =
            std::find_if(tanks.begin(), tanks.end() - 1, [&](const TankType& tank) {
                return tank.capacity >= room;
            })->id;
    }
    return remedy;
}

} // namespace

std::string tell_contract_news(const CompanyView& view, const Deed& deed) {
    const Contract* contract = find_id(view.county.contracts, static_cast<ContractId>(std::min(deed.amount, 2e9)));
    if (contract == nullptr) {
        return tr("A supply contract found no bidder");
    }
    const std::string by = who(view, deed.by.value_or(0));
    const std::string oil = in_barrels(contract->wanted.barrels());
    switch (deed.kind) {
    case Deed::Kind::contract_won:
        return tr("{0} won a contract for {1} at {2}", by, oil, local_price(contract->price));
    case Deed::Kind::contract_met:
        return tr("{0} met a contract, for {1}", by,
                  local_money(Money::from(contract->price * contract->wanted.barrels())));
    case Deed::Kind::contract_broken:
        return tr("{0} broke a contract, and paid {1}", by,
                  local_money(Money::from(penalty_for(*view.rules.contracts, *contract))));
    default: return tr("{0} asked for bids on {1}", tr(view.rules.markets[contract->buyer].name), oil);
    }
}

std::string describe(const CompanyView& view, const Contract& contract) {
    return tr("{0} at {1}, due in {2}", in_barrels(contract.wanted.barrels()),
              tr(view.rules.markets[contract.buyer].name), format_duration(to_seconds(contract.due - view.tick)));
}

Diagnosis diagnose(const CompanyView& view, const Contract& contract) {
    const Readiness readiness = readiness_for(view, contract);
    if (readiness.lacks_oil > 0) {
        const bool has_way =
            flow_toward(view, contract.buyer) > 0 || !view.rules.haulage || is_linked(view, contract.buyer);
        return {has_way ? tr("You would be {0} short", in_barrels(std::ceil(readiness.lacks_oil)))
                        : tr("You have no way to this buyer"),
                "", Tone::bad, true};
    }
    if (readiness.lacks_room > 0) {
        const bool is_building = std::ranges::any_of(view.company.tanks, [&](const Tank& tank) {
            return tank.plot.building > 0 && tank.yard.value_or(0) == contract.buyer;
        });
        if (is_building) {
            return {tr("A tank is being built")};
        }
        return {tr("Needs {0} more room", in_barrels(std::ceil(readiness.lacks_room))),
                "",
                Tone::warning,
                true,
                false,
                recommend(view, {[&] { return tank_for(view, contract.buyer, readiness.lacks_room); }}).suggestion};
    }
    return {tr("Your wells can fill it in time"), "", Tone::good};
}

} // namespace wildcatter::present
