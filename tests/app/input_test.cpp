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
                   "-screen", "0", "1920x1080x24", nullptr);
            _exit(1);
        }
        close(pipe_ends[1]);
        const std::string number = contents("/dev/fd/" + std::to_string(pipe_ends[0]));
        close(pipe_ends[0]);
        ASSERT_FALSE(number.empty()) << "Xvfb did not start";
        SDL_setenv("DISPLAY", std::string(":").append(number, 0, number.find('\n')).c_str(), 1);
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
    }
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
    for (const auto& [layout, labels] : {std::pair("fr", "Z  Q  S  D"), std::pair("ru", "ц  ф  ы  в")}) {
        ASSERT_EQ(std::system((std::string("setxkbmap ") + layout).c_str()), 0);
        const Scratch home;
        Player player(home, game::Game(seed_seven()), {1280, 720}, false);
        player.press(SDL_SCANCODE_W);
        player.press(SDL_SCANCODE_R);
        EXPECT_EQ(player.desk().tools.tool(), present::Tool::rig);
        player.press(SDL_SCANCODE_F1);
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

} // namespace

} // namespace wildcatter::test
