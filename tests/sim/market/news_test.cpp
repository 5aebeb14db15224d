#include "support/haulage.hpp"
#include "support/returns.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

class TwoHoursOfPrices : public testing::TestWithParam<int> {};

TEST_P(TwoHoursOfPrices, LookLikeCrudeAndFollowTheirNews) {
    sim::World world = standard_seven();
    world.state.market_dice = {derive_seed(GetParam(), "market")};
    world.state.news_dice = {derive_seed(GetParam(), "news")};
    world.state.transport.vehicles.clear();
    const Market& market = world.state.markets[0];
    std::vector<double> returns;
    std::vector<double> sizes;
    std::vector<double> prices;
    std::array<int, 3> bulletins{};
    for (int second = 0; second < 7200; ++second) {
        const Dollars before = market.price;
        run(world, 1);
        prices.push_back(market.price);
        returns.push_back(std::log(market.price / before));
        sizes.push_back(std::abs(returns.back()));
        if (!market.bulletins.empty() && market.bulletins.back().tick > world.state.tick - 60) {
            ++bulletins.at(static_cast<std::size_t>(market.bulletins.back().kind));
        }
    }
    EXPECT_GT(moment(returns, 4) / std::pow(moment(returns, 2), 2) - 3, 3) << "excess kurtosis";
    EXPECT_NEAR(moment(returns, 2, 1) / moment(returns, 2), 0, 0.15);
    EXPECT_GT(moment(sizes, 2, 1) / moment(sizes, 2), 0.1);
    EXPECT_GT(excess_kurtosis(returns_of(prices, 5)), 6);
    EXPECT_NEAR(autocorrelation(returns_of(prices, 5)), 0, 0.1);

    const auto [rumours, news, denials] = bulletins;
    EXPECT_NEAR(news, 60, 10) << "about every two minutes";
    EXPECT_GT(rumours - denials, news / 2) << "most of it rumoured";
    EXPECT_GT(denials, 0);
    EXPECT_NE(world.state.markets[1].price, market.price);
}

INSTANTIATE_TEST_SUITE_P(ManySeeds, TwoHoursOfPrices, testing::Range(1, 7));

TEST(News, OpensWithAJumpAndLastsAMinute) {
    sim::World world = standard_seven();
    run(world, 1);
    world.state.stories[0] = {.breaks = world.state.tick + 1, .factor = 2};
    const Dollars before = world.state.markets[0].price;
    run(world, 0.25);
    // One step's noise and follow-through come to less than this.
    EXPECT_NEAR(world.state.markets[0].price, before * std::pow(2, 0.8), 0.55);
    run(world, 59);
    EXPECT_EQ(world.state.markets[0].news_factor, 2);
    run(world, 1.25);
    EXPECT_EQ(world.state.markets[0].news_factor, 1);
}

TEST(Upkeep, IsBorrowedWhenThereIsNoCashAndAMinutePastTheLimitIsRuin) {
    sim::World world = world_with_a_well();
    const Money before = player(world).cash;
    run(world, 60);
    EXPECT_NEAR((before - player(world).cash).dollars(), 0.015 * (600 + 500), 0.011);
    EXPECT_EQ(credit_limit(world.view()).dollars(), 2000 + 0.25 * 1100);

    player(world).cash = {};
    player(world).debt = credit_limit(world.view());
    sim::World rescued = world;
    run(world, 59);
    EXPECT_EQ(world.state.outcome, Outcome::playing);
    run(world, 1);
    EXPECT_EQ(world.state.outcome, Outcome::lost);

    run(rescued, 30);
    player(rescued).cash = Money::from(500);
    run(rescued, 90);
    EXPECT_EQ(rescued.state.outcome, Outcome::playing);
}

TEST(Books, AccountForEveryDollar) {
    const game::Game game = standard_expert_game(700);
    const Company& company = game.view().company;
    Dollars profit = 0;
    for_each_field(company.books, [&](std::string_view, Dollars line) { profit += line; });
    EXPECT_NEAR(2200 + profit, (company.cash - company.debt).dollars(), 0.02);
    EXPECT_GT(company.books.contracts, 0);
}

} // namespace

} // namespace wildcatter::test
