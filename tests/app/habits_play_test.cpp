#include "support/geology.hpp"
#include "support/haulage.hpp"
#include "support/player.hpp"
#include "wildcatter/core/format.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

game::Game rich_and_alone() {
    return game::Game(load_setup(assets, {.seed = 7, .starting_cash = 50'000, .rivals = 0}));
}

void click_on_a_seep(Player& player) {
    const Place seep = player.view().seeps.at(player.company().wells.size());
    player.desk().camera.look_at(seep + Place{0, 60}, 700);
    player.desk().camera.settle();
    player.frames();
    player.click(player.pixel_of(seep));
}

TEST(Habits, BuildSeveralWithRoadsAndAreThereAtTheNextLaunch) {
    const Scratch home;
    {
        Player player(home, rich_and_alone());
        for (const char* control : {"Rig", "Build several", "With a road"}) {
            player.click(control);
        }
        click_on_a_seep(player);
        EXPECT_EQ(player.desk().selected, std::nullopt) << "no inspector covers the next site";
        click_on_a_seep(player);
        ASSERT_EQ(player.company().wells.size(), 2);
        player.desk().clock.speed = 2;
        player.wait(8);
        for (const Well& well : player.company().wells) {
            EXPECT_TRUE(well.is_producer());
            EXPECT_FALSE(is_cut_off(player.view(), well));
        }
        player.settle();
    }
    Player player(home, rich_and_alone());
    EXPECT_TRUE(player.desk().tools.repeats);
    EXPECT_TRUE(player.desk().tools.lays_roads);
}

TEST(Habits, ARoadThatAnotherHasMadeNeedlessIsNoFault) {
    const Scratch home;
    Player player(home, rich_and_alone());
    player.click("Rig");
    click_on_a_seep(player);
    const SiteId well = player.company().wells.at(0).id;
    const auto complaints = [&] {
        return std::ranges::count(player.desk().alerts.showing(), present::Tone::bad, &present::Alert::tone);
    };
    player.desk().outbox = {command::Connect{well}, command::Connect{well}};
    player.frames();
    EXPECT_TRUE(store_of(player.view(), well)->gate);
    EXPECT_EQ(complaints(), 0);
    player.desk().outbox = {command::Connect{SiteId{9999}}};
    player.frames();
    EXPECT_EQ(complaints(), 1);
}

TEST(Habits, LookingAtDeeperOddsChoosesNoDearerRig) {
    const Scratch home;
    Player player(home, rich_and_alone());
    player.click("Odds");
    player.click(format_metres(player.view().catalogue.rigs[2].reach));
    EXPECT_EQ(player.desk().odds_tier(), 2);
    player.click("Rig");
    EXPECT_EQ(player.desk().tools.tier(), 0);
}

TEST(Habits, TheNextWellOverWaterOrUnderGasIsRunLikeTheLast) {
    for (const auto& [kind, control] :
         {std::pair(FieldKind::water_drive, "Go gently"), {FieldKind::gas_cap, "Burn gas"}}) {
        const Scratch home;
        sim::World world = geology_world(kind, 100'000);
        const SiteId first = sink_well(world, field_middle);
        Player player(home, game::Game(world));
        player.desk().selected = first;
        player.frames();
        player.click(control);
        const Well& old = player.company().wells.front();
        const Place site = field_middle + Place{60, 0};
        ASSERT_TRUE(player.desk().order(player.view(), command::Drill{player.view().type_of(old).id, site.x, site.z}));
        player.frames();
        player.desk().clock.speed = 2;
        for (int wait = 0; wait < 60 && !player.company().wells.back().is_producer(); ++wait) {
            player.wait(1);
        }
        player.wait(1);
        ASSERT_EQ(player.company().wells.size(), 2);
        EXPECT_EQ(player.company().wells.back().choke > 0, kind == FieldKind::water_drive);
        EXPECT_EQ(player.company().wells.back().burns_gas, kind == FieldKind::gas_cap);
    }
}

} // namespace

} // namespace wildcatter::test
