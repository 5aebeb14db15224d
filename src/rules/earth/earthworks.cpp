#include "wildcatter/rules/earth/earthworks.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/core/maths.hpp"

#include <fmt/format.h>

#include <functional>

namespace wildcatter {

namespace {

Earthwork no_earthwork(Message why) {
    Earthwork work;
    work.refuse(std::move(why));
    return work;
}

/// What a tool asks of one texel.
struct Bite {
    Metres lift = 0;
    /// In passes of the brush.
    double power = 1;
};

/// Works out what the ground does when it is bitten, texel by texel.
class Digger {
public:
    explicit Digger(const CompanyView& view) : rules_(view.earth_rules()), map_(view.map()), grid_(map_.grid()) {}

    void bite(Spot spot, Bite bite) {
        if (!is_workable(map_, spot)) {
            return;
        }
        const Matter matter = map_.solid(spot);
        const double hardness = bite.lift <= 0 ? rules_.materials[matter].hardness : 1;
        const int rise = map_.rise({spot.column / 2 * 2, spot.row / 2 * 2});
        const int lift =
            std::clamp(rise + static_cast<int>(100 * std::max(bite.lift, -room_below(spot))), -max_rise, max_rise) -
            rise;
        const int damage = map_.damage(spot) + static_cast<int>(std::ceil(full_damage * bite.power / hardness));
        effort_ += std::abs(lift) / 100.0 * grid_.pitch * grid_.pitch * hardness;

        if (hardness > 1 && damage < full_damage) {
            work_.cuts.push_back({spot, 0, std::nullopt, damage});
            work_.meets_rock = work_.meets_rock || lift != 0;
        } else if (lift != 0) {
            work_.cuts.push_back(
                {spot, lift, std::abs(lift) < 15 ? std::nullopt : std::optional(laid_bare(spot, matter, rise, lift))});
        }
    }

    /// Cubic metres, each counted by its hardness.
    double effort() const { return effort_; }

    Earthwork finish(Dollars cost) {
        work_.cost = Money::from(std::ceil(cost));
        work_.refuse(effort_ < 1 ? message("nothing_to_move", "There is no ground here that can be moved") : Message{});
        return std::move(work_);
    }

private:
    /// Digging stops above the water table, unless it is let in from a lake close by.
    Metres room_below(Spot spot) const {
        const Terrain& terrain = map_.land.terrain;
        const Metres above = terrain.sample(spot.column / 2, spot.row / 2) - terrain.water_level;
        const bool is_shore =
            above < 20 && std::ranges::any_of(
                              four_ways,
                              [&](Spot way) {
                                  return terrain.sample(spot.column / 2 + 4 * way.column, spot.row / 2 + 4 * way.row) <
                                         terrain.water_level;
                              });
        return std::max(0.0, above + (is_shore ? 2 : -0.8));
    }

    Matter laid_bare(Spot spot, Matter before, int rise, int lift) const {
        if (lift > 0 || rise + lift >= 0) {
            return Matter::soil;
        }
        return before == Matter::rock ? before : stratum_at(rules_, grid_.centre(spot), -(rise + lift) / 100.0).matter;
    }

    const EarthRules& rules_;
    MaterialMap map_;
    Grid grid_;
    Earthwork work_;
    double effort_ = 0;
};

/// Calls `visit` once for each texel near a path, with its distance from it.
void along(const Grid& grid, std::span<const Place> path, Metres radius,
           const std::function<void(Spot, Metres)>& visit) {
    const auto [west, east] = std::ranges::minmax(path, {}, &Place::x);
    const auto [north, south] = std::ranges::minmax(path, {}, &Place::z);
    const Spot first = grid.spot_at({west.x - radius, north.z - radius});
    const Spot last = grid.spot_at({east.x + radius, south.z + radius});
    const int across = last.column - first.column + 1;
    std::vector<float> gaps(static_cast<std::size_t>(across) * (last.row - first.row + 1), 1e9F);
    for (std::size_t i = 0; i < path.size(); ++i) {
        grid.near(path[i == 0 ? 0 : i - 1], path[i], radius, [&](Spot spot, Metres gap) {
            float& least = gaps[(spot.row - first.row) * across + spot.column - first.column];
            least = std::min(least, static_cast<float>(gap));
        });
    }
    for (int index = 0; index < std::ssize(gaps); ++index) {
        if (gaps[index] < radius) {
            visit(first + Spot{index % across, index / across}, gaps[index]);
        }
    }
}

} // namespace

bool is_workable(const MaterialMap& map, Spot spot) {
    // The slab's sides are cut once, so the rim stays as it is.
    constexpr int rim = 8;
    return map.grid().contains(spot, rim) && map.cover(spot) < Cover::footing;
}

Metres relief_of_pad(const Terrain& terrain, Place place) {
    constexpr Metres pad_radius = 14;
    Metres low = terrain.height(place);
    Metres high = low;
    for (const Place way : {Place{1, 0}, {0.7, 0.7}, {0, 1}, {-0.7, 0.7}}) {
        for (const Metres out : {-pad_radius, pad_radius}) {
            low = std::min(low, terrain.height(place + way * out));
            high = std::max(high, terrain.height(place + way * out));
        }
    }
    return high - low;
}

Earthwork plan_earthwork(const CompanyView& view, const command::Reshape& reshape) {
    const DiggingRules& rules = view.earth_rules().digging;
    const std::vector<Place>& path = reshape.path;
    if (path.empty() || path.size() > max_path_points) {
        return no_earthwork(message("earthwork_needs_points", "An earthwork needs 1 to {0} points", max_path_points));
    }
    if (!std::ranges::all_of(path, [&](Place place) { return view.terrain.contains(place); })) {
        return no_earthwork(message("earthwork_leaves_map", "The earthwork leaves the map"));
    }
    if (path_length(path) > rules.longest) {
        return no_earthwork(
            message("earthwork_too_long", "Too long: at most {0} at once", format_metres(rules.longest)));
    }

    Digger digger(view);
    const bool levels = reshape.work == command::Work::level;
    // One touch of the leveller must make room for a whole pad.
    const Metres radius = levels ? 2 * rules.radius : rules.radius;
    const Metres level = view.terrain.height(path.front());
    along(view.map().grid(), path, radius, [&](Spot spot, Metres gap) {
        const Metres to_level = level - view.terrain.sample(spot.column / 2, spot.row / 2);
        const Metres full = reshape.work == command::Work::berm ? rules.depth : -rules.depth;
        digger.bite(spot, {(levels ? std::clamp(to_level, -2 * rules.depth, 2 * rules.depth) : full) *
                           maths::smoothstep(radius, radius * (levels ? 0.6 : 0.2), gap)});
    });
    return digger.finish(digger.effort() * rules.per_m3);
}

Earthwork plan_crater(const CompanyView& view, Place place) {
    const DiggingRules& rules = view.earth_rules().digging;
    if (!view.terrain.contains(place)) {
        return no_earthwork(message("outside_map", "Outside the map"));
    }
    Digger digger(view);
    constexpr double lip = 1.35;
    view.map().grid().near(place, place, lip * rules.blast_radius, [&](Spot spot, Metres gap) {
        const double out = gap / rules.blast_radius;
        const double power = rules.blast_power * (1 - out / lip);
        // Soft ground is thrown up into a lip; rock there only cracks.
        const bool is_hard = view.earth_rules().materials[view.map().solid(spot)].hardness > 1;
        const Metres thrown =
            is_hard ? 0 : 0.18 * rules.blast_depth * (1 - maths::square((2 * out - 1 - lip) / (lip - 1)));
        digger.bite(spot, {out < 1 ? -rules.blast_depth * maths::smoothstep(1, 0.15, out) : thrown, power});
    });
    return digger.finish(rules.blast_cost);
}

} // namespace wildcatter
