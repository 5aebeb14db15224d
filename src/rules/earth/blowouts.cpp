#include "wildcatter/rules/earth/blowouts.hpp"

#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/geology/drives.hpp"

#include <map>
#include <numeric>
#include <queue>

namespace wildcatter {

namespace {

/// A core or a well this near is taken to be on the same field.
constexpr Metres same_field = 80;

std::optional<Megapascals> known_pressure(const CompanyView& view, Place place, Metres below) {
    std::optional<Layer> first;
    const auto consider = [&](Place found, const Layer& layer) {
        if (distance(found, place) < same_field && layer.exit > below && (!first || layer.entry < first->entry)) {
            first = layer;
        }
    };
    for (const Probe& probe : view.company.probes) {
        for (const Layer& layer : probe.layers) {
            consider(probe.plot.ground.place(), layer);
        }
    }
    for (const Well& well : view.company.wells) {
        if (well.layer) {
            consider(well.strike(), *well.layer);
        }
    }
    // Unless water is put in, pressure only falls, so the lowest reading is the newest.
    for (const Well& well : view.company.wells) {
        if (first && well.layer && well.layer->field == first->field) {
            first->pressure = well.gauge.left && well.is_producer() ? well.gauge.pressure
                                                                    : std::min(first->pressure, well.gauge.pressure);
        }
    }
    return first ? std::optional(strike_pressure(view.rules, *first)) : std::nullopt;
}

} // namespace

double blowout_chance(const BlowoutRules& rules, const RigType& rig, Megapascals pressure) {
    return rules.is_off || pressure <= rig.rated
               ? 0
               : std::min(1.0, rules.chance + rules.chance_per_megapascal * (pressure - rig.rated));
}

Risk blowout_risk(const CompanyView& view, const RigType& rig, Place place, Metres below) {
    const BlowoutRules& rules = view.earth_rules().blowouts;
    if (const std::optional<Megapascals> pressure = known_pressure(view, place, below)) {
        return {blowout_chance(rules, rig, *pressure), pressure};
    }
    const GeologyRules& geology = view.rules.geology;
    const bool is_starter = below == 0 && !geology.starters.is_off &&
                            std::ranges::any_of(view.terrain.clearings,
                                                [&](Place clearing) { return distance(clearing, place) < same_field; });
    const Range range = is_starter ? geology.starters.pressure : geology.pressure;
    const Megapascals deeper = is_starter ? 0 : geology.pressure_gradient * (below + rig.reach) / 2;
    const GasCapRules gas = view.rules.gas_caps.value_or(GasCapRules{});
    const double in_gas = is_starter ? 0 : gas.share * gas.width * gas.width;
    constexpr int steps = 90;
    Risk risk;
    for (int step = 0; step < steps; ++step) {
        const Megapascals pressure = range.at((step + 0.5) / steps) + deeper;
        risk.chance += ((1 - in_gas) * blowout_chance(rules, rig, pressure) +
                        in_gas * blowout_chance(rules, rig, gas.kick * pressure)) /
                       steps;
    }
    return risk;
}

Money preventer_price(const CompanyView& view, const RigType& rig) {
    return Money::from(rig.cost * view.earth_rules().blowouts.preventer_cost);
}

Oil oil_within_reach(const CompanyView& view, Place place) {
    const MaterialMap map = view.map();
    Oil oil;
    map.grid().near(place, place, view.earth_rules().blowouts.sump_reach,
                    [&](Spot spot, Metres) { oil += Oil{map.oil(spot) * oil_drop.microbarrels}; });
    return oil;
}

std::optional<Place> deepest_pool(const CompanyView& view) {
    std::optional<Place> deepest;
    int most = 40 * drops_per_metre;
    for (const Pool& pool : view.earth.oil) {
        if (const int drops = std::accumulate(pool.depth.cells.begin(), pool.depth.cells.end(), 0); drops > most) {
            const Grid grid = view.map().grid();
            most = drops;
            deepest = grid.centre(grid.spot_in(pool.id) + Spot{patch_side / 2, patch_side / 2});
        }
    }
    return deepest;
}

std::vector<Place> way_downhill(const Terrain& terrain, Place from) {
    constexpr Metres stride = 8;
    constexpr double gusher_m3 = 6000;
    const Grid lattice{static_cast<int>(terrain.extent() / stride), stride};
    // The lowest ground beside what is flooded is always flooded next.
    using Shore = std::pair<Metres, Spot>;
    std::priority_queue<Shore, std::vector<Shore>, std::greater<>> shore;
    const Spot start = lattice.spot_at(from);
    std::map<Spot, Spot> came_from{{start, start}};
    Shore lowest{terrain.height(lattice.centre(start)), start};
    shore.push(lowest);
    Metres level = lowest.first;
    double held = 0;
    for (int flooded = 0; held < gusher_m3 && came_from.size() < 1500; ++flooded) {
        const auto [height, spot] = shore.top();
        shore.pop();
        if (height < lowest.first) {
            lowest = {height, spot};
            level = height;
            flooded = 0;
        }
        held += std::max(0.0, height - level) * flooded * stride * stride;
        level = std::max(level, height);
        if (height < terrain.water_level || !lattice.contains(spot, 1)) {
            lowest.second = spot;
            break;
        }
        for (int near = 0; near < 9; ++near) {
            if (const Spot next = spot + Spot{near % 3 - 1, near / 3 - 1}; came_from.emplace(next, spot).second) {
                shore.emplace(terrain.height(lattice.centre(next)), next);
            }
        }
    }
    std::vector<Place> path{lattice.centre(lowest.second)};
    for (Spot spot = lowest.second; spot != start;) {
        spot = came_from.at(spot);
        path.push_back(lattice.centre(spot));
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace wildcatter
