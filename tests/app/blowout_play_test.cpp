#include "support/earth.hpp"
#include "support/player.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

void look_down_on(Player& player, Place place) {
    player.desk().camera.jump_to({{}, 700, 0, 1.0F});
    player.desk().camera.look_at(place);
    player.desk().camera.settle();
    player.frames();
}

TEST(Playing, DamsAGusherCapsItAndSellsThePond) {
    const Scratch home;
    sim::World world = shaped_world(valley);
    const SiteId well = blow_out(world, open_country + Place{200, 0});
    must(world, command::SetValve{well, false});
    Player player(home, game::Game(world));
    player.click("Dam it");
    look_down_on(player, open_country + Place{300, 130});
    for (const Metres side : {-70, 70, -70, 70}) {
        player.drag(player.pixel_of(open_country + Place{270, side}), player.pixel_of(open_country + Place{330, 0}));
    }
    player.click("Cap the well");
    game::Game& game = *player.application().match().game();
    game.run_to(game.tick() + to_ticks(80));
    EXPECT_EQ(player.company().books.fines, 0);

    player.click("Sump");
    const Place pool = deepest_pool(player.view()).value();
    const Place shore = free_site_near(player.view(), pool, 70).value();
    // A step back from the shore, since a click lands only to the nearest pixel.
    player.click(player.pixel_of(shore + unit_step(shore - pool) * 4));
    ASSERT_EQ(player.company().tanks.size(), 1) << player.text();
    player.click("Connect by road");
    while (player.company().held.front() == Oil{} && game.tick() < to_ticks(700)) {
        game.run_to(game.tick() + to_ticks(20));
    }
    player.frames();
    player.click("Sell");
    EXPECT_GT(player.company().oil.sold.barrels(), 100) << player.text();
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

TEST(Playing, FliesByKeysAndGamepadAndSnuffsAFireFromTheAir) {
    const Scratch home;
    sim::World world = level_world();
    const Place site = helipad(world.view()).place() + Place{330, 0};
    blow_out(world, site);
    run(world, 2);
    must(world, command::Blast{site.x + 12, site.z});
    run(world, 1);
    Player pilot(home, game::Game(world));
    const Helicopter& helicopter = pilot.company().helicopter;
    pilot.click("Fly to the fire");
    Player::send_key(SDL_SCANCODE_W, true);
    for (int frame = 0; frame < 60 && helicopter.position.x < site.x - 170; ++frame) {
        pilot.wait(0.25);
    }
    Player::send_key(SDL_SCANCODE_W, false);
    EXPECT_LT(pilot.application().scene().camera.eye().x, helicopter.position.x - 50);
    ASSERT_TRUE(pilot.company().wells.front().gusher->burns);
    pilot.press(SDL_SCANCODE_F);
    pilot.wait(2.5);
    EXPECT_FALSE(pilot.company().wells.front().gusher->burns);

    Player::send({.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_LEFTX, .value = 32'767}});
    pilot.frames();
    EXPECT_EQ(helicopter.stick->turn, 1);
    pilot.click("Land");
    EXPECT_FALSE(helicopter.has_work());
    EXPECT_EQ(pilot.desk().sheet, present::Sheet::none) << "its scan must not hide the gusher";
}

TEST(Playing, SeesTheRiskBuysAPreventerAndOrdersFlightsWithTheMouse) {
    const Scratch home;
    Player player(home, game::Game(level_world()));
    look_down_on(player, open_country + Place{0, 60});
    player.click("Rig");
    player.move(player.pixel_of(open_country));
    EXPECT_THAT(player.text(), testing::HasSubstr("Blowout risk"));
    player.click("With preventer");
    player.click(player.pixel_of(open_country));
    EXPECT_TRUE(player.company().wells.at(0).preventer);
    EXPECT_THAT(player.text(), testing::HasSubstr("The bit is in"));

    player.click("Heli");
    player.drag(player.pixel_of(open_country + Place{-150, -40}), player.pixel_of(open_country + Place{150, -40}));
    EXPECT_GE(player.company().helicopter.route.size(), 2);
    player.click("Heli");
    player.click("Seismic");
    player.click(player.pixel_of(open_country + Place{60, 0}));
    EXPECT_EQ(player.company().helicopter.errands.at(0).use, ChargeUse::seismic);
}

} // namespace

} // namespace wildcatter::test
