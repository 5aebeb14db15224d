#include "rules/earth/prices.hpp"

#include "rules/earth/harm.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/earth/earthworks.hpp"

namespace wildcatter::quotes {

namespace {

/// A company may follow its own oil onto any land to pump it up.
bool may_follow_spill(const CompanyView& view, Place place) {
    return view.rivals.spiller_at(place) == view.self && oil_within_reach(view, place) >= Oil::from(1);
}

} // namespace

Price price(const CompanyView& view, const command::Reshape& reshape) {
    const Earthwork work = plan_earthwork(view, reshape);
    Price result{work.cost, work.reason};
    // A gusher's oil heeds no border, so it may be dammed wherever it runs.
    if (!view.company.any_well([](const Well& well) { return well.gusher.has_value(); })) {
        for (const Cut& cut : work.cuts) {
            result.refusal =
                result.allowed() ? harm::of_trespass(view, view.map().grid().centre(cut.spot)) : result.refusal;
        }
    }
    return result;
}

Price price(const CompanyView& view, const command::Blast& blast) {
    const Earthwork work = plan_crater(view, {blast.x, blast.z});
    return {work.cost, work.reason.empty() ? harm_of_crater(view, {blast.x, blast.z}) : work.reason};
}

Price price(const CompanyView& view, const command::Pour& pour) {
    const Place place{pour.x, pour.z};
    if (!view.terrain.contains(place)) {
        return refuse(message("outside_map", "Outside the map"));
    }
    const Money cost = Money::from(view.earth_rules().digging.water_cost);
    if (view.terrain.is_wet(place)) {
        return {cost, message("wet_enough", "It is wet enough")};
    }
    // Anyone may fight a fire.
    return {cost, view.earth.fires.empty() ? harm::of_trespass(view, place) : Message{}};
}

Price price(const CompanyView& view, const command::BuildSump& sump) {
    const Place place{sump.x, sump.z};
    Price result{Money::from(view.catalogue.tanks.front().cost), site_obstacle(view, place)};
    if (result.allowed() && !may_follow_spill(view, place)) {
        result.refusal = harm::of_trespass(view, place);
    }
    return result;
}

Price price(const CompanyView& view, const Well& well, const command::FitPreventer& /*fit*/) {
    if (well.preventer) {
        return refuse(message("has_preventer_already", "It has a safety valve already"));
    }
    return {preventer_price(view, view.type_of(well)),
            well.gusher ? message("too_late_cap_instead", "Too late: cap it instead") : Message{}};
}

Price price(const CompanyView& view, const Well& well, const command::Cap& /*cap*/) {
    if (!well.gusher) {
        return refuse(message("not_gushing", "It is not gushing"));
    }
    Price result{Money::from(view.type_of(well).cost * view.earth_rules().blowouts.cap_cost)};
    if (well.gusher->capping) {
        result.refusal = message("crew_already_at_work", "The crew is already at work");
    } else if (well.gusher->burns) {
        result.refusal = message("nobody_can_get_near", "Nobody can get near: snuff the fire first");
    }
    return result;
}

} // namespace wildcatter::quotes
