#include "support/player.hpp"
#include "support/worlds.hpp"
#include "wildcatter/game/scores.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

using testing::Not;

game::Game level(const std::string& name) {
    return game::Game(load_setup(assets, load_scenario(assets, name)));
}

TEST(Campaign, ALevelOpensOnItsBriefingAndShowsOnlyItsTools) {
    const Scratch home;
    Player player(home, level("high-country"));
    EXPECT_THAT(player.text(), AllOf(HasSubstr("There are no roads"), HasSubstr("Gold by")));
    EXPECT_EQ(player.view().tick, 0);
    player.click("Begin");
    player.click("More");
    EXPECT_THAT(player.text(),
                AllOf(HasSubstr("Radar"), Not(HasSubstr("Road")), Not(HasSubstr("Trucks")), Not(HasSubstr("Copter"))));
    player.desk().perform(player.view(), present::Action::road);
    EXPECT_EQ(player.desk().tools.tool(), present::Tool::none);

    player.click("Rig");
    player.click(player.pixel_of(player.view().terrain.clearings.front()));
    player.click("Pipeline to Town");
    EXPECT_EQ(player.view().transport.pipes.size(), 1);
}

TEST(Campaign, ADefeatSaysWhyAndOffersARetryOrToPlayOn) {
    const Scratch home;
    const std::string file =
        home.write("short.toml", "title = \"Short\"\nrivals = 0\ngoal = { sell_barrels = 9, within_seconds = 2 }");
    Player player(home, level(file));
    player.wait(3);
    EXPECT_THAT(player.text(), AllOf(HasSubstr("You lost"), HasSubstr("Time ran out")));
    player.click("Retry");
    EXPECT_LT(player.view().tick, 60);
    player.wait(3);
    player.click("Play on");
    player.wait(1);
    EXPECT_GT(player.view().tick, to_ticks(2.5));
    EXPECT_THAT(player.text(), AllOf(HasSubstr("Rig"), Not(HasSubstr("You lost"))));
    player.settle();
    EXPECT_TRUE(game::read_progress(home / "progress.json").wins.empty());
}

TEST(Campaign, ATelegramOutlastsOtherNews) {
    const Scratch home;
    Player player(home, level("the-crash"));
    player.click("Begin");
    player.wait(1.5);
    for (const Event::Kind news : {Event::Kind::town_grew, Event::Kind::milestone, Event::Kind::towed,
                                   Event::Kind::snuffed, Event::Kind::charge_wasted}) {
        player.desk().alerts.notice(player.view(), {news});
    }
    player.frames();
    EXPECT_THAT(player.text(), HasSubstr("The boom is on"));
    player.click("Got it");
    EXPECT_THAT(player.text(), Not(HasSubstr("The boom is on")));
}

TEST(Campaign, ListsThePlayersOwnScenariosWithTheirMistakes) {
    const Scratch home;
    home.write("scenarios/a.toml", "title = \"100%s ##x\"\nseed = 5\npalette = \"alpine\"\n");
    home.write("scenarios/b.TOML", "title = \"Broken\"\n\nrivls = 2\n");
    Player player(home, level("first-fortune"));
    player.click("Menu");
    for (const char* step : {"Title menu", "Campaign", "Your own", "b.TOML"}) {
        player.click(step);
    }
    EXPECT_THAT(player.text(), AllOf(HasSubstr("b.TOML:3"), HasSubstr("rivls")));
    player.click("100%s ##x");
    player.click("Play");
    EXPECT_EQ(player.view().briefing.palette, "alpine");
}

TEST(Campaign, GoesOnFromAWinEvenIfTheTutorialWasNeverOffered) {
    const Scratch home;
    game::write_progress(home / "progress.json", {.wins = {{"shallow-boom", Medal::silver, 1100}}});
    Player player(home, level("first-fortune"));
    for (const char* step : {"Menu", "Title menu", "Campaign", "Play"}) {
        player.click(step);
    }
    EXPECT_EQ(player.view().briefing.id, "blind-country");
}

TEST(Campaign, ADroppedScenarioOpensOnItsBriefing) {
    const Scratch home;
    home.write("mine.TOML", "title = \"Mine\"\nstory = \"A tale of oil.\"\n");
    Player player(home, level("first-fortune"));
    player.drop((home.path() / "mine.TOML").string());
    EXPECT_EQ(player.application().screen(), ui::Screen::briefing);
    EXPECT_THAT(player.text(), HasSubstr("A tale of oil."));
}

TEST(WellList, GivesEveryWellItsBestEnergyInOneClick) {
    const Scratch home;
    sim::World world = seed_seven();
    for (const Place seep : world.stage->terrain.clearings) {
        must(world, command::Drill{"cable", seep.x, seep.z});
    }
    for (int minute = 0; minute < 10; ++minute) {
        run(world, 60);
        must(world, command::Sell{player(world).oil.stored.barrels()});
    }
    Player owner(home, game::Game(world));
    owner.click("Wells");
    owner.click("Best for all");
    for (const Well& well : owner.company().wells) {
        EXPECT_NEAR(well.manual_energy, std::min(0.8, (3 - 0.8 * natural_pressure(well)) / 2.5), 0.01);
        EXPECT_GT(well.manual_energy, 0);
    }
}

TEST(ShareCode, CopiedFromOneGameStartsTheSameWorldInAnother) {
    const Scratch home;
    Player player(
        home, game::Game(load_setup(assets, {.seed = 31, .roughness = 1.35, .rivals = 1, .difficulty = Skill::hard})));
    const Hash world = player.application().match().world().stage->setup_hash;
    for (const char* step : {"Menu", "Copy share code", "Title menu", "New game", "Paste", "Start"}) {
        player.click(step);
    }
    player.click("Menu");
    EXPECT_THAT(player.text(), Not(HasSubstr("Copied")));
    EXPECT_EQ(player.application().match().world().stage->setup_hash, world);
}

TEST(Tips, AreShownOnceOverAllGames) {
    const Scratch home;
    for (const bool is_first : {true, false}) {
        game::Game game(load_setup(assets, {.seed = 7, .rivals = 1}));
        while (game.view().county.auctions.empty()) {
            game.step();
        }
        game.take_events();
        Player player(home, std::move(game));
        EXPECT_EQ(player.text().find("Scan it first") != std::string::npos, is_first);
        if (is_first) {
            player.click("Got it");
            EXPECT_THAT(player.text(), Not(HasSubstr("Scan it first")));
        }
        player.settle();
    }
}

TEST(Handbook, DrawsItsDiagramsFromTheGamesEquations) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    player.click("Help");
    player.click("Pressure");
    player.click("Time", 0);
    // 6 MPa, less 200 m of oil at 8.829 kPa a metre, is 4.23 MPa; times 0.8 that is over the rig's 3 bbl/s.
    EXPECT_THAT(player.text(), AllOf(HasSubstr("Spent on lifting 1.8 MPa"), HasSubstr("Flow 3.0 \uE000/s")));
    player.click("First pressure", 0);
    EXPECT_THAT(player.text(), HasSubstr("Flow 0.2 \uE000/s"));
    player.click("Burning");
    // 3.5 x (8 - 8.388) + 3.4 x 10 is over the diesel's 28 bbl/s.
    EXPECT_THAT(player.text(), HasSubstr("You keep 18.0 \uE000/s Gained per burned 2.8"));
    player.click("Market");
    // 7 x (1 + 0.2 x 2000 / 5000) ^ -5.
    EXPECT_THAT(player.text(), HasSubstr("Price after $4.76"));
}

TEST(Progress, ThatIsBrokenIsKeptAsideAndThatOfVersionOneOpens) {
    const Progress old = game::read_progress(source_folder / "tests/fixtures/progress-v1.json");
    EXPECT_EQ(old.wins.at(1).medal, Medal::silver);
    EXPECT_EQ(old.hints_seen, std::vector<std::string>{"odds"});
    const Scratch home;
    home.write("progress.json", "{\"format\": ");
    const Player player(home, game::Game(seed_seven()));
    EXPECT_EQ(contents(home / "progress.json.broken"), "{\"format\": ");
}

} // namespace

} // namespace wildcatter::test
