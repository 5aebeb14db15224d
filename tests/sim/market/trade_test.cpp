#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

sim::World world_with_oil(Barrels barrels) {
    sim::World world = flat_world({});
    player(world).oil = {.extracted = Oil::from(barrels), .stored = Oil::from(barrels)};
    return world;
}

TEST(Market, StepsByItsEquationFourTimesASecond) {
    for (const auto& [cap, theta] : {std::pair(1e9, 0.0), std::pair(20'000.0, 0.02)}) {
        sim::World world = flat_world({}, [limit = cap, pull = theta](WorldSetup& setup) {
            setup.rules.markets[0].growth_cap = limit;
            setup.rules.markets[0].theta = pull;
        });
        world.state.markets[0].sold = Oil::from(50'000);
        Random dice = world.state.market_dice;
        double price = 5;
        double anchor = 5;
        for (int step = 0; step < 2400; ++step) {
            const double growth = std::pow(dice.uniform(0.6, 1) + std::min(50'000.0, cap) / 100'000, 0.25 / 1000);
            anchor = std::max(5.0, anchor * growth);
            price *= growth;
            price = std::max(1.0, price + 0.25 * (dice.uniform(-3, 3) + theta * (anchor - price)));
            run(world, 0.25);
            ASSERT_NEAR(world.state.markets[0].price, price, 1e-8);
        }
    }
}

TEST(Market, RunawayGrowthStaysFinite) {
    sim::World world = world_with_oil(900'000);
    world.state.markets[0].sold = Oil::from(5e8);
    run(world, 3600);
    EXPECT_GT(world.state.markets[0].price, 1e11);
    EXPECT_LE(world.state.markets[0].price, price_ceiling);
    must(world, command::Sell{900'000});
    EXPECT_EQ(player(world).cash.cents, Money::max_cents);
}

TEST(Sale, InManyLotsPaysTheSameAsInOne) {
    Random dice{5};
    for (int trial = 0; trial < 20; ++trial) {
        sim::World once = world_with_oil(dice.uniform(10, 3000));
        sim::World lots = once;
        must(once, command::Sell{player(once).oil.stored.barrels()});
        while (player(lots).oil.stored > Oil{}) {
            must(lots, command::Sell{std::min(player(lots).oil.stored.barrels(), dice.uniform(0.001, 9))});
        }
        EXPECT_NEAR(player(lots).cash.cents, player(once).cash.cents, 1);
        EXPECT_NEAR(lots.state.markets[0].price, once.state.markets[0].price, 1e-9);
    }
}

TEST(StandingOrder, SellsDownToItsPriceAndKeepsItsReserve) {
    sim::World world = world_with_oil(1000);
    world.state.markets[0].price = 12;
    must(world, command::PlaceOrder{6, 700});
    run(world, 0.25);
    EXPECT_NEAR(world.state.markets[0].price, 6, 1e-6);
    world.state.markets[0].price = 60;
    run(world, 0.25);
    EXPECT_EQ(player(world).oil.stored, Oil::from(700));

    must(world, command::CancelOrder{OrderId{1}});
    must(world, command::PlaceOrder{500});
    run(world, 5);
    EXPECT_EQ(player(world).oil.stored, Oil::from(700));
}

TEST(Bank, LendsUpToItsLimitAtInterest) {
    sim::World world = flat_world({});
    EXPECT_FALSE(sim::execute(world, 0, command::Borrow{1501}).allowed());
    must(world, command::Borrow{1500});
    run(world, 60);
    EXPECT_NEAR(player(world).debt.dollars(), 1500 * std::exp(0.02), 0.3);
    must(world, command::Repay{player(world).debt.dollars()});
    EXPECT_EQ(player(world).debt, Money{});
}

TEST(Demolishing, ReturnsEverythingBeforeWorkStartsAndSalvageAfter) {
    sim::World world = flat_world({});
    const Money before = player(world).cash;
    must(world, command::Drill{"cable", 900, 900});
    must(world, command::Demolish{SiteId{1}});
    EXPECT_EQ(player(world).cash, before);
    must(world, command::Drill{"cable", 900, 900});
    sim::step(world);
    must(world, command::Demolish{SiteId{2}});
    EXPECT_EQ((before - player(world).cash).dollars(), 0.6 * 600);
}

TEST(Refusal, SaysWhy) {
    sim::World world = flat_world({});
    sink_well(world, {900, 900});
    player(world).cash = Money::from(120);
    const auto why = [&](const Command& command) { return quote(world.view(), command).refusal; };
    EXPECT_EQ(why(command::BuildTank{"stave", 500, 500}), "Not enough cash: needs $400, has $120");
    EXPECT_EQ(why(command::Drill{"cable", 910, 900}), "Too close to a well");
    EXPECT_EQ(why(command::Drill{"cable", -5, 900}), "Outside the map");
    EXPECT_THAT(why(command::Drill{"laser", 500, 500}), testing::HasSubstr("rotary"));
    EXPECT_THAT(why(command::Survey{"handcart", {{0, 0}, {0, 1200}}}), testing::HasSubstr("Too long"));
    EXPECT_THAT(why(command::Sell{1}), testing::HasSubstr("Not enough oil"));
}

TEST(Outcome, IsWonEarlyByTheGoalAndLostByTheClockOrWithNoWayBack) {
    const auto with_goal = [](WorldSetup& setup) { setup.goal = Goal{100, 30}; };
    sim::World won = flat_world({}, with_goal);
    player(won).oil.sold = Oil::from(100);
    run(won, 1);
    EXPECT_EQ(won.state.outcome, Outcome::won);

    sim::World late = flat_world({}, with_goal);
    run(late, 29);
    EXPECT_EQ(late.state.outcome, Outcome::playing);
    run(late, 1);
    EXPECT_EQ(late.state.outcome, Outcome::lost);

    sim::World broke = flat_world({});
    player(broke).cash = {};
    run(broke, 2);
    EXPECT_EQ(broke.state.outcome, Outcome::playing) << "the bank would still lend";
    player(broke).debt = Money::from(1500);
    run(broke, 1);
    EXPECT_EQ(broke.state.outcome, Outcome::lost);
}

} // namespace

} // namespace wildcatter::test
