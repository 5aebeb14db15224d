#include "support/haulage.hpp"
#include "wildcatter/game/playback.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

/// The player's truck on open, level ground south of the town, heading east.
sim::World at_the_wheel(double speed) {
    sim::World world = standard_seven();
    auto stage = std::make_shared<sim::Stage>(*world.stage);
    std::ranges::fill(stage->terrain.heights, 10);
    stage->terrain.water_level = 0;
    world = sim::restore_world(stage, world.state);
    must(world, command::TakeWheel{first_truck(world).id});
    first_truck(world).place = {500, 1600};
    first_truck(world).facing = {1, 0};
    first_truck(world).speed = speed;
    return world;
}

TEST(Driving, ReachesTheTopSpeedOfItsGroundAndBrakesByReverseThrust) {
    sim::World world = at_the_wheel(0);
    must(world, command::Steer{1, 0});
    run(world, 8);
    EXPECT_NEAR(first_truck(world).speed, 50 * 0.62, 0.5);
    must(world, command::Steer{-1, 0});
    run(world, 1.5);
    EXPECT_LT(first_truck(world).speed, 0);
}

TEST(Driving, SteersMoreAtLowSpeedAndNotAtAllAtRest) {
    const auto turned = [](double speed) {
        sim::World world = at_the_wheel(speed);
        must(world, command::Steer{0, 1});
        run(world, 0.1);
        return first_truck(world).facing.z;
    };
    EXPECT_EQ(turned(0), 0);
    EXPECT_GT(turned(10), 1.5 * turned(45));
    EXPECT_GT(turned(45), 0) << "right of east is south";
}

TEST(Driving, CannotPassThroughABuildingOrAVehicleHoweverFast) {
    for (const bool building : {true, false}) {
        sim::World world = at_the_wheel(399);
        Vehicle& car = world.state.transport.vehicles.front();
        if (building) {
            world.state.transport.town.lots.push_back({Lot::Use::house, {517, 1600}});
        } else {
            car.path = {car.tile, car.tile, world.atlas.links(car.tile).front()};
            car.place = {510, 1600};
            car.facing = {0, 1};
        }
        run(world, 3 * tick_seconds);
        EXPECT_NEAR(first_truck(world).place.x, building ? 517 - 11 - 3.4 : 510 - 3.1 - 3.4, 0.01);
        EXPECT_NEAR(first_truck(world).speed, 0, 0.01);
    }
}

/// Follows the road by commands alone, aiming some way ahead in its lane and slowing for bends and stops.
command::Steer steer_well(const CompanyView& view) {
    const Vehicle& truck = *find_id(view.transport.vehicles, view.transport.wheel->vehicle);
    if (!truck.stop) {
        return {};
    }
    std::vector<Place> way{view.atlas.place(truck.tile)};
    for (Tile tile = truck.tile; tile != truck.stop->tile && way.size() < 6;) {
        way.push_back(view.atlas.place(tile = view.atlas.next_toward(tile, truck.stop->tile)));
    }
    const Metres along = closest_approach(way, truck.place).along;
    const Place toward = unit_step(along_path(way, along + 12 + 0.35 * std::abs(truck.speed)) - truck.place);
    const Place later = unit_step(along_path(way, along + 75) - truck.place);
    const Metres to_go = distance(truck.place, view.atlas.place(truck.stop->tile));
    const double wanted = std::min({14 + 60 * std::pow(std::max(0.0, dot(later, truck.facing)), 4),
                                    dot(toward, truck.facing) < 0.5 ? 12.0 : 99.0, 0.5 * to_go + 2});
    const double side = dot(toward, right_of(truck.facing));
    return {truck.speed < wanted ? 1.0 : -1.0,
            dot(toward, truck.facing) < 0 ? std::copysign(1.0, side) : std::clamp(5 * side, -1.0, 1.0)};
}

/// One connected well, empty streets, and a contract just taken.
game::Game with_a_contract() {
    sim::World world = world_with_a_well();
    std::erase_if(world.state.transport.vehicles, [](const Vehicle& vehicle) { return !vehicle.truck; });
    must(world, command::Connect{SiteId{1}});
    while (!world.state.transport.rush || first_truck(world).load > Oil{} ||
           first_truck(world).tile != world.state.transport.town.gates[0]) {
        sim::step(world);
        sim::execute(world, 0, command::Sell{player(world).held[0].barrels()});
    }
    must(world, command::TakeRush{});
    return game::Game(world);
}

TEST(Rush, PaysADriverOnTimeGoodDrivingALittleMoreAndLatenessNothing) {
    const auto pay = [](const std::function<Command(const CompanyView&)>& at_the_wheel) {
        game::Game game = with_a_contract();
        if (at_the_wheel) {
            game.submit(command::TakeWheel{game.view().transport.rush->vehicle.value_or(VehicleId{})});
        }
        while (game.view().transport.rush) {
            if (at_the_wheel) {
                game.submit(at_the_wheel(game.view()));
            }
            game.step();
        }
        game::Playback playback(game.replay());
        while (!playback.finished()) {
            playback.step();
        }
        EXPECT_EQ(playback.world().hash(), game.world().hash());
        EXPECT_TRUE(conserves_oil(game.world().state));
        return game.view().company.books.contracts;
    };
    const game::Game start = with_a_contract();
    const Rush& rush = *start.view().transport.rush;
    EXPECT_GT(rush.pay.dollars(), 2 * rush.barrels * start.view().market.recent_mean());

    const Dollars left_to_the_driver = pay({});
    const Dollars driven_well = pay(steer_well);
    EXPECT_GE(left_to_the_driver, rush.pay.dollars());
    EXPECT_GT(driven_well, left_to_the_driver);
    EXPECT_LT(driven_well, 1.2 * left_to_the_driver);
    EXPECT_EQ(pay([](const CompanyView&) { return command::Steer{}; }), 0);
}

TEST(Traffic, PassesATruckThatStandsInItsLaneWithoutTouchingIt) {
    sim::World world = world_with_a_well();
    must(world, command::Connect{SiteId{1}});
    const Road road = world.state.transport.roads.back();
    const auto tile = [&](std::size_t point) { return world.atlas.tile_at(road.points.at(point)); };
    const Stance in_lane = world.atlas.stance({tile(6), tile(5), tile(4)}, 0.5);
    must(world, command::BuyTruck{"tanker"});
    must(world, command::TakeWheel{first_truck(world).id});
    Metres closest = 1e9;
    for (int tick = 0; tick < 60 * 90; ++tick) {
        first_truck(world).place = in_lane.place;
        first_truck(world).stop.reset();
        sim::step(world);
        closest = std::min(closest, distance(world.state.transport.vehicles.back().place, in_lane.place));
    }
    EXPECT_NEAR(closest, 7, 1) << "side by side";
    EXPECT_GT(player(world).held[0].barrels(), 50);
}

} // namespace

} // namespace wildcatter::test
