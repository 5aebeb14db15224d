#include "rules/wells/prices.hpp"

#include "rules/earth/harm.hpp"
#include "rules/geology/prices.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/geology/hard_rock.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::quotes {

namespace {

constexpr Metres shallowest_aim = 10;

Message only_injects() {
    return message("well_only_injects", "This well only pumps water in");
}

Message lease_refusal(const CompanyView& view, Place place) {
    if (holder_at(view, place) == view.self) {
        return message("lease_is_full", "A lease allows {0} rigs: upgrade one, or slant from another",
                       view.rules.match->rigs_on_a_lease);
    }
    return holder_at(view, place) ? harm::of_trespass(view, place)
                                  : message("lease_parcel_first", "Lease parcel {0} first: see Land",
                                            plat_of(view).name(plat_of(view).parcel_at(place)));
}

Message slant_refusal(const RigType& rig, const command::Drill& drill) {
    if (!drill.toward || !drill.depth) {
        return drill.toward || drill.depth
                   ? message("slant_needs_place_and_depth", "A slanted bore needs both a place and a depth")
                   : Message{};
    }
    if (!(*drill.depth >= shallowest_aim && *drill.depth <= rig.reach)) {
        return message("aim_out_of_range", "This rig can aim from 10 m to {0} down", format_metres(rig.reach));
    }
    if (distance(lean_of(drill), {}) <= rig.slant) {
        return {};
    }
    return rig.slant == 0 ? message("rig_drills_only_straight_down", "This rig drills only straight down")
                          : message("slant_too_far", "Too far: at this depth it reaches {0} sideways",
                                    format_metres(rig.slant * *drill.depth));
}

} // namespace

Price price(const CompanyView& view, const Well& well, const command::Upgrade& upgrade) {
    const std::optional<Tier> tier = upgrade_tier(view.catalogue, well, upgrade);
    if (!tier) {
        return refuse_unknown("rig", upgrade.rig.value_or(""), view.catalogue.rigs);
    }
    if (*tier <= well.plot.tier) {
        return refuse(message("rig_no_better", "The well already has a rig as good"));
    }
    if (well.gusher) {
        return refuse(message("cap_first", "Cap it first"));
    }
    if (well.injector) {
        return refuse(only_injects());
    }
    // The old rig is traded in at its salvage value, so stepping up is never cheaper than buying outright.
    const Money trade_in = Money::from(view.type_of(well).cost * view.rules.company.salvage);
    const RigType& rig = view.catalogue.rigs[*tier];
    return {Money::from(rig.cost) - trade_in + extras_price(view, well, rig) -
                extras_price(view, well, view.type_of(well)),
            well.plot.building > 0 ? message("wait_until_rig_built", "Wait until the rig is built") : Message{}};
}

Price price(const CompanyView& view, const Well& well, const command::Deepen& /*deepen*/) {
    const RigType& rig = view.type_of(well);
    Price result{Money::from(rig.cost * view.rules.company.deepening_cost)};
    if (well.depth >= rig.reach) {
        result.refusal = message("hole_at_full_depth", "The hole is as deep as this rig can drill");
    } else if (well.injector) {
        result.refusal = only_injects();
    } else if (!well.is_producer()) {
        result.refusal = message("not_struck_yet", "Wait until the well has struck oil");
    }
    return result;
}

Price price(const CompanyView& view, const Well& well, const command::SetEnergy& energy) {
    const BarrelsPerSecond most = view.type_of(well).max_energy;
    return energy.rate >= 0 && energy.rate <= most
               ? Price{}
               : refuse(message("energy_out_of_range", "This rig burns from 0 to {0} barrels a second", most));
}

Price price(const CompanyView& view, const Well& well, const command::AutomateEnergy& /*automate*/) {
    return view.type_of(well).automatic_energy
               ? Price{}
               : refuse(message("rig_has_no_automatic_energy", "This rig cannot set its own fuel: upgrade it"));
}

Price price(const CompanyView& /*view*/, const Well& /*well*/, const command::SetValve& /*valve*/) {
    return {};
}

Price price(const CompanyView& view, const command::Drill& drill) {
    Price result = price_site(view, "rig", view.catalogue.rigs, drill.rig, {drill.x, drill.z});
    if (view.terrain.contains({drill.x, drill.z}) && !may_drill(view, {drill.x, drill.z}) && result.cost > Money{}) {
        result.refusal = lease_refusal(view, {drill.x, drill.z});
    }
    if (result.allowed()) {
        const RigType& rig = *find_id(view.catalogue.rigs, drill.rig);
        result.refusal = slant_refusal(rig, drill);
        result.cost += result.allowed() ? slant_price(view, rig, lean_of(drill)) : Money{};
    }
    if (result.allowed() && !has_level_pad(view, {drill.x, drill.z})) {
        result.refusal = view.offers(Toolkit::dig)
                             ? message("rig_needs_level_pad", "A rig needs a level pad: use Dig, then Level")
                             : message("rig_needs_more_level_ground", "A rig needs more level ground");
    }
    if (const RigType* rig = find_id(view.catalogue.rigs, drill.rig);
        rig != nullptr && drill.preventer.value_or(false)) {
        if (!view.rules.earth) {
            return refuse(message("rules_have_no_blowouts", "These rules have no blowouts"));
        }
        result.cost += preventer_price(view, *rig);
    }
    if (const RigType* rig = find_id(view.catalogue.rigs, drill.rig); rig != nullptr && drill.bit.value_or(false)) {
        if (!view.rules.hard_rock) {
            return refuse(no_hard_rock());
        }
        result.cost += bit_price(view, *rig);
    }
    if (result.allowed() && drill.below) {
        const Metres reach = find_id(view.catalogue.rigs, drill.rig)->reach;
        if (!(*drill.below >= 0)) {
            result.refusal = message("negative_depth", "The depth to aim below must not be negative");
        } else if (*drill.below >= reach) {
            result.refusal = message("rig_reaches_only", "This rig reaches only {0}", format_metres(reach));
        }
    }
    return result;
}

Price price(const CompanyView& view, const command::Demolish& demolish) {
    if (view.company.plot(demolish.site) == nullptr) {
        return refuse(message("have_no_site", "You have no site {0}", number_of(demolish.site)));
    }
    Price result{-refund_for(view, demolish.site)};
    if (const Well* well = find_id(view.company.wells, demolish.site); well != nullptr && well->gusher) {
        result.refusal = message("cap_first", "Cap it first");
    }
    const Tank* tank = find_id(view.company.tanks, demolish.site);
    if (tank != nullptr && tank->plot.building == 0 && (tank->yard || !view.rules.haulage)) {
        const Oil capacity = saleable_capacity(view, tank->yard.value_or(0));
        const Oil homeless =
            saleable(view, tank->yard.value_or(0)) - (capacity - Oil::from(view.type_of(*tank).capacity));
        if (homeless > Oil{}) {
            result.refusal = message("sell_first", "Sell {0} barrels first: they would not fit elsewhere",
                                     format_count(std::ceil(homeless.barrels())));
        }
    }
    return result;
}

} // namespace wildcatter::quotes
