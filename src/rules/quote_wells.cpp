#include "quotes.hpp"
#include "wildcatter/rules/blowouts.hpp"
#include "wildcatter/rules/leases.hpp"

namespace wildcatter {

std::optional<Tier> upgrade_tier(const Catalogue& catalogue, const Well& well, const command::Upgrade& upgrade) {
    if (upgrade.rig) {
        return tier_of(catalogue.rigs, *upgrade.rig);
    }
    return std::min(well.plot.tier + 1, static_cast<Tier>(catalogue.rigs.size() - 1));
}

Money extras_price(const CompanyView& view, const Well& well, const RigType& rig) {
    const bool is_deepening = well.layer && well.seeking_below;
    return slant_price(view, rig, well.lean) +
           (well.preventer && view.rules.earth ? preventer_price(view, rig) : Money{}) +
           Money::from(is_deepening ? rig.cost * view.rules.company.deepening_cost : 0);
}

Quote quotes::price(const CompanyView& view, const Well& well, const command::Upgrade& upgrade) {
    const std::optional<Tier> tier = upgrade_tier(view.catalogue, well, upgrade);
    if (!tier) {
        return refuse_unknown("rig", upgrade.rig.value_or(""), view.catalogue.rigs);
    }
    if (*tier <= well.plot.tier) {
        return refuse("The well already has a rig as good");
    }
    if (well.gusher) {
        return refuse("Cap it first");
    }
    // The old rig is traded in at its salvage value, so stepping up is never cheaper than buying outright.
    const Money trade_in = Money::from(view.type_of(well).cost * view.rules.company.salvage);
    const RigType& rig = view.catalogue.rigs[*tier];
    return {Money::from(rig.cost) - trade_in + extras_price(view, well, rig) -
                extras_price(view, well, view.type_of(well)),
            well.plot.building > 0 ? "Wait until the rig is built" : ""};
}

Quote quotes::price(const CompanyView& view, const Well& well, const command::Deepen& /*deepen*/) {
    const RigType& rig = view.type_of(well);
    Quote result{Money::from(rig.cost * view.rules.company.deepening_cost), ""};
    if (well.depth >= rig.reach) {
        result.refusal = "The hole is as deep as this rig can drill";
    } else if (!well.is_producer()) {
        result.refusal = "Wait until the well has struck oil";
    }
    return result;
}

Quote quotes::price(const CompanyView& view, const Well& well, const command::SetEnergy& energy) {
    const BarrelsPerSecond most = view.type_of(well).max_energy;
    return energy.rate >= 0 && energy.rate <= most ? Quote{}
                                                   : refuse(fmt::format("This rig burns from 0 to {} bbl/s", most));
}

Quote quotes::price(const CompanyView& view, const Well& well, const command::AutomateEnergy& /*automate*/) {
    return view.type_of(well).automatic_energy ? Quote{} : refuse("This rig has no automatic energy: upgrade it");
}

Quote quotes::price(const CompanyView& /*view*/, const Well& /*well*/, const command::SetValve& /*valve*/) {
    return {};
}

} // namespace wildcatter
