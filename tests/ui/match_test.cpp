#include "support/match.hpp"
#include "support/player.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

using testing::HasSubstr;

TEST(MatchByMouse, FortyWellsTakeNoMoreClicksThanFour) {
    for (const int count : {4, 40}) {
        sim::World world = seed_seven();
        player(world).cash = Money::from(1e6);
        for (int well = 0; well < count; ++well) {
            const Place site = rig_site_near(world.view(), world.view().camp(), 600).value();
            must(world, command::Drill{"cable", site.x, site.z});
        }
        run(world, 6);
        const Scratch home;
        Player mouse(home, game::Game(world));
        mouse.click("Wells");
        mouse.click("Tick all");
        EXPECT_THAT(mouse.text(), HasSubstr(count == 4 ? "Upgrade $15k" : "Upgrade $150k"));
        mouse.click("Upgrade ticked");
        EXPECT_EQ(std::ranges::count(mouse.company().wells, 1U, [](const Well& well) { return well.plot.tier; }),
                  count);
        mouse.click("Shut ticked");
        EXPECT_FALSE(mouse.company().any_well([](const Well& well) { return well.open; }));
        mouse.click("Demolish ticked");
        EXPECT_EQ(mouse.company().wells.size(), count) << "it asks first";
        mouse.click("Demolish ticked");
        EXPECT_TRUE(mouse.company().wells.empty());
    }
}

TEST(MatchByMouse, ATakeoverCanBeFoughtFromItsCard) {
    sim::World world = open_match();
    buy_blocks(world, 1, 0, 6);
    const Scratch home;
    Player mouse(home, game::Game(world));
    EXPECT_THAT(mouse.text(), HasSubstr("Takeover!"));
    for (int block = 0; block < 3; ++block) {
        mouse.click("Buy one back");
    }
    EXPECT_FALSE(mouse.company().standing.takeover);
    EXPECT_THAT(mouse.text(), HasSubstr("lost the majority"));
}

TEST(MatchByMouse, TheClockSlowsForOnesOwnTakeoverOnly) {
    for (const CompanyId target : {0, 2}) {
        sim::World world = open_match();
        present::Desk desk(world.view().terrain);
        desk.clock.speed = 2;
        buy_blocks(world, 1, target, 6);
        for (const Event& event : world.events) {
            desk.notice(world.view(), event);
        }
        EXPECT_EQ(desk.clock.speed, target == 0 ? 0 : 2);
    }
}

TEST(MatchByMouse, AContractIsBidForAndItsOilKeptFromSale) {
    sim::World world = open_match();
    stock_yard(world, 0, 0, 1200);
    post_contract(world);
    const Scratch home;
    Player mouse(home, game::Game(world));
    mouse.click("Look at contract");
    mouse.click("Tender 1");
    mouse.wait(11);
    EXPECT_THAT(mouse.text(), HasSubstr("Yours at $8.50"));
    mouse.click("Sell");
    EXPECT_EQ(mouse.company().held[0].barrels(), 1000);
}

TEST(MatchByMouse, TheMenuOffersThirtyMinutesUnlessToldOtherwise) {
    const Scratch home;
    home.write(
        "progress.json",
        R"({"format": "wildcatter-progress", "version": 1, "wins": [], "tutorial_offered": true, "hints_seen": []})");
    Player mouse(home, std::nullopt);
    for (const char* step : {"New game", "Small map", "Start"}) {
        mouse.click(step);
        mouse.settle();
    }
    EXPECT_EQ(mouse.view().bell, to_ticks(1800));
    EXPECT_EQ(mouse.view().terrain.extent(), 1536);
}

} // namespace

} // namespace wildcatter::test
