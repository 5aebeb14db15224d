#include "support/careers.hpp"
#include "support/player.hpp"
#include "support/worlds.hpp"
#include "wildcatter/game/scores.hpp"
#include "wildcatter/present/advice/tutorial.hpp"

#include <gmock/gmock.h>

#include <set>

namespace wildcatter::test {

namespace {

using present::Lesson;

/// Does what the arrow points at, with the mouse. Returns false when there is nothing to do but wait.
bool obey(Player& player, const present::Instruction& instruction) {
    const std::optional<glm::vec2> echo = player.application().match().hud.echo_mark;
    if (!instruction.control.empty()) {
        player.click(instruction.control);
    } else if (instruction.place) {
        player.move(player.pixel_of(*instruction.place));
        player.click(player.pixel_of(*instruction.place));
    } else if (!instruction.line.empty()) {
        player.drag(player.pixel_of(instruction.line.front()), player.pixel_of(instruction.line.back()));
    } else if (echo) {
        player.click(*echo * player.application().canvas().scale());
    } else {
        return false;
    }
    return true;
}

/// Follows the tutorial until it comes to a lesson or ends. Returns when each lesson began.
std::map<Lesson, Seconds> follow_tutorial(Player& player, std::optional<Lesson> until = std::nullopt) {
    std::map<Lesson, Seconds> began;
    for (int step = 0; step < 400 && player.view().outcome == Outcome::playing; ++step) {
        player.frames();
        player.desk().moments.skip();
        player.desk().camera.settle();
        player.frames();
        const present::Instruction instruction = present::next_instruction(player.view(), player.desk());
        began.try_emplace(instruction.lesson, to_seconds(player.view().tick));
        if (instruction.lesson == until || player.view().outcome != Outcome::playing) {
            break;
        }
        EXPECT_THAT(player.text(), HasSubstr(instruction.text));
        if (!obey(player, instruction) || instruction.lesson >= Lesson::energy) {
            // Waiting is done off screen, since drawing it would take most of the test's time.
            player.application().match().game()->run_to(player.view().tick +
                                                        to_ticks(instruction.lesson == Lesson::finish ? 20 : 4));
        }
    }
    return began;
}

TEST(Tutorial, IsTheFirstChallengeAndCanBeWonByFollowingItsArrows) {
    const Scratch home;
    Player player(home, std::nullopt, {1024, 600});
    player.click("Campaign");
    player.click("Play");
    const std::map<Lesson, Seconds> began = follow_tutorial(player);
    ASSERT_EQ(player.view().outcome, Outcome::won) << player.text();
    ASSERT_EQ(began.size(), 8) << "every lesson is given";
    EXPECT_LT(began.at(Lesson::road), 60) << "the strike";
    EXPECT_LT(began.at(Lesson::radar), 120) << "the first sale";
    EXPECT_LT(began.at(Lesson::probe), 180) << "the first scan is read";
    EXPECT_LT(began.at(Lesson::finish), 360) << "energy has answered the decline";
    player.settle();
    EXPECT_THAT(player.text(), HasSubstr("Gold medal"));
    const Progress progress = game::read_progress(home / "progress.json");
    EXPECT_TRUE(progress.tutorial_offered);
    EXPECT_EQ(progress.wins.at(0).id, "tutorial");

    player.click("Next level");
    player.click("Play");
    EXPECT_EQ(player.view().briefing.id, "shallow-boom");
}

TEST(Tutorial, IsOfferedOnFirstLaunchAndLeadsThroughTwoSeasonsOfACareer) {
    const Scratch home;
    {
        Player newcomer(home, std::nullopt, {1024, 600});
        newcomer.click("Play the tutorial");
        newcomer.settle();
        EXPECT_THAT(newcomer.text(), HasSubstr("Season 1 of 14"));
        EXPECT_TRUE(game::read_progress(home / "progress.json").tutorial_offered);
    }
    for (const int season : {1, 2}) {
        Player player(home, career_at(season, Phase::lease), {1024, 600});
        player.press(SDL_SCANCODE_ESCAPE);
        const std::map<Lesson, Seconds> began = follow_tutorial(player, Lesson::finish);
        EXPECT_EQ(began.contains(Lesson::probe), season == 2);
        EXPECT_LT(began.at(Lesson::finish), 200);
        EXPECT_EQ(std::ranges::count(player.company().wells, WellState::dry, &Well::state), 0);
        EXPECT_EQ(player.company().orders.size(), season == 1 ? 1 : 0);
        EXPECT_EQ(player.company().wells.size(), season == 1 ? 3 : 2);
        EXPECT_THAT(player.text(), testing::Not(HasSubstr("Skip tutorial")));
    }
}

TEST(Tutorial, SurvivesWasteStepsOutOfOrderAndASaveInTheMiddle) {
    const Scratch home;
    game::Game game(load_setup(assets, load_scenario(assets, "tutorial")));
    const Place camp = game.view().camp();
    ASSERT_TRUE(game.submit(command::SellTruck{
                                std::ranges::find_if(game.view().transport.vehicles,
                                                     [](const Vehicle& vehicle) { return vehicle.is_truck_of(0); })
                                    ->id})
                    .allowed());
    ASSERT_TRUE(game.submit(command::Survey{"handcart", {{1500, 300}, {1800, 300}}}).allowed());
    for (const double north : {-650, -750, -850}) {
        const Place site = rig_site_near(game.view(), camp + Place{-300, north}, 200).value_or(camp);
        ASSERT_TRUE(game.submit(command::Drill{"cable", site.x, site.z}).allowed());
    }
    game.run_to(to_ticks(80));
    ASSERT_EQ(std::ranges::count(game.view().company.wells, WellState::dry, &Well::state), 3);

    Player player(home, std::move(game), {1024, 600});
    player.click("Railway depot");
    follow_tutorial(player, Lesson::probe);
    player.press(SDL_SCANCODE_F5);
    player.settle();
    player.press(SDL_SCANCODE_F9);
    player.settle();
    ASSERT_EQ(player.desk().tools.tool(), present::Tool::none) << "the save was loaded";
    EXPECT_TRUE(follow_tutorial(player).contains(Lesson::energy));
    EXPECT_EQ(player.view().outcome, Outcome::won) << player.text();
}

TEST(Tutorial, CanBeSkippedAndIsThenNotOfferedAgain) {
    const Scratch home;
    {
        Player player(home, std::nullopt);
        player.click("Skip");
        player.settle();
    }
    Player player(home, std::nullopt);
    EXPECT_THAT(player.text(), testing::Not(HasSubstr("New to oil?")));
}

TEST(Tutorial, IsNotOfferedToAPlayerWhoHasWonALevel) {
    const Scratch home;
    game::write_progress(home / "progress.json", {.wins = {{"shallow-boom", Medal::silver, 1100}}});
    Player player(home, std::nullopt);
    EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("Challenges"), testing::Not(HasSubstr("New to oil?"))));
}

} // namespace

} // namespace wildcatter::test
