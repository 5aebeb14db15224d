#include "wildcatter/rules/geology/hard_rock.hpp"

#include "wildcatter/rules/quote.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter {

namespace {

/// Rock that was met this near to a bore is taken to lie in its way.
constexpr Metres rock_margin = 45;
constexpr Metres detour_step = 40;
constexpr Metres detour_slack = 20;
/// A scan that passes this near to a target shows the ways down to it.
constexpr Metres scan_slack = 80;

} // namespace

Metres known_rock(const CompanyView& view, Place top, Place lean, Metres depth) {
    std::vector<std::pair<Metres, Metres>> stretches;
    for_each_trace(view, [&](const Trace& trace) {
        if (trace.substance == Substance::rock && trace.top < depth &&
            distance(trace.place, top + lean * ((trace.top + trace.bottom) / 2)) < rock_margin) {
            stretches.emplace_back(trace.top, std::min(trace.bottom, depth));
        }
    });
    std::ranges::sort(stretches);
    Metres rock = 0;
    Metres reached = 0;
    for (const auto& [from, to] : stretches) {
        rock += std::max(0.0, to - std::max(from, reached));
        reached = std::max(reached, to);
    }
    return rock;
}

Money bit_price(const CompanyView& view, const RigType& rig) {
    return Money::from(rig.cost * view.rules.hard_rock->bit_cost);
}

Toll toll_of(const HardRockRules& rules, const RigType& rig, Metres rock) {
    return {rock * rules.wear * rig.cost, rock * (rules.hardness - rules.diamond_hardness) / rig.drill_speed};
}

std::optional<command::Drill> plan_detour(const CompanyView& view, const RigType& rig, Place place, Metres depth) {
    std::vector<Place> starts;
    for (const Scan& scan : view.company.scans) {
        const PathApproach nearest = closest_approach(scan.path, place);
        const int steps = nearest.gap < scan_slack ? static_cast<int>(rig.slant * depth / detour_step) : -1;
        for (int step = -steps; step <= steps; ++step) {
            starts.push_back(along_path(scan.path, std::max(0.0, nearest.along + step * detour_step)));
        }
    }
    std::ranges::stable_sort(starts, {}, [&](Place start) { return distance(start, place); });
    for (const Place start : starts) {
        const auto is_clear = [&](Place top) { return known_rock(view, top, (place - top) * (1 / depth), depth) == 0; };
        const std::optional<Place> site =
            may_drill(view, start) && is_clear(start) ? rig_site_near(view, start, detour_slack) : std::nullopt;
        if (site && distance(*site, place) < rig.slant * depth && is_clear(*site)) {
            return command::Drill{.rig = rig.id, .x = site->x, .z = site->z, .toward = place, .depth = depth};
        }
    }
    return std::nullopt;
}

} // namespace wildcatter
