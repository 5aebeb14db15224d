#include "support/player.hpp"
#include "wildcatter/game/scores.hpp"

#include <regex>

namespace wildcatter::test {

namespace {

TEST(Keeping, SavesUnderATypedNameAndLoadsItFromTheTitle) {
    const Scratch home;
    Hash saved;
    {
        Player player(home, expert_game(100));
        player.click("Menu");
        player.click("Save");
        player.click("Name");
        player.type("../저장 100%s ##x");
        saved = player.application().match().world().hash();
        player.click("Save now");
        player.settle();
        EXPECT_THAT(player.text(), HasSubstr("Saved as ../저장 100%s ##x"));
    }
    const Listing listing = game::SaveFolder(home.path()).saves().at(0);
    EXPECT_EQ(game::Game(game::read_save(listing.path)).world().hash(), saved);
    EXPECT_EQ(io::decode_colour_png(listing.thumbnail).width, 256);

    Player player(home, std::nullopt);
    player.click("Load");
    player.settle();
    EXPECT_THAT(player.text(), HasSubstr("sold in 1:40"));
    player.click("Load ../저장 100%s ##x");
    EXPECT_EQ(player.application().screen(), ui::Screen::none);
    EXPECT_NEAR(to_seconds(player.view().tick), 100, 1);
}

TEST(Keeping, QuicksavesAndQuickloads) {
    const Scratch home;
    Player player(home, expert_game(100));
    player.press(SDL_SCANCODE_F9);
    EXPECT_THAT(player.text(), testing::HasSubstr("There is no quicksave yet."));
    player.press(SDL_SCANCODE_F5);
    player.wait(5);
    player.press(SDL_SCANCODE_F9);
    EXPECT_NEAR(to_seconds(player.view().tick), 100, 1);
}

TEST(Keeping, OnQuittingLeavesAnAutosaveAReplayAndAScore) {
    const Scratch home;
    Player player(home, expert_game(100));
    Player::send({.type = SDL_QUIT});
    player.application().run();
    const game::SaveFolder shelf(home.path());
    EXPECT_EQ(game::Game(game::read_save(shelf.saves().at(0).path)).world().hash(),
              player.application().match().world().hash());
    EXPECT_EQ(shelf.replays().at(0).summary.played, to_seconds(player.view().tick));
    EXPECT_EQ(game::read_scores(home / "scores.json").at(0).summary.score, player.company().oil.sold.barrels());
}

TEST(Keeping, AutosavesEveryTwoMinutes) {
    const Scratch home;
    Player player(home, expert_game(100), {320, 188});
    player.wait(121);
    player.settle();
    EXPECT_NEAR(game::SaveFolder(home.path()).saves().at(0).summary.played, 220, 1);
}

TEST(Keeping, ContinueNamesADamagedAutosaveAndOffersTheNewestGoodOne) {
    const Scratch home;
    const game::SaveFolder shelf(home.path());
    shelf.store("Autosave 1", expert_game(50).save());
    std::filesystem::last_write_time(shelf.path_of("Autosave 1"),
                                     std::chrono::file_clock::now() - std::chrono::hours(1));
    home.write("saves/Autosave 2.wcsave", contents(shelf.path_of("Autosave 1")).substr(0, 900));
    Player player(home, std::nullopt);
    EXPECT_THAT(player.text(), HasSubstr("Autosave 2 is damaged"));
    player.click("Continue");
    EXPECT_NEAR(to_seconds(player.view().tick), 50, 1);
}

TEST(Keeping, ABadFileOrAFailedSaveIsShownAndPlayGoesOn) {
    const Scratch home;
    home.write("saves", "a file where the folder should be");
    Player player(home, expert_game(100));
    player.press(SDL_SCANCODE_F5);
    player.settle();
    EXPECT_THAT(player.text(), AllOf(HasSubstr("Saving failed"), testing::Not(HasSubstr("Saved as"))));
    player.drop(home.write("bad.wcsave", "rubbish"));
    EXPECT_THAT(player.text(), HasSubstr("damaged"));
    player.wait(1);
    EXPECT_NEAR(to_seconds(player.view().tick), 101.2, 0.3);
}

TEST(Watching, SeeksAndPlaysOnFromThere) {
    const Scratch home;
    Player player(home, game::Playback(expert_game(400).replay()));
    player.click("Seek");
    EXPECT_NEAR(to_seconds(player.view().tick), 200, 2);
    player.press(SDL_SCANCODE_R);
    EXPECT_EQ(player.desk().tools.tool(), present::Tool::none);
    player.click("Play from here");
    player.click("Bank");
    player.click("Borrow");
    EXPECT_GT(player.company().debt, Money{});
}

TEST(NewGame, TakesItsOptionsAndADroppedHeightmap) {
    const Scratch home;
    Player player(home, std::nullopt);
    player.drop(home.write("words.png", "not an image at all, only some words"));
    EXPECT_THAT(player.text(), HasSubstr("not a PNG"));
    player.drop(assets / "icon.png");
    player.click("Company");
    player.type("=1+1 100%s ##x");
    player.click("Seed");
    player.type("12x");
    player.click("Start");
    EXPECT_THAT(player.text(), HasSubstr("The map number must be a whole number"));
    player.click("Seed");
    player.type("42");
    player.click("Oil richness", 0.99F);
    player.click("Start");

    const WorldSetup& setup = player.application().match().world().stage->setup;
    EXPECT_EQ(setup.company, "=1+1 100%s ##x");
    EXPECT_EQ(setup.seed, 42);
    EXPECT_EQ(setup.richness, 2);
    EXPECT_EQ(setup.heightmap.value_or(Heightmap{}).width, 256);
}

TEST(Settings, MissingOrEmptyGiveDefaultsWithANotice) {
    const Scratch home;
    for (const std::string& file : {home / "absent.toml", home.write("empty.toml", "")}) {
        const app::LoadedSettings loaded = app::read_settings(file);
        EXPECT_EQ(Hash{}.add(loaded.settings), Hash{}.add(present::Settings{}));
        EXPECT_THAT(loaded.notice, HasSubstr("defaults"));
    }
    EXPECT_EQ(app::read_settings(home.write("short.toml", "hints = false")).notice, "");
}

TEST(Settings, BrokenAreKeptAsideWithTheirLineAndKey) {
    const Scratch home;
    const std::vector<std::pair<std::string, std::string>> cases{{"\nui_scale = 1,25", ":2"},
                                                                 {"frame_cap = 0", ":1: frame_cap"},
                                                                 {"[keys]\nrig = \"Hyper\"", ":2: keys.rig"},
                                                                 {"[keys]\nsell = \"w\"", ":2: keys.sell"}};
    for (const auto& [text, place] : cases) {
        EXPECT_THAT(app::read_settings(home.write("settings.toml", text)).notice, HasSubstr("settings.toml" + place));
    }
    EXPECT_EQ(contents(home / "settings.toml.broken"), cases.front().first);
    EXPECT_EQ(contents(home / "settings.toml.broken-4"), cases.back().first);
}

TEST(Settings, ThatAreWrongTakeTheirDefaultsOneByOneAndTheOthersHold) {
    const Scratch home;
    const app::LoadedSettings loaded = app::read_settings(
        home.write("settings.toml", "frame_cap = 0\nhints = false\nalwais_day = true\n[volume]\nmusic = 7\nmaster = "
                                    "0.25\n[keys]\nrig = \"Hyper\"\nprobe = \"r\"\nsell = \"y\""));
    const present::Settings expected{.hints = false, .volume = {.master = 0.25}, .keys = {.sell = "Y"}};
    EXPECT_EQ(io::to_document(loaded.settings).text(), io::to_document(expected).text());
    EXPECT_THAT(loaded.notice, HasSubstr("5 settings take their defaults"));
}

TEST(Settings, AreMeasuredAgainOnAnotherRendererUnlessThePlayerChose) {
    const auto after_launch = [](const std::string& text) {
        const Scratch home;
        home.write("settings.toml", text);
        return app::Application({.data = build_folder,
                                 .folders = {{home.path(), home.path()}},
                                 .size = {{320, 188}},
                                 .offscreen = true,
                                 .silent = true},
                                game::Game(seed_seven()))
            .settings();
    };
    EXPECT_NE(after_launch("quality = 'high'\nmeasured_on = 'A card that has gone'").measured_on.value(),
              "A card that has gone");
    const present::Settings chosen = after_launch("quality = 'medium'");
    EXPECT_EQ(chosen.quality, present::Quality::medium);
    EXPECT_EQ(chosen.measured_on, std::nullopt);
}

TEST(NewGame, NeverShowsTheMapOfOtherChoices) {
    const Scratch home;
    Player player(home, std::nullopt);
    player.click("New game");
    player.settle();
    EXPECT_THAT(player.text(), testing::Not(HasSubstr("Drawing the map")));
    const glm::ivec2 another = player.control("Another").centre();
    Player::send_button(another, true);
    player.frames();
    Player::send_button(another, false);
    player.application().frame(0);
    player.application().frame(0);
    EXPECT_THAT(player.text(), HasSubstr("Drawing the map"));

    const Hash first = ui::land_of(load_scenario(assets, home.write("a.toml", "[tweaks]\nland.hill_height = 5")));
    EXPECT_NE(ui::land_of(load_scenario(assets, home.write("a.toml", "[tweaks]\nland.hill_height = 9"))), first);
    const Scenario pictured{.heightmap = home.write("a.png", "")};
    const Hash before = ui::land_of(pictured);
    std::filesystem::last_write_time(home / "a.png", std::chrono::file_clock::now() + std::chrono::hours(1));
    EXPECT_NE(ui::land_of(pictured), before);
}

TEST(Settings, OfTheFirstReleaseStillOpen) {
    const Scratch home;
    const app::LoadedSettings loaded =
        app::read_settings(home.write("settings.toml", contents(source_folder / "tests/fixtures/settings-v1.toml")));
    EXPECT_EQ(loaded.notice, "");
    EXPECT_EQ(loaded.settings.quality, present::Quality::low);
}

TEST(Settings, FirstLaunchMeasuresAndKeepsAPreset) {
    const Scratch home;
    app::Application application(
        {.data = build_folder, .folders = {{home.path(), home.path()}}, .size = {{640, 375}}, .offscreen = true},
        game::Game(seed_seven()));
    application.frame(0);
    application.finish_work();
    EXPECT_TRUE(application.settings().quality);
    EXPECT_EQ(app::read_settings(home / "settings.toml").settings.quality, application.settings().quality);
    EXPECT_EQ(present::quality_for(2), present::Quality::high);
    EXPECT_EQ(present::quality_for(25), present::Quality::low);
}

} // namespace

} // namespace wildcatter::test
