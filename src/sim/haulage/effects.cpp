#include "sim/haulage/effects.hpp"

#include "sim/haulage/systems.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/haulage/routes.hpp"

namespace wildcatter::sim {

namespace {

void lay_road(World& world, CompanyId company, const Route& route) {
    Transport& transport = world.state.transport;
    transport.roads.push_back({static_cast<RoadId>(++transport.last_id), route.points, false, company});
    redraw_atlas(world);
    world.events.push_back({Event::Kind::way_built, company, {}, world.land.terrain.surface(route.points.front())});
}

} // namespace

void write_off(World& world, std::size_t company, Oil& account, Oil amount) {
    account -= amount;
    world.state.companies[company].oil.lost += amount;
    if (amount >= Oil::from(1)) {
        world.events.push_back({Event::Kind::oil_lost, company, {}, {}, amount.barrels()});
    }
}

void carry_out(World& world, CompanyId company, const command::BuildRoad& road) {
    lay_road(world, company, plan_route(world.view(company), road));
}

void carry_out(World& world, CompanyId company, const command::Connect& connect) {
    lay_road(world, company, plan_route(world.view(company), connect));
}

void carry_out(World& world, CompanyId company, const command::RemoveRoad& remove) {
    std::vector<Road>& roads = world.state.transport.roads;
    for (const Route& bypass : plan_removal(world.view(company), *find_id(roads, remove.road)).bypasses) {
        lay_road(world, company, bypass);
    }
    std::erase_if(roads, [&](const Road& road) { return road.id == remove.road; });
    redraw_atlas(world);
}

void carry_out(World& world, CompanyId company, const command::LayPipe& pipe) {
    Transport& transport = world.state.transport;
    const Route route = plan_route(world.view(company), pipe);
    Metres length = path_length(route.points);
    if (const Pipe* trunk = route.joins ? find_id(transport.pipes, *route.joins) : nullptr) {
        length += std::max(0.0, trunk->length - closest_approach(trunk->points, route.points.back()).along);
    }
    transport.pipes.push_back({static_cast<PipeId>(++transport.last_id),
                               pipe.site,
                               buyer_named(world.view(company), pipe.buyer).value_or(0),
                               route.points,
                               route.joins,
                               length,
                               route.cost,
                               {},
                               company});
    world.events.push_back({Event::Kind::way_built, company, {}, world.land.terrain.surface(route.points.front())});
}

void carry_out(World& world, CompanyId company, const command::RemovePipe& remove) {
    std::vector<Pipe>& pipes = world.state.transport.pipes;
    write_off(world, company, world.state.companies[company].oil.in_transit, find_id(pipes, remove.pipeline)->content);
    std::erase_if(pipes, [&](const Pipe& pipe) { return pipe.id == remove.pipeline; });
}

void carry_out(World& world, CompanyId company, const command::BuyTruck& buy) {
    add_vehicle(world, tier_of(world.catalogue().trucks, buy.truck), company);
}

void carry_out(World& world, CompanyId company, const command::SellTruck& sell) {
    Transport& transport = world.state.transport;
    const Vehicle& truck = *find_id(transport.vehicles, sell.truck);
    write_off(world, company, world.state.companies[company].oil.in_transit, truck.load);
    if (transport.is_driven(truck)) {
        transport.wheel_of(company).reset();
    }
    std::erase_if(transport.vehicles, [&](const Vehicle& vehicle) { return vehicle.id == sell.truck; });
}

void carry_out(World& world, CompanyId company, const command::DeliverTo& deliver) {
    world.state.companies[company].deliver_to =
        deliver.buyer ? buyer_named(world.view(company), deliver.buyer) : std::nullopt;
}

void carry_out(World& world, CompanyId company, const command::TakeRush& /*take*/) {
    take_rush(world, company);
}

void carry_out(World& world, CompanyId company, const command::TakeWheel& take) {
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
    world.state.transport.wheel_of(company) = {truck.id};
}

void carry_out(World& world, CompanyId company, const command::Steer& steer) {
    world.state.transport.wheel_of(company)->throttle = steer.throttle;
    world.state.transport.wheel_of(company)->turn = steer.turn;
}

void carry_out(World& world, CompanyId company, const command::LeaveWheel& /*leave*/) {
    Transport& transport = world.state.transport;
    park_by_nearest_road(world, *find_id(transport.vehicles, transport.wheel_of(company)->vehicle));
    transport.wheel_of(company).reset();
}

} // namespace wildcatter::sim
