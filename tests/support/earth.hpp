#pragma once

#include "support/haulage.hpp"
#include "wildcatter/rules/earth/earthworks.hpp"
#include "wildcatter/rules/flight/flight.hpp"

namespace wildcatter::test {

/// Far from the town, the railhead and the camp of seed 7.
inline constexpr Place open_country{1500, 500};

/// Seed 7's town and a rich company, on treeless ground of one matter. `height` is given the way from `open_country`,
/// and lakes stand at -40 m.
inline sim::World shaped_world(const std::function<Metres(Place)>& height, Matter matter = Matter::grass,
                               const std::function<void(EarthRules&)>& adjust = {}) {
    sim::Stage stage = *standard_seven().stage;
    Terrain& terrain = stage.terrain;
    for (int index = 0; index < std::ssize(terrain.heights); ++index) {
        const Spot sample{index % terrain.samples, index / terrain.samples};
        terrain.heights[index] = static_cast<float>(
            height(Place{sample.column * terrain.spacing, sample.row * terrain.spacing} - open_country));
    }
    terrain.water_level = -40;
    terrain.trees.clear();
    std::ranges::fill(terrain.matter, matter);
    stage.setup.rules.earth->blowouts.ignition = 0;
    if (adjust) {
        adjust(*stage.setup.rules.earth);
    }
    sim::State state = standard_seven().state;
    state.fields.clear();
    state.companies.front().cash = Money::from(1e6);
    return sim::restore_world(std::make_shared<const sim::Stage>(std::move(stage)), std::move(state));
}

inline sim::World level_world(Matter matter = Matter::grass, const std::function<void(EarthRules&)>& adjust = {}) {
    return shaped_world([](Place) { return 0.0; }, matter, adjust);
}

/// It falls to the east, by one in ten, to a lake 400 m from `open_country`.
inline Metres valley(Place way) {
    return std::clamp(-way.x / 10 + std::abs(way.z) / 12, -45.0, 40.0);
}

/// Drills a cable rig into a field with so much pressure that a blowout is certain, and runs until the strike.
inline SiteId blow_out(sim::World& world, Place place = open_country, bool preventer = false) {
    world.state.fields.push_back(field_at(place, 60 - world.land.terrain.height(place), 40'000, 12));
    must(world, command::Drill{"cable", place.x, place.z, std::nullopt, preventer});
    while (!player(world).wells.back().layer) {
        sim::step(world);
    }
    return player(world).wells.back().id;
}

/// Lays oil this many drops deep over a disc, out of a field of its own.
inline void spill(sim::World& world, Place place, Metres radius, int drops) {
    const Grid grid = Grid::of(world.land.terrain);
    Oil oil;
    grid.near(place, place, radius, [&](Spot spot, Metres) {
        open_patch(world.state.earth.oil, grid.patch_of(spot)).depth[spot] = static_cast<std::int16_t>(drops);
        oil += Oil{drops * oil_drop.microbarrels};
    });
    world.state.fields.push_back(field_at(place, 3000));
    world.state.fields.back().initial_volume += oil;
    player(world).oil.extracted += oil;
    player(world).oil.spilled += oil;
    world = sim::restore_world(world.stage, world.state);
}

inline Texel texel_at(const sim::World& world, Place place) {
    return world.view().map().texel(world.view().map().grid().spot_at(place));
}

/// Runs until something holds, and returns how long that took; or the limit.
inline Seconds run_for_at_most(sim::World& world, Seconds limit, const std::function<bool()>& holds) {
    const Tick start = world.state.tick;
    while (!holds() && world.state.tick - start < to_ticks(limit)) {
        sim::step(world);
    }
    return to_seconds(world.state.tick - start);
}

} // namespace wildcatter::test
