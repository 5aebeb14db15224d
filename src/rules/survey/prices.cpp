#include "rules/survey/prices.hpp"

#include "rules/earth/harm.hpp"
#include "wildcatter/core/format.hpp"

namespace wildcatter::quotes {

namespace {

constexpr Metres shortest_scan = 50;

} // namespace

Price price(const CompanyView& view, const command::SinkProbe& probe) {
    Price result = price_site(view, "probe", view.catalogue.probes, probe.probe, {probe.x, probe.z});
    if (result.allowed()) {
        result.refusal = harm::of_trespass(view, {probe.x, probe.z});
    }
    return result;
}

Price price(const CompanyView& view, const command::Survey& survey) {
    const RadarType* radar = find_id(view.catalogue.radars, survey.radar);
    if (radar == nullptr) {
        return refuse_unknown("radar", survey.radar, view.catalogue.radars);
    }
    const Money cost = Money::from(radar->cost);
    if (survey.path.size() < 2 || survey.path.size() > max_path_points) {
        return {cost, message("radar_line_needs_points", "A radar line needs 2 to {0} points", max_path_points)};
    }
    if (!std::ranges::all_of(survey.path, [&](Place place) { return view.terrain.contains(place); })) {
        return {cost, message("line_leaves_map", "The line leaves the map")};
    }
    const Metres length = path_length(survey.path);
    if (length < shortest_scan) {
        return {cost, message("radar_line_too_short", "Too short: draw at least {0}", format_metres(shortest_scan))};
    }
    if (length > radar->max_path) {
        return {cost, message("radar_line_too_long", "Too long: {0} of at most {1}", format_metres(std::ceil(length)),
                              format_metres(radar->max_path))};
    }
    return {cost};
}

} // namespace wildcatter::quotes
