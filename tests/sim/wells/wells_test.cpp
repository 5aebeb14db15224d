#include "support/worlds.hpp"
#include "wildcatter/rules/wells/forecast.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

constexpr Place spot{1000, 1000};

/// One example rig on one field, opened at this instant.
sim::World pumping_world(Metres lift, BarrelsPerSecond energy, const std::function<void(WorldSetup&)>& adjust = {}) {
    sim::World world = flat_world({field_at(spot, lift)}, adjust);
    const SiteId well = sink_well(world, spot);
    must(world, command::SetEnergy{well, energy});
    must(world, command::SetValve{well, true});
    return world;
}

TEST(Well, FollowsTheClosedFormOfTheWorkedExample) {
    struct Example {
        double lift, energy, seconds, volume, debit;
    };
    for (const Example& row : {Example{200, 0, 100, 9000, 10},
                               {200, 0, 600, 5270.3, 4.9009},
                               {200, 0, 1800, 2656.3, 0.7185},
                               {1000, 0.9, 600, 9598.1, 0.3990},
                               {1000, 3, 600, 7168.2, 2.8112}}) {
        sim::World world = pumping_world(row.lift, row.energy);
        const Well& well = player(world).wells.front();
        run(world, row.seconds);
        EXPECT_NEAR(world.state.fields[0].volume.barrels(), row.volume, 1e-4 * row.volume);
        EXPECT_NEAR(well.debit, row.debit, 1e-4 * row.debit + 1e-4);
        EXPECT_EQ(well.state, WellState::pumping);
    }
}

TEST(Well, IsForecastFromItsGaugeAlone) {
    sim::World world = pumping_world(200, 0);
    run(world, 100);
    const Well& well = player(world).wells.front();
    const Forecast ahead = forecast(well.gauge, std::array{Tap{&world.view().type_of(well), 200, 0.0}}, 1000, 1000);
    EXPECT_NEAR(ahead.debit.at(500), 4.9009, 0.01);
}

TEST(Well, TakesTimeToBuildAndDrill) {
    sim::World world = flat_world({field_at(spot, 70)});
    must(world, command::Drill{"cable", spot.x, spot.z});
    const Well& well = player(world).wells.front();
    run(world, 4.9);
    EXPECT_EQ(well.state, WellState::building);
    // Five seconds of building, then 70 m at 7 m/s.
    run(world, 10);
    EXPECT_EQ(well.state, WellState::drilling);
    run(world, 0.2);
    EXPECT_EQ(well.state, WellState::pumping);
}

TEST(Well, IsDryOverOilBeyondItsReachUntilItIsUpgraded) {
    sim::World world = flat_world({field_at(spot, 1500)});
    const SiteId id = sink_well(world, spot);
    const Well& well = player(world).wells.front();
    EXPECT_EQ(well.state, WellState::dry);
    const Money before = player(world).cash;
    must(world, command::Upgrade{id, "diesel"});
    EXPECT_EQ((before - player(world).cash).dollars(), 14'000 - 0.4 * 500);
    run(world, 20);
    EXPECT_NEAR(well.layer.value_or(Layer{}).entry, 1500, 0.01);
}

TEST(Well, DrillsDeeperAndKeepsItsFieldIfThereIsNoOther) {
    sim::World world = flat_world({field_at(spot, 200), field_at(spot, 800)});
    const SiteId id = sink_well(world, spot);
    for (int attempt = 0; attempt < 2; ++attempt) {
        must(world, command::Deepen{id});
        run(world, 3);
        EXPECT_TRUE(player(world).wells[0].is_producer());
        EXPECT_NEAR(player(world).wells[0].layer.value_or(Layer{}).entry, 800, 0.01);
    }
}

TEST(Energy, AutomaticHoldsThePlateauWithTheLeastInput) {
    sim::World world = pumping_world(600, 0);
    const Well& well = player(world).wells.front();
    must(world, command::AutomateEnergy{well.id});
    run(world, 200);
    EXPECT_NEAR(well.debit, 10, 1e-9);
    EXPECT_NEAR(well.energy, (10 - 2 * (8 * 0.8 - 0.008829 * 600)) / 3, 1e-3);
}

TEST(Energy, AutomaticStopsWhenItWouldLoseOil) {
    // Ten barrels at a natural pressure of -10.6 MPa would cost more than ten.
    sim::World world = flat_world({field_at(spot, 1500, 10'000, 2.6)},
                                  [](WorldSetup& setup) { setup.catalogue.rigs[0].reach = 2000; });
    const SiteId id = sink_well(world, spot);
    must(world, command::AutomateEnergy{id});
    must(world, command::SetValve{id, true});
    run(world, 1);
    EXPECT_EQ(player(world).wells[0].energy, 0);
    EXPECT_EQ(player(world).wells[0].state, WellState::low_pressure);
}

TEST(Energy, IsOwnOilFirstThenBoughtAboveTheMarketPriceThenMissing) {
    sim::World world = pumping_world(1100, 0.6);
    const Money before = player(world).cash;
    const Dollars price = world.state.markets[0].price;
    sim::step(world);
    EXPECT_NEAR((before - player(world).cash).dollars(), 0.01 * 1.25 * price, 0.01);
    EXPECT_EQ(player(world).oil.burned, Oil{});

    player(world).cash = {};
    sim::step(world);
    EXPECT_EQ(player(world).wells[0].state, WellState::short_of_energy);

    sim::World rich = pumping_world(200, 1);
    run(rich, 10);
    EXPECT_NEAR(player(rich).oil.burned.barrels(), 10, 0.02);
}

TEST(Storage, ThrottlesTheWellUntilATankIsBuilt) {
    sim::World world = pumping_world(200, 0, [](WorldSetup& setup) { setup.rules.company.camp_capacity = 55; });
    run(world, 10);
    EXPECT_EQ(player(world).oil.stored, Oil::from(55));
    EXPECT_EQ(player(world).wells[0].state, WellState::storage_full);
    must(world, command::BuildTank{"stave", 500, 500});
    run(world, 14);
    EXPECT_NEAR(player(world).oil.stored.barrels(), 155, 0.2);
    EXPECT_FALSE(sim::execute(world, 0, command::Demolish{player(world).tanks[0].id}).allowed());
}

TEST(Field, IsDrainedTheSameInAnyOrderOfWellsToTheLastBarrel) {
    Random dice{4};
    for (int trial = 0; trial < 6; ++trial) {
        sim::World forward = flat_world({field_at(spot, 60, dice.uniform(100, 400))}, [&](WorldSetup& setup) {
            setup.rules.company.camp_capacity = trial % 2 == 0 ? 1e6 : 70;
        });
        for (const Metres east : {-90.0, 0.0, 50.0, 110.0}) {
            sink_well(forward, spot + Place{east, 0});
        }
        for (const Well& well : player(forward).wells) {
            must(forward, command::SetEnergy{well.id, dice.uniform(0, 3)});
            must(forward, command::SetValve{well.id, true});
        }
        sim::World backward = forward;
        std::ranges::reverse(player(backward).wells);
        run(forward, 90);
        run(backward, 90);
        std::ranges::reverse(player(backward).wells);
        EXPECT_EQ(Hash{}.add(player(forward).wells), Hash{}.add(player(backward).wells));
        EXPECT_EQ(player(forward).cash, player(backward).cash);
        EXPECT_TRUE(conserves_oil(forward.state));
        EXPECT_EQ(forward.state.fields[0].volume < Oil::from(0.001), trial % 2 == 0);
    }
}

} // namespace

} // namespace wildcatter::test
