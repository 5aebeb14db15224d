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

TEST(Habits, LookingAtDeeperOddsChoosesNoDearerRig) {
    const Scratch home;
    Player player(home, rich_and_alone());
    player.click("Odds");
    player.click(format_metres(player.view().catalogue.rigs[2].reach));
    EXPECT_EQ(player.desk().odds_tier(), 2);
    player.click("Rig");
    EXPECT_EQ(player.desk().tools.tier(), 0);
}

} // namespace

} // namespace wildcatter::test
