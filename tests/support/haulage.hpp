#pragma once

#include "support/worlds.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::test {

/// Seed 7 under the standard rules, made once for each process.
inline const sim::World& standard_seven() {
    static const sim::World world = sim::new_world(load_setup(assets, {.rules = "standard", .seed = 7, .rivals = 0}));
    return world;
}

inline game::Game standard_expert_game(Seconds seconds) {
    return played_by_expert(standard_seven(), seconds);
}

inline Vehicle& first_truck(sim::World& world) {
    return *std::ranges::find_if(world.state.transport.vehicles,
                                 [](const Vehicle& vehicle) { return vehicle.truck.has_value(); });
}

/// A rich company with one well, site 1, on its way down to the first seep.
inline sim::World world_with_a_well() {
    sim::World world = standard_seven();
    player(world).cash = Money::from(1e7);
    const Place seep = world.stage->terrain.clearings.front();
    must(world, command::Drill{"cable", seep.x, seep.z});
    return world;
}

/// A tree of roads across the map, and this many cars driving between stops all over it.
inline sim::World world_with_traffic(std::size_t vehicles) {
    sim::World world = standard_seven();
    player(world).cash = Money::from(1e7);
    Transport& transport = world.state.transport;
    Random dice{13};
    while (transport.town.customers.size() < 40) {
        const Place from = world.atlas.place(transport.town.customers[dice.below(transport.town.customers.size())]);
        const Place to{dice.uniform(200, 1850), dice.uniform(200, 1850)};
        if (sim::execute(world, 0, command::BuildRoad{{from, to}, true}).allowed()) {
            transport.town.customers.push_back(world.atlas.tile_at(to));
        }
    }
    while (transport.vehicles.size() < vehicles) {
        must(world, command::BuyTruck{"tanker"});
        transport.vehicles.back().truck.reset();
        transport.vehicles.back().tile = transport.town.customers[dice.below(40)];
    }
    return world;
}

} // namespace wildcatter::test
