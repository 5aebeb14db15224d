#include "quotes.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/blowouts.hpp"
#include "wildcatter/rules/earthworks.hpp"

namespace wildcatter {

Quote quotes::price(const CompanyView& view, const command::Reshape& reshape) {
    const Earthwork work = plan_earthwork(view, reshape);
    return {work.cost, work.refusal};
}

Quote quotes::price(const CompanyView& view, const command::Blast& blast) {
    const Earthwork work = plan_crater(view, {blast.x, blast.z});
    return {work.cost, work.refusal};
}

Quote quotes::price(const CompanyView& view, const command::Pour& pour) {
    const Place place{pour.x, pour.z};
    if (!view.terrain.contains(place)) {
        return refuse("Outside the map");
    }
    return {Money::from(view.earth_rules().digging.water_cost), view.terrain.is_wet(place) ? "It is wet enough" : ""};
}

Quote quotes::price(const CompanyView& view, const command::BuildSump& sump) {
    return {Money::from(view.catalogue.tanks.front().cost), site_refusal(view, {sump.x, sump.z})};
}

Quote quotes::price(const CompanyView& view, const Well& well, const command::FitPreventer& /*fit*/) {
    if (well.preventer) {
        return refuse("It has a preventer already");
    }
    return {preventer_price(view, view.type_of(well)), well.gusher ? "Too late: cap it instead" : ""};
}

Quote quotes::price(const CompanyView& view, const Well& well, const command::Cap& /*cap*/) {
    if (!well.gusher) {
        return refuse("It is not gushing");
    }
    Quote result{Money::from(view.type_of(well).cost * view.earth_rules().blowouts.cap_cost), ""};
    if (well.gusher->capping) {
        result.refusal = "The crew is already at work";
    } else if (well.gusher->burns) {
        result.refusal = "Nobody can get near: snuff the fire first";
    }
    return result;
}

} // namespace wildcatter
