#include "support/careers.hpp"
#include "support/haulage.hpp"
#include "support/player.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"
#include "wildcatter/ui/canvas/focus.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wildcatter::test {
namespace {

void tap(Player& player, SDL_GameControllerButton button) {
    for (const std::uint32_t type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP}) {
        Player::send({.cbutton = {.type = type, .button = static_cast<std::uint8_t>(button)}});
    }
    player.settle();
}

void tilt(SDL_GameControllerAxis axis, float share) {
    Player::send({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                            .axis = static_cast<std::uint8_t>(axis),
                            .value = static_cast<std::int16_t>(32'767 * share)}});
}

glm::vec2 pointer_of(Player& player) {
    return player.application().canvas().mouse() * player.application().canvas().scale();
}

void tab_to(Player& player, const std::string& name) {
    for (int press = 0; press < 60; ++press) {
        const ui::Landmark* here = ui::control_under(player.application().canvas().landmarks(), pointer_of(player));
        if (here != nullptr && here->name == name) {
            return;
        }
        player.press(SDL_SCANCODE_TAB);
    }
    FAIL() << "Tab never reached " << name;
}

void enter(Player& player) {
    player.press(SDL_SCANCODE_RETURN);
    player.settle();
}

TEST(Keyboard, AloneStartsACareerAndDrillsWhereItPoints) {
    const Scratch home;
    Player player(home, std::nullopt, {1024, 600});
    player.press(SDL_SCANCODE_TAB);
    // Play the tutorial, Go on, Begin and Rig: each is where the pointer lands by itself.
    for (int screen = 0; screen < 4; ++screen) {
        enter(player);
    }
    ASSERT_EQ(player.desk().tools.tool(), present::Tool::rig);
    player.desk().camera.settle();
    const Place seep = player.view().terrain.clearings.front();
    for (int press = 0; press < 60 && glm::distance(pointer_of(player), glm::vec2(player.pixel_of(seep))) > 6;
         ++press) {
        const glm::vec2 way = glm::vec2(player.pixel_of(seep)) - pointer_of(player);
        const SDL_Scancode across = way.x > 0 ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT;
        const SDL_Scancode along = way.y > 0 ? SDL_SCANCODE_DOWN : SDL_SCANCODE_UP;
        const SDL_Scancode key = std::abs(way.y) > 4 ? along : across;
        Player::send_key(key, true);
        if (std::abs(key == along ? way.y : way.x) > 24) {
            player.frames(0.1);
        }
        Player::send_key(key, false);
        player.frames(0);
    }
    enter(player);
    ASSERT_EQ(player.company().wells.size(), 1);
    EXPECT_LT(distance(player.company().wells[0].plot.ground.place(), seep), 30);
}

TEST(Keyboard, AloneMovesASliderAndTypesInABoxAndLeavesIt) {
    const Scratch home;
    Player player(home, std::nullopt, {1024, 600});
    tab_to(player, "Settings");
    enter(player);
    tab_to(player, "Music");
    player.press(SDL_SCANCODE_LEFT);
    EXPECT_FLOAT_EQ(player.application().settings().volume.music, 0.45F);
    player.press(SDL_SCANCODE_ESCAPE);
    tab_to(player, "Career");
    enter(player);
    tab_to(player, "Company");
    enter(player);
    player.type("Keys Oil");
    tab_to(player, "Start a career");
    enter(player);
    ASSERT_NE(player.application().career(), nullptr);
    EXPECT_EQ(player.application().career()->state.firms[0].name, "Keys Oil");
}

TEST(Gamepad, AloneShopsInTownAndOpensTheMenu) {
    const Scratch home;
    Player player(home, career_at(3, Phase::town), {1024, 600});
    tap(player, SDL_CONTROLLER_BUTTON_A);
    EXPECT_THAT(player.text(), HasSubstr("After season 3")) << "the first press only shows the pointer";
    const auto steer_to = [&](const std::string& name) {
        for (int frame = 0; frame < 200 && !player.control(name).contains(pointer_of(player)); ++frame) {
            const glm::vec2 way = glm::normalize(player.control(name).centre() - pointer_of(player));
            tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.8F * way.x);
            tilt(SDL_CONTROLLER_AXIS_LEFTY, 0.8F * way.y);
            player.application().frame(0.05);
        }
        tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
        tilt(SDL_CONTROLLER_AXIS_LEFTY, 0);
    };
    steer_to("Workshop");
    tap(player, SDL_CONTROLLER_BUTTON_A);
    steer_to("Buy governor");
    tap(player, SDL_CONTROLLER_BUTTON_A);
    EXPECT_TRUE(player.application().career()->state.firms[0].has("governor"));
    tap(player, SDL_CONTROLLER_BUTTON_B);
    tap(player, SDL_CONTROLLER_BUTTON_B);
    ASSERT_EQ(player.application().screen(), ui::Screen::pause);
    tap(player, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    const glm::vec2 before = pointer_of(player);
    tap(player, SDL_CONTROLLER_BUTTON_DPAD_UP);
    EXPECT_LT(pointer_of(player).y, before.y);
}

TEST(Gamepad, AloneMovesTheViewAndPauses) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()), {1024, 600});
    const Viewpoint before = player.desk().camera.viewpoint();
    tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1);
    Player::send({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}});
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    player.wait(0.5);
    tap(player, SDL_CONTROLLER_BUTTON_Y);
    const Viewpoint after = player.desk().camera.viewpoint();
    EXPECT_GT(distance(after.focus.place(), before.focus.place()), 100);
    EXPECT_GT(after.yaw, before.yaw + 0.3);
    EXPECT_LT(after.distance, 0.8 * before.distance);
    EXPECT_TRUE(player.desk().clock.paused);
    EXPECT_EQ(present::camera_lesson(player.desk().knacks), "");
}

TEST(Mouse, AloneDrivesATruck) {
    const Scratch home;
    sim::World world = standard_seven();
    Player player(home, game::Game(world));
    player.click("Trucks");
    player.click("Drive " + present::truck_name(world.view(), first_truck(world)));
    Player::send_button({768, 300}, true);
    player.frames();
    EXPECT_EQ(player.view().transport.wheel->throttle, 1);
    EXPECT_EQ(player.view().transport.wheel->turn, 0.5);
    Player::send_button({768, 300}, false);
    player.frames();
    EXPECT_EQ(player.view().transport.wheel->throttle, 0);
}

} // namespace
} // namespace wildcatter::test
