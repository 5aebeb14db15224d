#include "support/files.hpp"
#include "support/rivalry.hpp"
#include "wildcatter/game/playback.hpp"
#include "wildcatter/game/script.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

game::Game game_of(int players, const std::optional<Goal>& goal = std::nullopt) {
    return game::Game(load_setup(assets, {.seed = 7, .goal = goal, .rivals = 1, .players = players}));
}

VehicleId truck_of(const CompanyView& view) {
    return std::ranges::find_if(view.transport.vehicles,
                                [&](const Vehicle& vehicle) { return vehicle.is_truck_of(view.self); })
        ->id;
}

TEST(Seats, ThePlayersComeFirstAndTheRivalsFillWhatIsLeft) {
    const WorldSetup setup = load_setup(assets, {.players = 3});
    ASSERT_EQ(setup.rivalry.cast.size(), 3);
    EXPECT_EQ(setup.rivalry.cast[1].name, "Player 3");
    EXPECT_TRUE(setup.is_player(2));
    EXPECT_FALSE(setup.is_player(3));
    game::Game game(setup);
    game.run_to(to_ticks(20));
    EXPECT_TRUE(game.view(2).company.wells.empty());
    EXPECT_FALSE(game.view(3).company.wells.empty());
    EXPECT_THAT(game.submit(3, command::Borrow{1}).refusal, HasSubstr("No player runs company 3"));
}

TEST(Seats, EachPlayerDrivesAndIsOfferedContractsAndItAllReplays) {
    game::Game game = game_of(3);
    for (const CompanyId player : {0, 1, 2}) {
        game.hand_to_bot(player, ai::BotKind::expert);
    }
    game.run_to(to_ticks(420));
    for (const CompanyId player : {0, 1, 2}) {
        EXPECT_GT(game.view(player).company.books.contracts, 0) << player;
        ASSERT_TRUE(game.submit(player, command::TakeWheel{truck_of(game.view(player))}).allowed());
        ASSERT_TRUE(game.submit(player, command::Steer{0.25 * (player + 1), 0}).allowed());
    }
    ASSERT_TRUE(game.submit(1, command::LeaveWheel{}).allowed());
    game.run_to(to_ticks(421));
    const game::Game loaded(game::save_from(game::save_document(game.save())));
    EXPECT_EQ(loaded.view(0).wheel().value().throttle, 0.25);
    EXPECT_FALSE(loaded.view(1).wheel());
    EXPECT_EQ(loaded.view(2).wheel().value().throttle, 0.75);
    game::Playback playback(game::replay_from(game::replay_document(game.replay())));
    playback.seek(game.tick());
    EXPECT_EQ(playback.world().hash(), game.world().hash());
}

TEST(Seats, WhicheverPlayerReachesTheGoalWinsAndMayPlayOn) {
    for (const CompanyId winner : {0, 1}) {
        game::Game game = game_of(2, Goal{100});
        game.hand_to_bot(winner, ai::BotKind::seeps);
        game.run_to(to_ticks(300));
        ASSERT_TRUE(game.is_over());
        EXPECT_EQ(game.view(winner).outcome, Outcome::won);
        EXPECT_EQ(game.view(1 - winner).outcome, Outcome::lost);
        ASSERT_TRUE(game.submit(winner, command::PlayOn{}).allowed());
        EXPECT_EQ(game.view(1 - winner).outcome, Outcome::playing);
    }
}

TEST(Seats, APlayerWhoRetiresIsSoldUpAndTheGameEndsWithTheLast) {
    for (const CompanyId first : {0, 1}) {
        game::Game game = game_of(2);
        ASSERT_TRUE(game.submit(first, command::TakeWheel{truck_of(game.view(first))}).allowed());
        ASSERT_TRUE(game.submit(first, command::Retire{}).allowed());
        game.run_to(to_ticks(2));
        EXPECT_TRUE(game.view(first).company.standing.is_bankrupt);
        EXPECT_FALSE(game.is_over());
        EXPECT_EQ(sim::validate(game.world().stage->setup, game.world().state), std::nullopt);
        ASSERT_TRUE(game.submit(1 - first, command::Retire{}).allowed());
        EXPECT_TRUE(game.is_over());
    }
}

TEST(Seats, RunningOutOfTimeTogetherSellsNobodyUp) {
    game::Game game = game_of(2, Goal{1e6, 2});
    game.run_to(to_ticks(5));
    EXPECT_EQ(game.tick(), to_ticks(2));
    EXPECT_FALSE(game.view(0).company.standing.is_bankrupt || game.view(1).company.standing.is_bankrupt);
}

TEST(Seats, ACommandFileNamesThePlayerWhoGivesEachLine) {
    game::Game game = game_of(2);
    game::run_script(game,
                     game::parse_script("c", "{\"at\": 0, \"do\": \"borrow\", \"dollars\": 5, \"company\": "
                                             "1}\n{\"at\": 0, \"do\": \"borrow\", \"dollars\": 7}"),
                     1);
    EXPECT_EQ(game.view(0).company.debt.dollars(), 7);
    EXPECT_EQ(game.view(1).company.debt.dollars(), 5);
    EXPECT_THAT(complaint([] { game::parse_script("c", R"({"at": 0, "do": "retire", "company": 4})"); }),
                HasSubstr("c:1: company"));
}

TEST(Events, OfTheCountyNameNoCompanyAndAllOthersNameOne) {
    game::Game game = game_of(1);
    std::set<Event::Kind> heard_by_all;
    while (game.tick() < to_ticks(200)) {
        game.step();
        for (const Event& event : game.take_events()) {
            ASSERT_EQ(event.company == nobody, audience_of(event.kind) == Audience::everyone);
            if (is_heard_by(event, 0)) {
                heard_by_all.insert(event.kind);
            }
        }
    }
    EXPECT_TRUE(heard_by_all.contains(Event::Kind::bulletin) && heard_by_all.contains(Event::Kind::deed));
    EXPECT_FALSE(heard_by_all.contains(Event::Kind::sold)) << "only the rival has sold anything";
}

} // namespace

} // namespace wildcatter::test
