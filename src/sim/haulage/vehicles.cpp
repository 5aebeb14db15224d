#include "sim/earth/systems.hpp"
#include "sim/haulage/systems.hpp"

namespace wildcatter::sim {

void park(Vehicle& vehicle, Tile tile, Seconds busy) {
    vehicle.path.clear();
    vehicle.tile = tile;
    vehicle.leg = 0;
    vehicle.along = vehicle.speed = vehicle.waited = vehicle.noticed = 0;
    vehicle.busy = busy;
}

void tow(const Atlas& atlas, Vehicle& vehicle, Tile to) {
    constexpr double cross_country = 15;
    park(vehicle, to, distance(atlas.place(to), vehicle.place) / cross_country);
    vehicle.place = atlas.place(to);
}

bool leads_to_a_buyer(const World& world, Tile tile) {
    return std::ranges::any_of(world.state.transport.town.gates,
                               [&](Tile gate) { return world.atlas.distances_to(gate)[tile] != Atlas::unreachable; });
}

void park_by_nearest_road(const World& world, Vehicle& vehicle) {
    const Atlas& atlas = world.atlas;
    tow(atlas, vehicle, std::ranges::min(atlas.paved(), {}, [&](Tile tile) {
            return leads_to_a_buyer(world, tile) ? distance(atlas.place(tile), vehicle.place) : Atlas::unreachable;
        }));
}

void add_vehicle(World& world, std::optional<Tier> truck, CompanyId owner) {
    Transport& transport = world.state.transport;
    const DriverRules& rules = world.rules().haulage->drivers;
    Random& dice = world.state.traffic_dice;
    const Tile home = truck ? transport.town.gates.front() : transport.town.customers.back();
    transport.vehicles.push_back({.id = static_cast<VehicleId>(++transport.last_id),
                                  .truck = truck,
                                  .driver = {rules.pace.draw(dice), rules.acceleration.draw(dice),
                                             rules.braking.draw(dice), rules.reaction.draw(dice)},
                                  .tile = home,
                                  .place = world.atlas.place(home),
                                  .owner = owner});
}

void redraw_atlas(World& world) {
    Transport& transport = world.state.transport;
    const Atlas& atlas = world.atlas = Atlas(world.land.terrain, transport.roads);
    lay_cover(world);
    for (Vehicle& vehicle : transport.vehicles) {
        const auto is_gap = [&](Tile a, Tile b) { return a != b && !atlas.are_linked(a, b); };
        if (!transport.is_driven(vehicle) &&
            (!atlas.has_road(vehicle.tile) || std::ranges::adjacent_find(vehicle.path, is_gap) != vehicle.path.end())) {
            park_by_nearest_road(world, vehicle);
        }
    }
}

} // namespace wildcatter::sim
