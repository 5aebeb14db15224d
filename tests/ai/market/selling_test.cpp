#include "ai/market/decisions.hpp"
#include "support/minds.hpp"

namespace wildcatter::test {

namespace {

/// A well at work, and a store that is nearly empty.
sim::World producing_world() {
    sim::World world = flat_world({field_at({500, 500}, 100, 1e6)});
    must(world, command::SetValve{sink_well(world, {500, 500}), true});
    run(world, 60);
    must(world, command::Sell{1});
    return world;
}

std::vector<Command> sales_at(Dollars price, double needed = 0) {
    sim::World world = producing_world();
    world.state.markets.front().price = price;
    Thinker thinker(world);
    ai::sell_wisely(thinker.mind, 0, needed, thinker.said);
    return thinker.said;
}

TEST(BotSales, WaitForAGoodPriceUnlessTheMoneyIsNeeded) {
    const Barrels stored = producing_world().view().company.oil.stored.barrels();
    EXPECT_THAT(sales_at(1), testing::IsEmpty());
    EXPECT_EQ(only<command::Sell>(sales_at(50)).barrels, stored);
    EXPECT_EQ(only<command::Sell>(sales_at(1, 0.5)).barrels, stored / 2);
}

TEST(BotSales, TakeAMiddlingPriceOnlyWhileInDebtWithNoBellToCome) {
    const WorldSetup standard = load_setup(assets, {});
    sim::World world = flat_world({field_at({500, 500}, 100, 1e6)}, [&](WorldSetup& setup) {
        setup.rules.news = standard.rules.news;
        setup.rules.trends = standard.rules.trends;
        setup.rules.markets.front().depth = 2000;
    });
    must(world, command::SetValve{sink_well(world, {500, 500}), true});
    run(world, 60);
    must(world, command::Sell{1});
    const auto sales = [&](std::optional<Tick> bell = {}) {
        // Between the 1.26 and the 1.42 times the usual price that it asks with an empty store.
        world.state.markets.front() = {.price = 5 * 1.35, .anchor = 5};
        Thinker thinker(world);
        thinker.view.bell = bell;
        ai::sell_wisely(thinker.mind, 0, 0, thinker.said);
        return thinker.said;
    };
    EXPECT_THAT(sales(), testing::IsEmpty());
    must(world, command::Borrow{100});
    EXPECT_GT(only<command::Sell>(sales()).barrels, 0);
    EXPECT_THAT(sales(to_ticks(1800)), testing::IsEmpty());
}

TEST(BotLoans, AreRepaidFromSpareCashButNotWhileSaving) {
    sim::World world = producing_world();
    must(world, command::Borrow{100});
    Thinker thinker(world);
    ai::manage_money(thinker.mind, true, thinker.said);
    EXPECT_THAT(thinker.said, testing::IsEmpty());
    ai::manage_money(thinker.mind, false, thinker.said);
    EXPECT_EQ(only<command::Repay>(thinker.said).dollars, 100);
}

TEST(BotLoans, CoverExactlyWhatAPurchaseLacksWithinTheCreditGiven) {
    sim::World world = flat_world({});
    const command::Drill drill{"example", 500, 500};
    player(world).cash = quote(world.view(), drill).cost - Money::from(30);
    Thinker thinker(world);
    EXPECT_FALSE(ai::attempt(thinker.view, thinker.bot.memory, drill, thinker.said, Money::from(29)));
    ASSERT_TRUE(ai::attempt(thinker.view, thinker.bot.memory, drill, thinker.said, Money::from(30)));
    EXPECT_EQ(as<command::Borrow>(thinker.said.front()).dollars, 30);
}

TEST(BotTanks, AreBuiltOnlyOnceThereIsOilToFillThem) {
    sim::World world = flat_world({field_at({500, 500}, 100, 1e6)},
                                  [](WorldSetup& setup) { setup.rules.company.camp_capacity = 100; });
    EXPECT_FALSE(ai::more_storage(Thinker(world).mind));
    must(world, command::SetValve{sink_well(world, {500, 500}), true});
    run(world, 1);
    EXPECT_TRUE(quote(world.view(), as<command::BuildTank>(ai::more_storage(Thinker(world).mind))).allowed());
}

} // namespace

} // namespace wildcatter::test
