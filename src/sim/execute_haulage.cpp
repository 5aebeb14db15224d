#include "systems.hpp"
#include "wildcatter/rules/haulage.hpp"
#include "wildcatter/rules/routes.hpp"

namespace wildcatter::sim {

namespace {

void lay_road(World& world, const Route& route) {
    Transport& transport = world.state.transport;
    transport.roads.push_back({static_cast<RoadId>(++transport.last_id), route.points});
    redraw_atlas(world);
    world.events.push_back({.kind = Event::Kind::way_built, .where = world.land.terrain.surface(route.points.front())});
}

} // namespace

void write_off(World& world, Oil& account, Oil amount) {
    account -= amount;
    world.state.companies.front().oil.lost += amount;
    if (amount >= Oil::from(1)) {
        world.events.push_back({.kind = Event::Kind::oil_lost, .amount = amount.barrels()});
    }
}

void carry_out(World& world, const command::BuildRoad& road) {
    lay_road(world, plan_route(world.view(), road));
}

void carry_out(World& world, const command::Connect& connect) {
    lay_road(world, plan_route(world.view(), connect));
}

void carry_out(World& world, const command::RemoveRoad& remove) {
    std::erase_if(world.state.transport.roads, [&](const Road& road) { return road.id == remove.road; });
    redraw_atlas(world);
}

void carry_out(World& world, const command::LayPipe& pipe) {
    Transport& transport = world.state.transport;
    const Route route = plan_route(world.view(), pipe);
    Metres length = path_length(route.points);
    if (const Pipe* trunk = route.joins ? find_id(transport.pipes, *route.joins) : nullptr) {
        length += std::max(0.0, trunk->length - closest_approach(trunk->points, route.points.back()).along);
    }
    transport.pipes.push_back({static_cast<PipeId>(++transport.last_id), pipe.site,
                               buyer_named(world.view(), pipe.buyer).value_or(0), route.points, route.joins, length,
                               route.cost});
    world.events.push_back({.kind = Event::Kind::way_built, .where = world.land.terrain.surface(route.points.front())});
}

void carry_out(World& world, const command::RemovePipe& remove) {
    std::vector<Pipe>& pipes = world.state.transport.pipes;
    write_off(world, world.state.companies.front().oil.in_transit, find_id(pipes, remove.pipeline)->content);
    std::erase_if(pipes, [&](const Pipe& pipe) { return pipe.id == remove.pipeline; });
}

void carry_out(World& world, const command::BuyTruck& buy) {
    add_vehicle(world, tier_of(world.catalogue().trucks, buy.truck));
}

void carry_out(World& world, const command::SellTruck& sell) {
    Transport& transport = world.state.transport;
    const Vehicle& truck = *find_id(transport.vehicles, sell.truck);
    write_off(world, world.state.companies.front().oil.in_transit, truck.load);
    if (transport.is_driven(truck)) {
        transport.wheel.reset();
    }
    std::erase_if(transport.vehicles, [&](const Vehicle& vehicle) { return vehicle.id == sell.truck; });
}

void carry_out(World& world, const command::DeliverTo& deliver) {
    world.state.transport.deliver_to = deliver.buyer ? buyer_named(world.view(), deliver.buyer) : std::nullopt;
}

void carry_out(World& world, const command::TakeRush& /*take*/) {
    take_rush(world);
}

void carry_out(World& world, const command::TakeWheel& take) {
    Vehicle& truck = *find_id(world.state.transport.vehicles, take.truck);
    const Tile next = truck.stop ? world.atlas.next_toward(truck.tile, truck.stop->tile) : truck.tile;
    if (truck.is_parked()) {
        const Stance stance = world.atlas.stance({truck.tile, truck.tile, next}, 0);
        truck.place = stance.place;
        truck.facing = stance.facing;
    }
    const double speed = truck.speed;
    park(truck, truck.tile, 0);
    truck.speed = speed;
    world.state.transport.wheel = {truck.id};
}

void carry_out(World& world, const command::Steer& steer) {
    world.state.transport.wheel->throttle = steer.throttle;
    world.state.transport.wheel->turn = steer.turn;
}

void carry_out(World& world, const command::LeaveWheel& /*leave*/) {
    Transport& transport = world.state.transport;
    park_by_nearest_road(world.atlas, *find_id(transport.vehicles, transport.wheel->vehicle));
    transport.wheel.reset();
}

} // namespace wildcatter::sim
