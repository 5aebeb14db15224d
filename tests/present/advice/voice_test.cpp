#include "support/files.hpp"
#include "support/haulage.hpp"
#include "support/match.hpp"
#include "support/worlds.hpp"
#include "wildcatter/present/advice/alerts.hpp"
#include "wildcatter/present/advice/knacks.hpp"
#include "wildcatter/present/advice/moments.hpp"
#include "wildcatter/present/advice/tips.hpp"
#include "wildcatter/present/controls/desk.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wildcatter::test {
namespace {

using Happening = Event::Kind;

TEST(Voice, TellsTheGravestFirstAndTheRestInTurn) {
    const CompanyView view = seed_seven().view();
    present::Alerts alerts;
    for (const Happening kind : {Happening::town_grew, Happening::charge_wasted, Happening::overdrawn}) {
        alerts.notice(view, {kind});
    }
    alerts.say("No", present::Tone::plain);
    std::vector<std::string> told;
    for (int frame = 0; frame < 200 && !alerts.showing().empty(); ++frame) {
        if (told.empty() || told.back() != alerts.showing().front().text) {
            told.push_back(alerts.showing().front().text);
        }
        alerts.update(0.1F);
    }
    EXPECT_THAT(told,
                testing::ElementsAre("No", HasSubstr("credit limit"), HasSubstr("fly lower"), HasSubstr("has grown")));
    EXPECT_EQ(alerts.unread(), 0);
}

TEST(Voice, TellsOfAnOrderOnlyWhenItBeginsToSell) {
    sim::World world = seed_seven();
    present::Alerts alerts;
    std::vector<int> told_at;
    for (const int second : {0, 30, 60, 90, 200}) {
        world.state.tick = to_ticks(second);
        if (alerts.notice(world.view(), {Happening::order_filled})) {
            told_at.push_back(second);
        }
    }
    EXPECT_THAT(told_at, testing::ElementsAre(0, 200));
}

TEST(Voice, MergesLikeNewsAndLogsWhatGetsNoTurn) {
    const CompanyView view = seed_seven().view();
    present::Alerts alerts;
    for (const std::uint32_t site : {1, 2, 3}) {
        alerts.notice(view, {.kind = Happening::struck_oil, .site = SiteId{site}});
    }
    ASSERT_EQ(alerts.showing().size(), 1);
    EXPECT_EQ(alerts.showing().front().count, 3);
    EXPECT_EQ(alerts.showing().front().site, SiteId{3});
    for (const Happening kind :
         {Happening::overdrawn, Happening::rush_missed, Happening::storage_full, Happening::dry_hole}) {
        alerts.notice(view, {kind});
    }
    EXPECT_THAT(alerts.showing(), testing::Each(testing::Field(&present::Alert::tone, present::Tone::bad)));
    EXPECT_EQ(alerts.unread(), 1);
    ASSERT_EQ(alerts.log().size(), 5);
    EXPECT_EQ(alerts.log().back().count, 3);
}

TEST(Voice, TellsOfTenThousandDollarsOfOilAtTheDepotEvenUnderAnOrder) {
    sim::World world = open_match();
    const auto is_told_after = [&](Seconds seconds) {
        present::Alerts alerts;
        alerts.watch(world.view());
        world.state.tick += to_ticks(seconds);
        alerts.watch(world.view());
        return !alerts.showing().empty() && alerts.showing().front().buyer == 1;
    };
    world.state.markets[1].price = 10;
    stock_yard(world, 0, 1, 499);
    EXPECT_FALSE(is_told_after(20));
    stock_yard(world, 0, 1, 1);
    EXPECT_FALSE(is_told_after(5)) << "it may only be passing through";
    EXPECT_TRUE(is_told_after(20));
    must(world, command::PlaceOrder{50, 0, "railhead"});
    EXPECT_FALSE(is_told_after(20));
    stock_yard(world, 0, 1, 500);
    EXPECT_TRUE(is_told_after(20));
}

TEST(Knacks, SilenceTheirHintsAndTipsInLaterGames) {
    sim::World world = flat_world({field_at({1000, 1000}, 100)});
    must(world, command::SetValve{sink_well(world, {1000, 1000}), true});
    run(world, 2);
    must(world, command::Sell{1});
    must(world, command::Drill{"cable", 200, 300});
    const sim::World later = world;
    EXPECT_EQ(present::next_hint(later.view(), {}).control, "Radar");

    present::Desk desk(world.view().terrain);
    for (const double z : {900, 1100}) {
        must(world, command::Survey{"handcart", {{900, z}, {1100, z}}});
    }
    desk.cut_open(world.view());
    present::note_knacks(world.view(), desk);
    Progress progress;
    present::share_knacks(desk.knacks, progress);

    present::Desk next(later.view().terrain);
    const auto first_tip = [&](Progress known) {
        present::Tips tips;
        tips.update(later.view(), next, known, 1);
        return tips.showing() != nullptr ? tips.showing()->id : "";
    };
    present::share_knacks(next.knacks, progress);
    EXPECT_NE(present::next_hint(later.view(), next.knacks).control, "Radar");
    EXPECT_EQ(first_tip({}), "cutaway");
    EXPECT_NE(first_tip(progress), "cutaway");

    present::Tips tips;
    Progress fresh;
    tips.update(later.view(), next, fresh, 1);
    tips.update(later.view(), next, fresh, 0);
    ASSERT_NE(tips.showing(), nullptr);
    next.cut_open(later.view());
    tips.update(later.view(), next, fresh, 0);
    EXPECT_EQ(tips.showing(), nullptr) << "a tip that is overtaken while it waits its turn is dropped";
}

TEST(Voice, SaysThatALeaseIsFullOnlyWhileNoOtherHasRoom) {
    sim::World world = open_match();
    const auto is_told = [&] {
        const present::Desk desk(world.view().terrain);
        present::Tips tips;
        Progress progress;
        for (int turn = 0; turn < 100; ++turn) {
            tips.update(world.view(), desk, progress, present::Tips::lifetime);
        }
        return std::ranges::count(progress.hints_seen, "lease_room") > 0;
    };
    for (int rig = 0; rig < world.rules().match->rigs_on_a_lease; ++rig) {
        EXPECT_FALSE(is_told());
        const Place site = rig_site_near(world.view(), world.view().camp(), 200).value();
        must(world, command::Drill{world.catalogue().rigs.front().id, site.x, site.z});
    }
    EXPECT_TRUE(is_told());
    std::ranges::find(world.state.county.parcels, std::optional<CompanyId>(), &Parcel::owner)->owner = 0;
    EXPECT_FALSE(is_told());
}

TEST(Moments, AreTheFirstStrikeAndEachSaleThatDoublesTheLast) {
    sim::World world = flat_world({field_at({1000, 1000}, 100)});
    const Event strike{.kind = Happening::struck_oil, .site = sink_well(world, {1000, 1000})};
    present::Moments moments;
    EXPECT_TRUE(moments.notice(world.view(), strike));
    EXPECT_STREQ(moments.take_sound(), "fanfare");
    moments.update(3);
    EXPECT_EQ(moments.showing(), nullptr);
    EXPECT_FALSE(moments.notice(world.view(), strike));
    for (const auto& [revenue, is_staged] : {std::pair(999, false), {1000, true}, {1999, false}, {2000, true}}) {
        EXPECT_EQ(moments.notice(world.view(), {.kind = Happening::sold, .amount = 100, .revenue = 1.0 * revenue}),
                  is_staged)
            << revenue;
    }
    EXPECT_EQ(moments.showing()->figure, 2000);
}

TEST(Moments, AreAWonAuctionAndATakeoverForTheWinnerAlone) {
    sim::World world = open_match(1e7);
    const auto staged_within = [&](Seconds seconds) {
        std::array<present::Moments, 2> seats;
        for (Tick tick = 0; tick < to_ticks(seconds); ++tick) {
            world.events.clear();
            sim::step(world);
            for (const Event& event : world.events) {
                for (const CompanyId seat : {0, 1}) {
                    seats.at(seat).notice(world.view(seat), event);
                }
            }
        }
        EXPECT_EQ(seats[0].showing(), nullptr);
        return seats[1].showing() != nullptr ? seats[1].showing()->headline : "";
    };
    const auto vacant =
        std::ranges::find_if(world.state.county.parcels, [](const Parcel& parcel) { return !parcel.owner; });
    must(world, 1, command::Bid{plat_of(world.view()).name(vacant - world.state.county.parcels.begin()), 5e6});
    EXPECT_EQ(staged_within(90), "Sold, to you!");
    buy_blocks(world, 1, 2, majority);
    EXPECT_EQ(staged_within(120), "Takeover!");
}

} // namespace
} // namespace wildcatter::test
