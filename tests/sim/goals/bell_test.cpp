#include "support/match.hpp"
#include "wildcatter/rules/goals/ending.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

TEST(Bell, GivesTheMatchToTheRichest) {
    sim::World world = open_match(1e5, 1);
    give_cash(world, 1, 10);
    give_cash(world, 2, 5);
    run(world, 59);
    EXPECT_EQ(ending_of(world.view()), std::nullopt);
    run(world, 1);
    EXPECT_EQ(world.winner(), 1);
    EXPECT_EQ(world.view(0).outcome, Outcome::lost);
    EXPECT_EQ(ending_of(world.view()), Ending::bell);
    EXPECT_EQ(companies_by_rank(world.view()), (std::vector<CompanyId>{1, 2, 0}));

    must(world, command::PlayOn{});
    run(world, 5);
    EXPECT_FALSE(world.is_over());
    EXPECT_EQ(world.view().bell, std::nullopt);
}

TEST(Bell, IsADeadlineForAGoal) {
    sim::World world = sim::new_world(load_setup(assets, {.rules = "classic", .goal = Goal{100}, .minutes = 1}));
    run(world, 60);
    EXPECT_EQ(ending_of(world.view()), Ending::missed);
    EXPECT_EQ(world.winner(), std::nullopt);
}

TEST(Match, IsNotWonByRetiringInTheLead) {
    sim::World world = sim::new_world(load_setup(assets, {.rules = "classic", .rivals = 2, .minutes = 15}));
    give_cash(world, 0, 1e6);
    give_cash(world, 2, 10);
    run(world, 1);
    must(world, command::Retire{});
    EXPECT_EQ(ending_of(world.view()), Ending::retired);
    EXPECT_EQ(world.winner(), 2);
    EXPECT_EQ(rank_of(world.view(), 0), 3);
}

TEST(Match, LetsALeaseCarryOnlySoManyRigs) {
    sim::World world = open_match();
    const Place camp = world.view().camp();
    for (int rig = 0; rig < 4; ++rig) {
        const Place site = rig_site_near(world.view(), camp, 180).value();
        must(world, command::Drill{"cable", site.x, site.z});
    }
    const Place site = free_site_near(world.view(), camp, 180).value();
    EXPECT_EQ(refusal_for(world, 0, command::Drill{"cable", site.x, site.z}), "lease_is_full");
    must(world, command::Demolish{SiteId{1}});
    must(world, command::Drill{"cable", site.x, site.z});
}

TEST(Match, PricesLandByWhatTheBidderCanBear) {
    sim::World world = open_match();
    give_cash(world, 1, 1e7);
    run(world, 1);
    EXPECT_EQ(least_bid(world.view(0), 0).dollars(), 10'000) << "10% of $100,200, to two figures";
    EXPECT_EQ(least_bid(world.view(1), 0).dollars(), 50'000);
    EXPECT_EQ(least_bid(open_match(1e5, std::nullopt).view(), 0).dollars(), 300);
}

TEST(Match, ChargesRentOnALeaseButNotOnAHomestead) {
    sim::World world = open_match();
    must(world, command::Bid{"A1", 20'000});
    run(world, 60);
    const Money before = player(world).cash;
    run(world, 60);
    EXPECT_NEAR((before - player(world).cash).dollars(), 0.03 * 10'000, 0.011);
    EXPECT_EQ(world.view(1).company.books.land, 0);
}

TEST(Match, HasMoreOilTheLongerItIsButTheSameStart) {
    const sim::World endless = open_match(1e5, std::nullopt);
    const sim::World hour = open_match(1e5, 60);
    EXPECT_NEAR(hour.state.fields.front().volume.barrels(), endless.state.fields.front().volume.barrels(), 0.01);
    EXPECT_NEAR(hour.state.fields.back().volume.barrels(), 4 * endless.state.fields.back().volume.barrels(), 0.01);
}

TEST(Match, PaysABountyOnWhatIsLiftedUnderAQuotaUpToWhatIsHeldBack) {
    // Each well could lift 10 bbl/s, and the usual price is $5.
    for (const auto& [rate, barrels] : {std::pair(3.0, 3.0), {8.0, 2.0}, {20.0, 0.0}}) {
        sim::World world = contested_world();
        sim::Stage stage = *world.stage;
        stage.setup.minutes = 30;
        stage.setup.rules.match = MatchRules{.quota_bounty = 0.5, .rigs_on_a_lease = 4};
        world.stage = std::make_shared<const sim::Stage>(std::move(stage));
        must(world, 0, command::OfferQuota{SiteId{1}, SiteId{2}, rate});
        must(world, 1, command::Answer{OfferId{1}, true});
        run(world, 10);
        EXPECT_NEAR(world.view(1).company.books.bounties, 10 * barrels * 5 * 0.5, 0.1) << rate;
    }
}

TEST(Maps, OfEverySizeHoldATownAndFourHomesteads) {
    for (const auto& [size, extent] : {std::pair(MapSize::small, 1536), {MapSize::large, 3072}}) {
        const Scenario scenario{.seed = 5, .rivals = 3, .minutes = 15, .map = size};
        game::Game game(load_setup(assets, scenario));
        game.hand_to_bot(ai::BotKind::expert);
        game.run_to(to_ticks(200));
        EXPECT_EQ(game.view().terrain.extent(), extent);
        for (const Company& company : game.world().state.companies) {
            EXPECT_GT(company.oil.sold, Oil{}) << company.name;
        }
        const Scenario shared = from_share_code(game.world().stage->setup.briefing.share_code);
        EXPECT_EQ(shared.map, size);
        EXPECT_EQ(shared.minutes, 15);
    }
}

} // namespace

} // namespace wildcatter::test
