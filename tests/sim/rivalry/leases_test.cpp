#include "support/rivalry.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

using testing::HasSubstr;

TEST(Leases, AreNeededForRigsButNotForSurveysOfVacantLand) {
    const sim::World world = shared_world({});
    const auto refusal = [&](const Command& command) { return quote(world.view(), command).refusal; };
    EXPECT_EQ(refusal(command::Drill{"cable", home_ground.x, home_ground.z}), "");
    EXPECT_EQ(refusal(command::Drill{"cable", rival_ground.x, rival_ground.z}), "Fenceline Oil holds parcel C2");
    EXPECT_THAT(refusal(command::Drill{"cable", 100, 1900}), HasSubstr("Lease parcel A5"));
    EXPECT_EQ(refusal(command::SinkProbe{"auger", 100, 1900}), "");
    EXPECT_THAT(refusal(command::SinkProbe{"auger", rival_ground.x, rival_ground.z}), HasSubstr("holds parcel"));
    EXPECT_EQ(refusal(command::Survey{"handcart", {home_ground, rival_ground}}), "");
    EXPECT_THAT(refusal(command::Bid{"F1", 500}), HasSubstr("A1 to E5"));
    EXPECT_THAT(quote(flat_world({}).view(), command::Bid{"A1", 500}).refusal, HasSubstr("no rivals"));
}

TEST(Auctions, GoToTheHighestLimitAtOneStepAboveTheNext) {
    sim::World world = shared_world({});
    const auto cash = [&](CompanyId company) { return world.state.companies[company].cash.dollars(); };
    EXPECT_EQ(quote(world.view(), command::Bid{"A1", 299}).refusal, "The bid must be at least $300");
    must(world, 0, command::Bid{"A1", 1000});
    const Auction& auction = world.state.county.auctions.at(0);
    EXPECT_EQ(auction.price.dollars(), 300);
    EXPECT_EQ(cash(0), 999'000);
    EXPECT_EQ(net_worth(world.view()).dollars(), 1e6);

    must(world, 1, command::Bid{"A1", 600});
    EXPECT_EQ(auction.leader, 0);
    EXPECT_EQ(auction.price.dollars(), 660);
    EXPECT_EQ(cash(1), 1e6);

    run(world, 59);
    must(world, 2, command::Bid{"A1", 5000});
    EXPECT_EQ(cash(0), 1e6);
    run(world, 7);
    EXPECT_FALSE(world.state.county.parcels[0].owner) << "a late bid puts off the hammer";
    run(world, 1);
    EXPECT_EQ(world.state.county.parcels[0].owner, 2);
    EXPECT_EQ(cash(2), 1e6 - 1100);
    EXPECT_EQ(world.state.companies[2].books.land, -1100);
    EXPECT_EQ(least_bid(world.view(2), 1).dollars(), 435);
}

TEST(Auctions, AreAnnouncedByTheLandOfficeAMinuteAheadAndLapseUnsold) {
    sim::World world = shared_world({});
    run(world, 150);
    EXPECT_EQ(world.state.county.auctions.at(0).closes, to_ticks(210));
    run(world, 60);
    EXPECT_TRUE(world.state.county.auctions.empty());
    EXPECT_EQ(std::ranges::count(world.state.county.parcels, std::optional<CompanyId>(), &Parcel::owner), 22);
}

TEST(Slanting, ReachesUnderANeighbourWhereTheLineMeetsTheField) {
    sim::World world = shared_world({{{lens({1000, 600}, 500)}, Oil::from(1e4), Oil::from(1e4), 8}});
    const command::Drill drill{.rig = "example", .x = 700, .z = 600, .toward = Place{1000, 600}, .depth = 500};
    EXPECT_EQ(quote(world.view(), drill).cost.dollars(), 500 + 500 * 0.6 * 0.6);
    must(world, drill);
    EXPECT_EQ(refund_for(world.view(), SiteId{1}).dollars(), 680);
    run(world, 5);
    // Through the centre, (0.6 d / 120)^2 + (d / 15)^2 = 2 ln 2.
    const Metres half = std::sqrt(2 * std::numbers::ln2 / (0.36 / (120 * 120) + 1.0 / (15 * 15)));
    const Well& well = player(world).wells.at(0);
    EXPECT_NEAR(well.layer.value().entry, 500 - half, 0.01);
    EXPECT_NEAR(well.layer.value().exit, 500 + half, 0.01);
    EXPECT_EQ(holder_at(world.view(), well.strike()), 1);
    EXPECT_GT(well.debit, 0);
}

TEST(Slanting, IsLimitedByTheRigAndPlannedFromTheNearestOwnLand) {
    const sim::World world = shared_world({});
    command::Drill drill{.rig = "cable", .x = 700, .z = 600, .toward = Place{900, 600}, .depth = 300};
    EXPECT_EQ(quote(world.view(), drill).refusal, "This rig drills only straight down");
    drill.rig = "rotary";
    EXPECT_EQ(quote(world.view(), drill).refusal, "Too far: at this depth it reaches 150 m sideways");
    drill.depth.reset();
    EXPECT_THAT(quote(world.view(), drill).refusal, HasSubstr("both"));

    const RigType& rotary = *find_id(world.catalogue().rigs, std::string("rotary"));
    const command::Drill planned = plan_bore(world.view(), rotary, {1000, 600}, 500).value();
    EXPECT_TRUE(quote(world.view(), planned).allowed());
    EXPECT_NEAR(planned.x, 800, 20);
    EXPECT_FALSE(plan_bore(world.view(), rotary, {1000, 600}, 300));
    EXPECT_FALSE(plan_bore(world.view(), rotary, home_ground, 300).value().toward);
}

} // namespace

} // namespace wildcatter::test
