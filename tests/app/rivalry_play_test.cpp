#include "support/player.hpp"
#include "support/rivalry.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

using testing::HasSubstr;

void hover_over(Player& player, Place place) {
    player.desk().camera.jump_to({{}, 900, 0, 0.9F});
    player.desk().camera.look_at(place);
    player.desk().camera.settle();
    player.frames();
}

TEST(Playing, ScansAParcelBidsForItAndDrillsThere) {
    const Scratch home;
    Player player(home, game::Game(load_setup(assets, {.seed = 7, .rivals = 1, .skill = Skill::easy})));
    const std::string parcel =
        plat_of(player.view()).name(plat_of(player.view()).parcel_at(player.view().terrain.camps[3]));
    player.click("Land");
    player.click("Parcel " + parcel);
    EXPECT_THAT(player.text(), HasSubstr("signs of oil"));
    player.click("Scan parcel");
    EXPECT_EQ(player.company().scans.size(), 1);
    player.click("Bid");
    EXPECT_THAT(player.text(), HasSubstr("You lead at $300"));
    player.application().match().game()->run_to(to_ticks(70));
    player.click("Rig");
    const Place seep = player.view().terrain.clearings[6];
    hover_over(player, seep + Place{0, 80});
    player.move(player.pixel_of(seep));
    EXPECT_THAT(player.text(),
                testing::ContainsRegex("9[0-9]% chance of oil, about [0-9]+ m down. Pays back in about"));
    player.click(player.pixel_of(seep));
    EXPECT_EQ(player.company().wells.size(), 1);
}

TEST(Playing, LosesPressureToANeighbourAndBuysItsWell) {
    const Scratch home;
    sim::World world = contested_world();
    world.state.companies[1].cash = {};
    Player player(home, game::Game(world));
    hover_over(player, {820, 640});
    player.click(player.pixel_of({770, 600}));
    EXPECT_THAT(player.text(), HasSubstr("10.0 \uE000/s more than you lift"));
    player.click("Answer them");
    player.click("Buy the well");
    player.wait(5);
    EXPECT_THAT(player.text(), HasSubstr("Fenceline Oil asks"));
    player.click("Accept");
    EXPECT_EQ(player.company().wells.size(), 2);
    player.click("Rivals");
    player.click("Who did what");
    EXPECT_THAT(player.text(), HasSubstr("You bought a well in C2 from Fenceline Oil"));
}

TEST(Playing, SlantsAWellIntoARivalsStrikeFromUnderground) {
    const Scratch home;
    sim::World world = shared_world({field_at(rival_ground, 500)});
    must(world, 1, command::Drill{"example", rival_ground.x, rival_ground.z});
    run(world, 5);
    world.state.companies[1].cash = {};
    Player player(home, game::Game(world));
    hover_over(player, {850, 600});
    player.click("Rig");
    player.click("Slant");
    player.wait(1.5);
    ASSERT_TRUE(player.desk().camera.is_underground());
    player.desk().camera.set_depth(560);
    player.wait(1.5);
    player.click(
        glm::ivec2(player.application().scene().camera.project({rival_ground.x, -510, rival_ground.z}).value()));
    player.click("Drill from nearest");
    player.wait(5);
    EXPECT_GT(player.company().wells.at(0).drained_by_others, 0);
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

TEST(Playing, RetiresSeesTheRevealAndWatchesTheReplay) {
    const Scratch home;
    game::Game game(load_setup(assets, {.seed = 7}));
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(200));
    Player player(home, game);
    player.click("Odds");
    EXPECT_FALSE(player.application().scene().odds.empty());
    EXPECT_EQ(player.application().scene().fields, nullptr);
    player.click("Menu");
    player.click("Retire");
    EXPECT_EQ(player.view().outcome, Outcome::playing);
    player.click("Retire");
    player.move({5, 700});
    player.wait(5);
    EXPECT_THAT(player.text(), HasSubstr("Your nearest miss"));
    EXPECT_EQ(player.application().scene().lift, 1);
    EXPECT_NE(player.application().scene().fields, nullptr);
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
    player.click("Watch replay");
    EXPECT_TRUE(player.desk().watching);
    EXPECT_EQ(player.application().scene().fields, nullptr);
}

TEST(OddsMap, CanBeDraggedAbout) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    player.click("Odds");
    const Place before = present::to_place(player.desk().camera.camera({1280, 720}).orbit().focus);
    Player::send_button({600, 300}, true);
    player.move({700, 350});
    player.wait(0.5);
    EXPECT_GT(distance(before, present::to_place(player.desk().camera.camera({1280, 720}).orbit().focus)), 20);
}

} // namespace

} // namespace wildcatter::test
