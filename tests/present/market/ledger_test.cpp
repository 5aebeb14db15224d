#include "support/haulage.hpp"
#include "wildcatter/present/market/accounts.hpp"
#include "wildcatter/present/market/payback.hpp"
#include "wildcatter/present/wells/field_list.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

TEST(Ledger, ColumnsAreWhatHappenedInThatTimeAndLeaveOutLoans) {
    game::Game game = standard_expert_game(400);
    const Company five_minutes_ago = game.view().company;
    game.run_to(to_ticks(640));
    const Company a_minute_ago = game.view().company;
    game.run_to(to_ticks(700));
    const Company& now = game.view().company;
    for (const auto& [seconds, then] : {std::pair(60, &a_minute_ago), {300, &five_minutes_ago}}) {
        const Tally period = present::ledger_for_last(game.view(), seconds);
        EXPECT_NEAR(present::cash_flow(period.books), (now.cash - now.debt - then->cash + then->debt).dollars(), 0.02);
        EXPECT_EQ(period.oil.burned, now.oil.burned - then->oil.burned);
        EXPECT_GT(period.oil.burned, Oil{});
    }
}

TEST(Payback, OfAnUpgradeIsItsPriceOverTheExtraOil) {
    sim::World world = flat_world({field_at({1000, 1000}, 100, 1e8, 9)}, [](WorldSetup& setup) {
        RigType& better = setup.catalogue.rigs.at(1) = setup.catalogue.rigs.front();
        better.id = "better";
        better.max_debit = 14;
    });
    const command::Upgrade upgrade{sink_well(world, {1000, 1000})};
    const Dollars each_second = (14 - 10) * world.view().market.recent_mean();
    EXPECT_EQ(present::upgrade_payback(world.view(), {&upgrade, 1}, Money::from(149 * each_second)), 150);
    EXPECT_EQ(present::upgrade_payback(world.view(), {&upgrade, 1}, Money::from(1300 * each_second)), std::nullopt);
}

TEST(FieldList, GroupsWellsByWhatTheyDrawFromAndTotalsAChore) {
    sim::World world = flat_world({field_at({500, 500}, 100, 20'000), field_at({1500, 500}, 300, 5000)});
    const std::set<SiteId> wells{sink_well(world, {500, 500}), sink_well(world, {1500, 500}),
                                 sink_well(world, {550, 500}), sink_well(world, {1000, 1500})};
    const std::vector<present::FieldSummary> fields = present::summarise_fields(world.view(), present::WellFilter::all);
    ASSERT_EQ(fields.size(), 3);
    EXPECT_EQ(fields[0].wells, (std::vector{SiteId{1}, SiteId{3}}));
    EXPECT_NEAR(fields[0].oil_left, 20'000, 1);
    EXPECT_NEAR(fields[1].oil_left, 5000, 1);
    EXPECT_LT(fields[1].time_left.value(), fields[0].time_left.value());
    EXPECT_EQ(present::summarise_fields(world.view(), present::WellFilter::spent).at(0).wells, std::vector{SiteId{4}});
    EXPECT_EQ(present::plan_batch(world.view(), wells, present::Chore::demolish).cost.dollars(), -4 * 500 * 0.4);
    EXPECT_EQ(present::plan_batch(world.view(), wells, present::Chore::upgrade).cost.dollars(), 4 * (600 - 500 * 0.4));
}

} // namespace

} // namespace wildcatter::test
