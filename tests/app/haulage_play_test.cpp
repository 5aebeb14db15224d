#include "support/haulage.hpp"
#include "support/player.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"

#include <glad/gl.h>

namespace wildcatter::test {

namespace {

TEST(Playing, StandardRulesFromTheFirstWellToAPipeline) {
    const Scratch home;
    sim::World world = standard_seven();
    player(world).cash = Money::from(9000);
    Player tycoon(home, game::Game(world), {1024, 600});
    tycoon.click("Rig");
    tycoon.click(tycoon.pixel_of(world.stage->terrain.clearings.back()));
    tycoon.click("Connect by road");
    tycoon.click("Fastest");
    tycoon.wait(10);
    tycoon.click("Sell");
    EXPECT_GT(tycoon.company().oil.sold, Oil{});
    EXPECT_LT(to_seconds(tycoon.view().tick), 120);

    tycoon.click("Haulage");
    tycoon.click("Pipeline to Town");
    EXPECT_EQ(tycoon.view().transport.pipes.size(), 1);
    tycoon.click("Trucks");
    tycoon.click("Buy Tanker");
    EXPECT_EQ(count_trucks(tycoon.view()), 2);
    tycoon.click("Sell Tanker 2");
    EXPECT_EQ(count_trucks(tycoon.view()), 1);
}

TEST(Playing, DrawsAndRemovesARoad) {
    const Scratch home;
    Player player(home, game::Game(standard_seven()));
    const Place camp = player.view().camp();
    const std::size_t streets = player.view().transport.roads.size();
    player.click("Road");
    player.click("Drawn");
    player.drag(player.pixel_of(camp + Place{-120, -110}), player.pixel_of(camp + Place{60, -120}));
    ASSERT_EQ(player.view().transport.roads.size(), streets + 1);
    player.click("Road");
    player.click("Remove");
    player.click(player.pixel_of(player.view().transport.roads.back().points[2]));
    EXPECT_EQ(player.view().transport.roads.size(), streets);
}

TEST(Playing, DrivesByKeysAndByGamepadWithACameraBehindAndASpotlightAtNight) {
    const Scratch home;
    sim::World world = standard_seven();
    run(world, 300);
    Player player(home, game::Game(world));
    player.click("Trucks");
    player.click("Drive " + present::truck_name(world.view(), first_truck(world)));
    const Vehicle& truck = *present::driven_truck(player.view());
    Player::send_key(SDL_SCANCODE_W, true);
    player.wait(0.5);
    EXPECT_GT(truck.speed, 10);
    Player::send_key(SDL_SCANCODE_W, false);

    Player::send({.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_LEFTX, .value = -16'000}});
    Player::send(
        {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT, .value = 32'767}});
    player.frames();
    EXPECT_EQ(player.view().transport.wheel->turn, -0.5);
    EXPECT_EQ(player.view().transport.wheel->throttle, -1);
    Player::send({.type = SDL_CONTROLLERDEVICEREMOVED});
    player.wait(3);

    present::Scene scene = player.application().scene();
    EXPECT_LT(dot(present::to_place(scene.camera.eye()) - truck.place, truck.facing), -100);
    const auto light_ahead = [&] {
        player.application().renderer().draw(scene, present::Quality::low);
        const glm::ivec2 pixel = player.pixel_of(truck.place + truck.facing * 30);
        return *player.application().picture().at(pixel.x, pixel.y);
    };
    const int lit = light_ahead();
    scene.spotlight.reset();
    EXPECT_GT(lit, light_ahead() + 25);
    EXPECT_EQ(glGetError(), GL_NO_ERROR);

    Player::send({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_B}});
    player.frames();
    EXPECT_FALSE(player.view().transport.wheel);
}

} // namespace

} // namespace wildcatter::test
