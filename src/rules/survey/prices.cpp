#include "rules/survey/prices.hpp"

#include "rules/earth/harm.hpp"
#include "wildcatter/core/format.hpp"

namespace wildcatter {

namespace {

constexpr Metres shortest_scan = 50;

} // namespace

Quote quotes::price(const CompanyView& view, const command::SinkProbe& probe) {
    Quote result = price_site(view, "probe", view.catalogue.probes, probe.probe, {probe.x, probe.z});
    if (result.allowed()) {
        result.refusal = harm::of_trespass(view, {probe.x, probe.z});
    }
    return result;
}

Quote quotes::price(const CompanyView& view, const command::Survey& survey) {
    const RadarType* radar = find_id(view.catalogue.radars, survey.radar);
    if (radar == nullptr) {
        return refuse_unknown("radar", survey.radar, view.catalogue.radars);
    }
    const Money cost = Money::from(radar->cost);
    if (survey.path.size() < 2 || survey.path.size() > max_path_points) {
        return {cost, fmt::format("A radar line needs 2 to {} points", max_path_points)};
    }
    if (!std::ranges::all_of(survey.path, [&](Place place) { return view.terrain.contains(place); })) {
        return {cost, "The line leaves the map"};
    }
    const Metres length = path_length(survey.path);
    if (length < shortest_scan) {
        return {cost, fmt::format("Too short: draw at least {}", format_metres(shortest_scan))};
    }
    if (length > radar->max_path) {
        return {cost, fmt::format("Too long: {} of at most {}", format_metres(std::ceil(length)),
                                  format_metres(radar->max_path))};
    }
    return {cost, ""};
}

} // namespace wildcatter
