#include "support/editing.hpp"
#include "support/editor/author.hpp"
#include "wildcatter/rules/setup/bundle.hpp"

namespace wildcatter::test {

namespace {

class Editing : public testing::Test {
protected:
    /// On a bare, flat map with a goal that a seep meets.
    void open(const std::string& more = "") {
        file = home.write("mine.toml",
                          "title = \"Mine\"\nseed = 7\nrivals = 0\nmap = \"small\"\ngoal = { sell_barrels = 100 }\n" +
                              more);
        reopen(file);
    }
    void reopen(const io::Path& path) {
        player.reset();
        player.emplace(home, game::Game(seed_seven()));
        player->application().edit(path);
        player->frames();
    }
    const Scenario& scenario() { return player->application().draft()->scenario; }
    void drag(Place from, Place to) {
        player->drag(player->pixel_of(from), player->pixel_of(to));
        catch_up(*player);
    }
    void press_with_control(SDL_Scancode key) {
        Player::send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .mod = KMOD_LCTRL}}});
        player->frames();
        catch_up(*player);
    }

    Scratch home;
    io::Path file;
    std::optional<Player> player;
};

TEST_F(Editing, SculptsTheLandOnScreenAndUndoesAndRedoesIt) {
    open();
    const Place spot{350, 1150};
    const Metres before = player->view().terrain.height(spot);
    press_in_form(*player, {"Page Terrain", "Hill"});
    drag(spot, spot + Place{200, 0});
    ASSERT_EQ(scenario().shapes.size(), 1);
    EXPECT_LT(distance(scenario().shapes[0].path.front(), spot), 10);
    EXPECT_GT(player->view().terrain.height(spot), before + 25);
    press_with_control(SDL_SCANCODE_Z);
    EXPECT_EQ(player->view().terrain.height(spot), before);
    press_in_form(*player, {"Redo", "Rub out"});
    EXPECT_GT(player->view().terrain.height(spot), before + 25);
    player->click(player->pixel_of(spot));
    EXPECT_THAT(scenario().shapes, testing::IsEmpty());
}

TEST_F(Editing, TakesARunOfLettersInOneFrameAndCountsThemAsLetters) {
    open();
    press_in_form(*player, {"title"});
    std::string typed;
    for (int letter = 0; letter < 32; ++letter) {
        Player::send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_Z, .sym = U'я'}}});
        Player::send({.text = {.type = SDL_TEXTINPUT, .text = "я"}});
        Player::send({.key = {.type = SDL_KEYUP, .keysym = {.scancode = SDL_SCANCODE_Z, .sym = U'я'}}});
        typed += "я";
    }
    player->application().frame(0);
    EXPECT_EQ(scenario().title, typed);
    player->type("a");
    EXPECT_EQ(scenario().title, typed);
    press_in_form(*player, {"Save"});
    EXPECT_EQ(load_scenario(assets, file.string()).title, typed);
}

TEST_F(Editing, PlacesAFieldInTheCutAndDragsItDeeper) {
    open();
    press_in_form(*player, {"Page Oil", "Add oil"});
    const ui::Rect cut = player->control("The cut");
    player->click(cut.at(0.25F, 0.5F));
    ASSERT_EQ(scenario().fields.size(), 1);
    const PlacedField first = scenario().fields[0];
    EXPECT_NEAR(first.at.x, 1536 / 4.0, 5);
    player->drag(cut.at(0.25F, 0.5F), cut.at(0.5F, 0.8F));
    catch_up(*player);
    EXPECT_NEAR(scenario().fields[0].at.x, 1536 / 2.0, 5);
    EXPECT_GT(scenario().fields[0].depth, first.depth + 200);
    EXPECT_EQ(player->application().match().world().state.fields.back().gaussians[0].centre.place(),
              scenario().fields[0].at);
    player->press(SDL_SCANCODE_DELETE);
    EXPECT_THAT(scenario().fields, testing::IsEmpty());
}

TEST_F(Editing, MovesTheCampAndLeavesTheTownWhereItWas) {
    open();
    press_in_form(*player, {"Page Places"});
    const std::vector<Place> buyers = player->view().terrain.buyers;
    drag(player->view().camp(), {350, 1100});
    EXPECT_LT(distance(player->view().camp(), {350, 1100}), 15);
    EXPECT_EQ(player->view().terrain.buyers, buyers);
}

TEST_F(Editing, ShowsAMistakeAtItsFieldAndWillNotPlayUntilItIsMended) {
    open("[[events]]\ntext = \"Hello\"\nafter = \"nothing\"\n");
    press_in_form(*player, {"Play", "Show mistake"});
    ASSERT_EQ(player->application().screen(), ui::Screen::editor);
    const ui::Rect said = player->find(ui::Landmark::Kind::text, "There is no event or answer called \"nothing\"");
    EXPECT_NEAR(said.y - player->control("events[0].after").bottom(), 10, 10);
    press_in_form(*player, {"events[0].after", "Option 0", "Play"});
    EXPECT_EQ(player->application().screen(), ui::Screen::briefing);
}

TEST_F(Editing, OpensAFileThatTheGameRefusesAndSaysWhyAtTheKey) {
    open("roughness = 9\n");
    press_in_form(*player, {"Show mistake"});
    EXPECT_THAT(player->text(), HasSubstr("from 0.25 to 2"));
    type_in_form(*player, "roughness", "150");
    EXPECT_FALSE(player->application().canvas().find_control("Show mistake"));
    EXPECT_EQ(scenario().roughness, 1.5);
}

TEST_F(Editing, MakesChecksAndWinsALevelWithAConditionalEventAndComesBack) {
    open();
    press_in_form(*player, {"Page Events", "Add conditional event", "Tick events[0].cash"});
    type_in_form(*player, "events[0].text", "Oil at last");
    press_in_form(*player, {"Run check"});
    EXPECT_THAT(player->text(), AllOf(HasSubstr("It can be won"), HasSubstr("Seeps alone win it")));
    press_in_form(*player, {"Use these times"});
    EXPECT_TRUE(scenario().goal->gold_seconds);
    EXPECT_THAT(player->text(), testing::Not(HasSubstr("You have changed")));

    press_in_form(*player, {"Play", "Begin"});
    game::Game& game = *player->application().match().game();
    game.hand_to_bot(ai::BotKind::expert);
    while (game.view().company.storyline.happenings.empty()) {
        game.step();
    }
    player->frames();
    player->desk().moments.skip();
    EXPECT_EQ(player->desk().telegram, "Oil at last");
    EXPECT_EQ(game.view().company.books.telegrams, 500);
    game.run_to(to_ticks(600));
    player->settle();
    EXPECT_THAT(player->text(), HasSubstr("You won!"));
    press_in_form(*player, {"Back to the editor"});
    EXPECT_EQ(player->application().screen(), ui::Screen::editor);
    EXPECT_EQ(scenario().events.size(), 1);
    EXPECT_FALSE(std::filesystem::exists(home / "saves")) << "a trial is not kept";
    EXPECT_FALSE(std::filesystem::exists(home / "scores.json"));
}

TEST_F(Editing, AsksBeforeLosingWorkAndHasItBackAfterAKill) {
    open();
    type_in_form(*player, "title", "Better");
    Player::send({.type = SDL_QUIT});
    player->frames();
    ASSERT_EQ(player->application().screen(), ui::Screen::unsaved_scenario);
    press_in_form(*player, {"Stay"});

    reopen({});
    EXPECT_EQ(scenario().title, "Better");
    EXPECT_THAT(contents(file), HasSubstr("Mine"));
    press_in_form(*player, {"Close the editor", "Leave unsaved"});
    EXPECT_EQ(player->application().screen(), ui::Screen::title);
    press_in_form(*player, {"Editor"});
    EXPECT_EQ(player->application().screen(), ui::Screen::new_scenario) << "what was given up is gone";
}

TEST_F(Editing, KeepsWorkFromACrashWhenAnotherFileIsOpened) {
    open();
    type_in_form(*player, "title", "Better");
    reopen(home / "other.toml");
    catch_up(*player);
    EXPECT_THAT(contents(home / "scenarios/Recovered level.toml"), HasSubstr("Better"));
}

TEST_F(Editing, SavesACopyOfAShippedLevelUnderItsTitleAsTextAndSharesIt) {
    reopen(build_folder / "assets/scenarios/shallow-boom.toml");
    type_in_form(*player, "title", "../a:b");
    player->drop(home.write("hills.pgm", "P5 2 2 255\n\x10\x40\x20\x30"));
    press_with_control(SDL_SCANCODE_S);
    EXPECT_EQ(load_scenario(assets, home / "scenarios/%2E.%2Fa%3Ab.toml").title, "../a:b");
    press_in_form(*player, {"Share"});
    const std::vector<float> heights = player->view().terrain.heights;

    const Scratch friends;
    player.reset();
    Player guest(friends, game::Game(seed_seven()));
    guest.drop(io::list_files(home / "to-share", bundle_extension).at(0).string());
    EXPECT_EQ(guest.view().briefing.title, "../a:b");
    EXPECT_TRUE(guest.view().terrain.heights == heights);
}

TEST(Playing, AnswersATelegramWithTheMouse) {
    const Scratch home;
    game::Game game(from_text(eventful_scenario));
    game.run_to(to_ticks(20));
    Player player(home, std::move(game));
    EXPECT_THAT(player.text(), AllOf(HasSubstr("The bank has an offer."), HasSubstr("+$700"),
                                     HasSubstr("Hold out until 10:00"), HasSubstr("Run 2 wells")));
    player.click("Answer 1");
    player.wait(6);
    EXPECT_THAT(player.text(), HasSubstr("The harbour is buying."));
}

} // namespace

} // namespace wildcatter::test
