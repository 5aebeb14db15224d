#include "support/match.hpp"
#include "wildcatter/rules/market/worth.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

/// The worked example's rig, at its limit of 10 bbl/s with no energy, where the market recovers to $5.
sim::World with_a_producer(std::vector<sim::Field> fields) {
    sim::World world = flat_world(std::move(fields), [](WorldSetup& setup) { setup.rules.markets[0].theta = 0.045; });
    must(world, command::SetValve{sink_well(world, {1000, 1000}), true});
    run(world, 1);
    return world;
}

TEST(Worth, CountsWhatAWellWillYield) {
    const sim::World world = with_a_producer({field_at({1000, 1000}, 200, 1e6, 9)});
    EXPECT_NEAR(reserves_value(world.view()).dollars(), 10 * 600 * 5 * 0.4, 0.01);
}

TEST(Worth, NeverCountsMoreOilThanTheFieldHolds) {
    sim::World world = with_a_producer({field_at({1000, 1000}, 200, 1000, 9)});
    sink_well(world, {1050, 1000});
    EXPECT_LT(reserves_value(world.view()).dollars(), 1000 * 5 * 0.4);
    EXPECT_GT(reserves_value(world.view()).dollars(), 500 * 5 * 0.4);
}

TEST(Worth, TellsNothingOfOilThatHasNotBeenFound) {
    const sim::Field struck = field_at({1000, 1000}, 200, 50'000, 9);
    EXPECT_EQ(net_worth(with_a_producer({struck}).view()),
              net_worth(with_a_producer({struck, field_at({1000, 1000}, 600, 1e6, 9)}).view()));
}

TEST(Worth, IsNotMovedByAValveOrAnEnergySetting) {
    sim::World world = with_a_producer({field_at({1000, 1000}, 200, 50'000, 9)});
    const Money before = net_worth(world.view());
    must(world, command::SetValve{SiteId{1}, false});
    must(world, command::SetEnergy{SiteId{1}, 20});
    EXPECT_EQ(net_worth(world.view()), before);
}

TEST(Worth, OfAHoardIsWhatItWouldFetchAtTheUsualPrice) {
    sim::World world = open_match();
    stock_yard(world, 0, 0, 2000);
    // The integral of 5 (1 + 0.2 s / 2000)^-5 over 2,000 barrels.
    const Dollars expected = 5 * 2000 * (1 - std::pow(1.2, -4)) / 0.8;
    for (const Dollars price : {1.5, 5.0, 14.0}) {
        world.state.markets[0].price = price;
        EXPECT_NEAR(stock_value(world.view()).dollars(), expected, 0.01);
    }
}

} // namespace

} // namespace wildcatter::test
