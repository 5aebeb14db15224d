#include "support/haulage.hpp"
#include "support/player.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

using Files = std::map<io::Path, std::string>;

Files saves_in(const Scratch& home) {
    Files files;
    std::error_code none_yet;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home / "saves", none_yet)) {
        if (entry.is_regular_file()) {
            files[entry.path()] = contents(entry.path());
        }
    }
    return files;
}

constexpr glm::ivec2 small_window{512, 300};

void autosave_after(Player& player, Seconds seconds) {
    player.application().match().game()->run_to(player.view().tick + to_ticks(seconds));
    player.application().autosave();
    player.settle();
}

void quit(Player& player) {
    Player::send({.type = SDL_QUIT});
    player.application().run();
}

TEST(OneGame, NeverReplacesAnothersAutosavesOrQuicksaveEvenOnTheSameLand) {
    const Scratch home;
    Player player(home, expert_game(50), small_window);
    player.press(SDL_SCANCODE_F5);
    autosave_after(player, 1);
    player.click("Menu");
    player.click("Restart");
    player.settle();
    const Files first = saves_in(home);
    player.press(SDL_SCANCODE_F9);
    EXPECT_THAT(player.text(), HasSubstr("There is no quicksave yet"));
    for (int turn = 0; turn < 5; ++turn) {
        autosave_after(player, 1);
        player.press(SDL_SCANCODE_F5);
    }
    player.settle();
    const Files both = saves_in(home);
    EXPECT_TRUE(std::ranges::includes(both, first));
    EXPECT_EQ(both.size(), first.size() + 4) << "three autosaves and a quicksave";

    player.click("Menu");
    player.click("Load");
    player.settle();
    player.click("Game 2");
    player.click("Load Quicksave");
    EXPECT_NEAR(to_seconds(player.view().tick), 50, 1);
}

TEST(Loading, TheOldestAutosaveOrAQuicksaveWritesNothing) {
    const Scratch home;
    Player player(home, expert_game(50), small_window);
    for (int turn = 0; turn < 3; ++turn) {
        autosave_after(player, 10);
    }
    player.press(SDL_SCANCODE_F5);
    player.settle();
    const Files before = saves_in(home);
    for (int turn = 0; turn < 3; ++turn) {
        player.wait(1);
        player.press(SDL_SCANCODE_F9);
    }
    const Listing oldest = game::SaveFolder(home.path()).saves().back();
    player.drop(oldest.path);
    EXPECT_NEAR(to_seconds(player.view().tick), 60, 1);
    EXPECT_TRUE(saves_in(home) == before);
    autosave_after(player, 1);
    EXPECT_TRUE(contents(oldest.path) == before.at(oldest.path)) << "nor does playing on from it replace it";
}

TEST(Saving, UnderAnotherGamesNameAsksFirstAndShowsBoth) {
    const Scratch home;
    const game::SaveFolder shelf(home.path());
    shelf.store("Player", game::Game(classic(99)).save());
    const Files before = saves_in(home);
    Player player(home, expert_game(50));
    const auto save_as_player = [&] {
        for (const char* step : {"Menu", "Save", "Name"}) {
            player.click(step);
        }
        player.type("Player");
        player.press(SDL_SCANCODE_RETURN);
        player.settle();
    };
    save_as_player();
    EXPECT_THAT(player.text(), AllOf(HasSubstr("Classic, map 99"), HasSubstr("Classic, map 7")));
    EXPECT_TRUE(saves_in(home) == before);
    player.click("Keep both");
    player.settle();
    EXPECT_EQ(shelf.find_save("Player 2").value().world, "Classic, seed 7");
    EXPECT_EQ(shelf.find_save("Player").value().world, "Classic, seed 99");
    save_as_player();
    player.click("Replace it");
    player.settle();
    EXPECT_EQ(shelf.find_save("Player").value().world, "Classic, seed 7");
    save_as_player();
    EXPECT_EQ(player.application().screen(), ui::Screen::none) << "a game replaces its own save unasked";
}

TEST(Quitting, SavesATruckAndContinueBringsBackThePauseAndTheCamera) {
    const Scratch home;
    glm::vec3 eye{};
    {
        Player player(home, game::Game(standard_seven()));
        for (const char* step : {"Fast", "Pause", "Trucks", "Buy Tanker"}) {
            player.click(step);
        }
        player.drag({600, 150}, {700, 200}, SDL_BUTTON_RIGHT);
        player.wheel({500, 150}, 3);
        player.desk().camera.settle();
        eye = player.application().scene().camera.eye();
        quit(player);
    }
    Player player(home, std::nullopt);
    player.click("Continue");
    EXPECT_EQ(count_trucks(player.view()), 2);
    EXPECT_TRUE(player.desk().clock.paused);
    EXPECT_EQ(player.desk().clock.speed, 1);
    EXPECT_LT(glm::distance(player.application().scene().camera.eye(), eye), 0.01);
}

TEST(Quitting, WhenTheSaveFailsKeepsTheGameOpenAndOffersAnotherTry) {
    const Scratch home;
    home.write("saves", "a file where the folder should be");
    // Each failure is also written to standard error, which here is as full as the disk.
    ASSERT_NE(std::freopen("/dev/full", "w", stderr), nullptr);
    ASSERT_EQ(std::setvbuf(stderr, nullptr, _IONBF, 0), 0);
    Player player(home, expert_game(50));
    for (const char* step : {"Menu", "Title menu", "Stay", "Quit", "Try again"}) {
        player.click(step);
    }
    EXPECT_EQ(player.application().screen(), ui::Screen::unsaved);
    EXPECT_THAT(player.text(), HasSubstr("cannot be made"));
    std::filesystem::remove(home / "saves");
    player.click("Try again");
    player.application().run();
    EXPECT_NEAR(game::SaveFolder(home.path()).saves().at(0).summary.played, 50, 1);
}

TEST(Leaving, UnsavedIsThePlayersOwnChoice) {
    const Scratch home;
    home.write("saves", "a file where the folder should be");
    Player player(home, expert_game(50));
    for (const char* step : {"Menu", "Restart", "Leave unsaved"}) {
        player.click(step);
    }
    EXPECT_EQ(player.application().screen(), ui::Screen::none);
    EXPECT_TRUE(player.company().wells.empty());
}

} // namespace

} // namespace wildcatter::test
