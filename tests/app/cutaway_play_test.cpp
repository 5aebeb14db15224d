#include "support/geology.hpp"
#include "support/player.hpp"
#include "support/rivalry.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

using testing::HasSubstr;

glm::ivec2 pixel_on_face(Player& player, Metres across, Metres depth) {
    const present::Section& section = player.desk().section.value();
    const present::Cut& cut = section.face.cut;
    return player.desk()
        .camera.camera(player.application().pixels())
        .project(cut.point_at(section.spot_of(cut.place_at(across), depth)))
        .value();
}

void come_to_rest(Player& player) {
    player.desk().camera.settle();
    player.frames();
}

TEST(Playing, CutsThroughAWellAndReadsWhoTakesItsOil) {
    const Scratch home;
    sim::World world = contested_world();
    run(world, 1000);
    Player player(home, game::Game(world));
    player.desk().selected = SiteId{1};
    player.frames();
    player.click("Small cut");
    come_to_rest(player);
    EXPECT_THAT(player.text(), HasSubstr("Field 1: 20% gone"));
    EXPECT_THAT(player.text(), HasSubstr("You took 10%"));
    EXPECT_THAT(player.text(), HasSubstr(player.view().rivals.name(1) + " took 10%"));

    const present::Cut cut = player.desk().camera.intended_cut();
    player.drag({400, 560}, {404, 500});
    const Place pushed = player.desk().camera.intended_cut().origin;
    EXPECT_LT(cut.in_front(pushed), -40);
    EXPECT_NEAR(cut.across(pushed), 0, 0.01);

    player.click("Below");
    player.wait(1);
    EXPECT_FALSE(player.desk().section);
}

TEST(Playing, AimsSlantsAndDeepensOnTheFace) {
    const Scratch home;
    sim::World world = geology_world(FieldKind::oil);
    sink_well(world, field_middle);
    Player player(home, game::Game(world));
    player.desk().selected = SiteId{1};
    player.press(SDL_SCANCODE_U);
    come_to_rest(player);
    player.move(pixel_on_face(player, 60, 300));
    EXPECT_THAT(player.text(), HasSubstr("Click to aim a rig here"));
    player.click(pixel_on_face(player, 60, 300));
    EXPECT_NEAR(player.desk().tools.aim().value().depth, 300, 1);
    player.click("Slant");
    come_to_rest(player);
    player.click(pixel_on_face(player, 200, 60));
    ASSERT_EQ(player.company().wells.size(), 2);
    const present::Cut cut = player.desk().camera.intended_cut();
    EXPECT_NEAR(cut.across(player.company().wells[1].plot.ground.place()), 200, 10);
    EXPECT_NEAR(cut.across(player.company().wells[1].place_at(300)), 60, 25);

    come_to_rest(player);
    player.click(pixel_on_face(player, 0, 150));
    player.click("Deeper on the face");
    EXPECT_TRUE(player.company().wells[0].seeking_below);
}

TEST(Playing, CutsAlongALineThatIsDrawnOnTheLand) {
    const Scratch home;
    Player player(home, game::Game(flat_world({})));
    player.click("Below");
    player.click("Along a line");
    player.wait(2);
    player.drag(player.pixel_of({900, 1000}), player.pixel_of({1100, 900}));
    const present::Cut cut = player.desk().camera.intended_cut();
    EXPECT_TRUE(player.desk().camera.is_cut());
    EXPECT_NEAR(cut.in_front({900, 1000}), 0, 8);
    EXPECT_NEAR(cut.in_front({1100, 900}), 0, 8);
    player.click("Whole map");
    EXPECT_TRUE(player.desk().camera.is_underground());
}

TEST(Playing, IsWarnedOfWaterGoesGentlyAndFloodsFromADryHole) {
    const Scratch home;
    sim::World world = geology_world(FieldKind::water_drive, 100'000);
    must(world, command::SetValve{sink_well(world, field_middle), true});
    const SiteId dry = sink_well(world, field_middle + Place{0, 200});
    Player player(home, game::Game(world));
    player.desk().selected = SiteId{1};
    player.frames();
    EXPECT_THAT(player.text(), HasSubstr("Drawing water"));
    player.click("Go gently");
    EXPECT_THAT(player.text(), HasSubstr("Going gently"));
    player.desk().selected = dry;
    player.frames();
    player.click("Pump water in");
    EXPECT_FALSE(player.company().wells[1].injector);
    player.click("Pump water in");
    EXPECT_THAT(player.text(), HasSubstr("Pumping water in"));
}

TEST(Playing, WatchesTheTimeLapseScrubsItAndSavesThePicture) {
    const Scratch home;
    sim::World world = contested_world();
    run(world, 95);
    must(world, command::Retire{});
    Player player(home, game::Game(world));
    player.wait(7);
    EXPECT_NEAR(player.desk().lapse.share(), 0.25, 0.03);
    player.click("Time-lapse", 0.8F);
    player.wait(1);
    EXPECT_NEAR(player.desk().lapse.share(), 0.8, 0.02);
    player.click("Save picture");
    player.settle();
    const std::vector<io::Path> pictures = io::list_files(home.path() / "pictures", ".png");
    ASSERT_EQ(pictures.size(), 1);
    EXPECT_EQ(io::decode_colour_png(io::read_file(pictures[0], 8 * io::mebibyte)).width, 1280);
    EXPECT_THAT(player.text(), HasSubstr("Saved as"));
}

} // namespace

} // namespace wildcatter::test
