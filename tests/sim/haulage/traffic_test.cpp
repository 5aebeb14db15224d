#include "support/haulage.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

/// Between the bodies of two vehicles, each taken as the line down its middle. Opposite lanes are 7.2 m apart.
Metres gap_between(const Vehicle& a, const Vehicle& b) {
    const std::array body{b.place - b.facing * 5, b.place + b.facing * 5};
    Metres least = 1e9;
    for (const Metres along : {-5.0, -2.5, 0.0, 2.5, 5.0}) {
        least = std::min(least, closest_approach(body, a.place + a.facing * along).gap);
    }
    return least;
}

Metres closest_pair(const std::vector<Vehicle>& vehicles) {
    Metres least = 1e9;
    for (const Vehicle& a : vehicles) {
        for (const Vehicle& b : vehicles) {
            const bool are_near =
                a.id < b.id && std::abs(a.place.x - b.place.x) < 18 && std::abs(a.place.z - b.place.z) < 18;
            least = are_near && !a.is_parked() && !b.is_parked() ? std::min(least, gap_between(a, b)) : least;
        }
    }
    return least;
}

TEST(Traffic, NeverPassesThroughItselfAndKeepsToEachDriversLimits) {
    sim::World world = world_with_traffic(60);
    const std::vector<Vehicle>& vehicles = world.state.transport.vehicles;
    int queueing = 0;
    for (int step = 0; step < 15 * 150; ++step) {
        const std::vector<Vehicle> before = vehicles;
        run(world, 4 * tick_seconds);
        ASSERT_GT(closest_pair(vehicles), 3.5) << step;
        for (std::size_t i = 0; i < vehicles.size(); ++i) {
            ASSERT_LE(vehicles[i].speed,
                      std::min(before[i].speed + vehicles[i].driver.acceleration / 15, 36 * vehicles[i].driver.pace) +
                          1e-9);
            ASSERT_TRUE(before[i].is_parked() || distance(before[i].place, vehicles[i].place) < 6);
            queueing += !vehicles[i].is_parked() && vehicles[i].waited > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(queueing, 500);
    EXPECT_NE(vehicles[10].driver.reaction, vehicles[11].driver.reaction);
}

TEST(Traffic, SetsOffOnlyAfterItsDriversReactionTime) {
    sim::World world = world_with_a_well();
    must(world, command::Connect{SiteId{1}});
    first_truck(world).driver.reaction = 2;
    while (first_truck(world).is_parked()) {
        sim::step(world);
    }
    run(world, 1.8);
    EXPECT_EQ(first_truck(world).speed, 0);
    run(world, 0.5);
    EXPECT_GT(first_truck(world).speed, 0);
}

struct Waits {
    /// The most seconds that any vehicle with somewhere to go spent on one tile, and that none moved to another.
    int of_one = 0;
    int of_all = 0;
    /// The fewest tiles that any vehicle covered.
    int least_travel = 0;
};

Waits watch_for_an_hour(const std::vector<Vehicle>& vehicles, const std::function<void()>& run_a_second) {
    std::map<VehicleId, std::array<int, 3>> tile_still_and_travel;
    Waits waits;
    for (int second = 0, all_still = 0; second < 3600; ++second) {
        run_a_second();
        ++all_still;
        for (const Vehicle& vehicle : vehicles) {
            auto& [tile, still, travel] = tile_still_and_travel[vehicle.id];
            const bool moved = std::exchange(tile, static_cast<int>(vehicle.tile)) != static_cast<int>(vehicle.tile);
            still = moved || !vehicle.stop || vehicle.busy > 0 ? 0 : still + 1;
            travel += moved ? 1 : 0;
            all_still = moved ? 0 : all_still;
            waits.of_one = std::max(waits.of_one, still);
        }
        waits.of_all = std::max(waits.of_all, all_still);
    }
    waits.least_travel = INT32_MAX;
    for (const Vehicle& vehicle : vehicles) {
        waits.least_travel =
            vehicle.truck ? waits.least_travel : std::min(waits.least_travel, tile_still_and_travel[vehicle.id][2]);
    }
    std::cout << "Longest wait of one vehicle: " << waits.of_one << " s; of all: " << waits.of_all << " s\n";
    return waits;
}

class AnHourOfTraffic : public testing::TestWithParam<std::size_t> {};

void expect_no_lasting_jam(sim::World world, std::size_t vehicles) {
    player(world).cash = Money::from(1e6);
    while (world.state.transport.vehicles.size() < vehicles) {
        must(world, command::BuyTruck{"tanker"});
    }
    game::Game game(world);
    game.hand_to_bot(ai::BotKind::expert);
    const Waits waits = watch_for_an_hour(game.view().transport.vehicles, [&] { game.run_to(game.tick() + 60); });
    EXPECT_FALSE(game.is_over());
    EXPECT_LT(waits.of_one, 90);
}

TEST_P(AnHourOfTraffic, InARealGameHasNoLastingJam) {
    expect_no_lasting_jam(standard_expert_game(1000).world(), GetParam());
}

/// On this seed a gate stands beside a junction, so trucks that wait to pull out become part of a ring.
TEST_P(AnHourOfTraffic, GetsPastTrucksThatWaitToLeaveAGate) {
    const sim::World start = sim::new_world(load_setup(assets, {.rules = "standard", .seed = 3, .rivals = 0}));
    expect_no_lasting_jam(played_by_expert(start, 1000).world(), GetParam());
}

/// Every car drives all the time between random stops on a tree of roads, which asks far more than its trunk can carry.
TEST_P(AnHourOfTraffic, FarPastWhatItsRoadsCanCarryQueuesButNeverLocks) {
    sim::World world = world_with_traffic(GetParam());
    const Waits waits = watch_for_an_hour(world.state.transport.vehicles, [&] { run(world, 1); });
    EXPECT_LT(waits.of_all, 5);
    EXPECT_LT(waits.of_one, 240);
    EXPECT_GT(waits.least_travel, 300);
}

INSTANTIATE_TEST_SUITE_P(ManySeeds, AnHourOfTraffic, testing::Values(100));

} // namespace

} // namespace wildcatter::test
