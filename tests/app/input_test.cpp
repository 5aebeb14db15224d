#include "support/player.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace wildcatter::test {

namespace {

TEST(Input, OverAPanelNeverReachesTheWorld) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    player.click("Rig");
    const present::Orbit before = player.application().scene().camera.orbit();
    const glm::ivec2 on_goal_card{100, 70};
    player.click(on_goal_card);
    player.wheel(on_goal_card, 5);
    player.drag(on_goal_card, {640, 300});
    player.wait(1);
    EXPECT_TRUE(player.company().wells.empty());
    EXPECT_EQ(player.application().scene().camera.eye(), present::Camera(before, {1280, 720}).eye());

    player.wheel({640, 300}, 5);
    player.wait(1);
    EXPECT_LT(player.application().scene().camera.orbit().distance, 0.6 * before.distance);
}

TEST(Input, TypedIntoATextBoxIsNoHotkey) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    player.press(SDL_SCANCODE_ESCAPE);
    player.click("Save");
    player.click("Name");
    for (const SDL_Scancode key : {SDL_SCANCODE_R, SDL_SCANCODE_SPACE, SDL_SCANCODE_F1, SDL_SCANCODE_F11}) {
        player.press(key);
    }
    EXPECT_EQ(player.application().screen(), ui::Screen::save);
    EXPECT_EQ(player.application().settings().display, present::DisplayMode::windowed);
    EXPECT_EQ(player.desk().tools.tool(), present::Tool::none);
}

TEST(Input, OfTextIsOnOnlyWhileATextBoxHasTheKeyboard) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    player.click("Menu");
    player.click("Save");
    EXPECT_FALSE(SDL_IsTextInputActive());
    player.click("Name");
    EXPECT_TRUE(SDL_IsTextInputActive());
    player.type("ไทย😀");
    EXPECT_THAT(player.text(), HasSubstr("no typeface for that character"));
    player.click("Save now");
    player.settle();
    EXPECT_FALSE(SDL_IsTextInputActive());
    EXPECT_EQ(game::SaveFolder(home.path()).saves().at(0).name, "ไทย");
}

TEST(Input, OfADoubleClickStopsAtAButtonThatGoesAway) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    const auto double_click = [&](const std::string& name) {
        const glm::ivec2 pixel = player.control(name).centre();
        for (const std::uint8_t clicks : {1, 2}) {
            Player::send_button(pixel, true, SDL_BUTTON_LEFT, clicks);
            Player::send_button(pixel, false, SDL_BUTTON_LEFT, clicks);
        }
        player.frames();
    };
    player.click("Radar");
    player.click("Menu");
    double_click("Resume");
    EXPECT_EQ(player.application().screen(), ui::Screen::none);
    EXPECT_TRUE(player.desk().tools.path().empty());
    player.click("Bank");
    double_click("Borrow");
    EXPECT_NEAR(player.company().debt.dollars(), 2 * 400, 1) << "one that stays is pressed twice";
}

TEST(Input, OfATouchpadZoomsByFractionsOfANotch) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    const Metres before = player.desk().camera.viewpoint().distance;
    player.move({640, 300});
    Player::send({.wheel = {.type = SDL_MOUSEWHEEL, .y = 0, .preciseY = 0.5F}});
    player.frames();
    EXPECT_NEAR(player.desk().camera.viewpoint().distance, before * std::sqrt(0.85), 0.01);
}

TEST(Gamepad, WithAWornStickAtRestDoesNotSteer) {
    const app::Window window(glm::ivec2(160, 90), true);
    app::Gamepads pads;
    for (const auto& [push, turn] :
         {std::pair(0.244, 0.0), {-0.244, 0.0}, {0.31, 0.125}, {0.625, 0.625}, {-1.0, -1.0}}) {
        pads.take({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                             .axis = SDL_CONTROLLER_AXIS_LEFTX,
                             .value = static_cast<std::int16_t>(push * 32'767)}});
        EXPECT_EQ(pads.steering().turn, turn);
    }
}

TEST(FrameCap, FallsEvenlyOnTheDisplaysRefreshes) {
    for (const auto& [display, rate] :
         {std::pair(0, 60.0), {50, 60.0}, {60, 60.0}, {75, 75.0}, {120, 60.0}, {144, 72.0}, {165, 55.0}}) {
        const double frames_a_second = 1 / present::frame_period(60, display);
        EXPECT_GE(frames_a_second, rate - 1e-9) << display;
        EXPECT_LT(frames_a_second, 1.02 * rate) << display;
    }
}

TEST(Input, HeldWhenFocusIsLostIsReleased) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    Player::send_key(SDL_SCANCODE_Q, true);
    player.wait(1);
    EXPECT_FALSE(player.desk().camera.is_still());
    Player::send_window(SDL_WINDOWEVENT_FOCUS_LOST);
    player.wait(2);
    EXPECT_TRUE(player.desk().camera.is_still());
}

TEST(Time, DoesNotJumpAfterTheProcessWasStopped) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    const Tick before = player.view().tick;
    player.application().frame(60);
    EXPECT_EQ(player.view().tick - before, 15);
}

TEST(Idling, BeginsWhenMinimisedOrPausedAndStill) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    player.wait(10);
    EXPECT_FALSE(player.application().is_idle());
    Player::send_window(SDL_WINDOWEVENT_MINIMIZED);
    player.frames();
    EXPECT_TRUE(player.application().is_idle());
    Player::send_window(SDL_WINDOWEVENT_RESTORED);
    player.press(SDL_SCANCODE_SPACE);
    EXPECT_FALSE(player.application().is_idle());
    player.wait(5);
    EXPECT_TRUE(player.application().is_idle());
}

TEST(Sound, IsNotNeededToPlay) {
    SDL_setenv("SDL_AUDIODRIVER", "no such driver", 1);
    audio::Speaker speaker(assets / "sounds.toml");
    speaker.open();
    EXPECT_FALSE(speaker.is_open());
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    player.click("Rig");
    EXPECT_EQ(player.desk().tools.tool(), present::Tool::rig);
}

TEST(Keys, AreReboundWithTheMouseAndKept) {
    const Scratch home;
    {
        Player player(home, game::Game(seed_seven()));
        player.click("Menu");
        player.click("Settings");
        player.click("Always day");
        player.click("Keys");
        player.click("Rig");
        player.press(SDL_SCANCODE_T);
        player.settle();
    }
    Player player(home, game::Game(seed_seven()));
    EXPECT_TRUE(player.application().settings().always_day);
    player.press(SDL_SCANCODE_T);
    EXPECT_EQ(player.desk().tools.tool(), present::Tool::rig);
    player.press(SDL_SCANCODE_R);
    EXPECT_EQ(player.desk().tools.tool(), present::Tool::tank) << "the two swap keys";
}

/// An X server of the test's own, for what the offscreen driver lacks: keyboard layouts and resizing.
class OnADesktop : public testing::Test {
protected:
    void SetUp() override {
        std::array<int, 2> pipe_ends{};
        ASSERT_EQ(pipe(pipe_ends.data()), 0);
        server_ = fork();
        if (server_ == 0) {
            execlp("Xvfb", "Xvfb", "-displayfd", std::to_string(pipe_ends[1]).c_str(), "-nolisten", "tcp", "-noreset",
                   "-screen", "0", screen_size(), nullptr);
            _exit(1);
        }
        close(pipe_ends[1]);
        const std::string number = contents("/dev/fd/" + std::to_string(pipe_ends[0]));
        close(pipe_ends[0]);
        ASSERT_FALSE(number.empty()) << "Xvfb did not start";
        SDL_setenv("DISPLAY", std::string(":").append(number, 0, number.find('\n')).c_str(), 1);
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
    }
    virtual const char* screen_size() const { return "1920x1080x24"; }

    void TearDown() override {
        if (server_ > 0) {
            kill(server_, SIGTERM);
            waitpid(server_, nullptr, 0);
        }
    }

private:
    pid_t server_ = 0;
};

TEST_F(OnADesktop, KeysBindByPositionAndAreLabelledByLayout) {
    for (const auto& [layout, labels] : {std::pair("fr", "Z Q S D"), std::pair("ru", "ц ф ы в")}) {
        ASSERT_EQ(std::system((std::string("setxkbmap ") + layout).c_str()), 0);
        const Scratch home;
        Player player(home, game::Game(seed_seven()), {1280, 720}, false);
        player.press(SDL_SCANCODE_W);
        player.press(SDL_SCANCODE_R);
        EXPECT_EQ(player.desk().tools.tool(), present::Tool::rig);
        player.press(SDL_SCANCODE_F1);
        player.click("Controls");
        EXPECT_THAT(player.text(), HasSubstr(labels));
    }
}

TEST_F(OnADesktop, ClicksLandWhereTheyPointAfterResizing) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()), {1024, 600}, false);
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), 1920, 1080);
    player.settle();
    ASSERT_EQ(player.application().pixels(), glm::ivec2(1920, 1080));
    const Place wanted = player.view().terrain.clearings.front();
    player.click("Tank");
    player.click(player.pixel_of(wanted));
    EXPECT_LT(distance(player.company().tanks.at(0).plot.ground.place(), wanted), 2);
}

class OnALaptop : public OnADesktop {
protected:
    const char* screen_size() const override { return "1366x768x24"; }

    /// Launches, lets `meddle` at the window, quits, and returns where the window was when it opened.
    static glm::ivec4 launch(const Scratch& home, const std::function<void(SDL_Window*)>& meddle) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
        app::Application application({.data = build_folder,
                                      .folders = {{home.path(), home.path()}},
                                      .quality = present::Quality::low,
                                      .silent = true},
                                     game::Game(seed_seven()));
        SDL_Window* window = SDL_GL_GetCurrentWindow();
        glm::ivec4 place{};
        SDL_GetWindowPosition(window, &place.x, &place.y);
        SDL_GetWindowSize(window, &place.z, &place.w);
        meddle(window);
        Player::send({.type = SDL_QUIT});
        application.run();
        return place;
    }
};

TEST_F(OnALaptop, TheWindowFitsAndKeepsItsSizeAndPlace) {
    const Scratch home;
    const glm::ivec4 first = launch(home, [](SDL_Window* window) {
        SDL_SetWindowSize(window, 1100, 640);
        SDL_SetWindowPosition(window, 30, 50);
    });
    EXPECT_LE(first.x + first.z, 1366);
    EXPECT_LE(first.y + first.w, 768);
    EXPECT_EQ(launch(home, [](SDL_Window*) {}), glm::ivec4(30, 50, 1100, 640));
    home.write("settings.toml", "window = { x = 2500, y = 900, width = 1900, height = 600 }");
    EXPECT_EQ(launch(home, [](SDL_Window*) {}), glm::ivec4(0, 168, 1366, 600)) << "the large screen has been unplugged";
}

} // namespace

} // namespace wildcatter::test
