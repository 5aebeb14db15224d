#include "support/files.hpp"
#include "support/worlds.hpp"
#include "wildcatter/game/playback.hpp"

#include <nlohmann/json.hpp>

namespace wildcatter::test {

namespace {

game::Playback played_out(game::Replay replay) {
    game::Playback playback(std::move(replay));
    while (!playback.finished()) {
        playback.step();
    }
    return playback;
}

TEST(Replay, RunTwiceInOneProcessEndsOnTheGamesOwnHash) {
    const Scratch scratch;
    game::Game game = expert_game(200);
    game::write_save(scratch / "autosave", game.save());
    game.run_to(to_ticks(400));
    EXPECT_EQ(game.world().hash(), expert_game(400).world().hash());

    game::write_replay(scratch / "replay", game.replay());
    for (int run = 0; run < 2; ++run) {
        const game::Playback playback = played_out(game::read_replay(scratch / "replay"));
        EXPECT_FALSE(playback.divergence());
        EXPECT_EQ(playback.world().hash(), game.world().hash());
    }
}

TEST(Replay, NamesTheFirstCheckedTickThatDiverges) {
    game::Replay replay = expert_game(200).replay();
    const auto sale = std::ranges::find_if(replay.commands, [](const game::RecordedCommand& recorded) {
        return std::holds_alternative<command::Sell>(recorded.command);
    });
    ASSERT_NE(sale, replay.commands.end());
    std::get<command::Sell>(sale->command).barrels /= 2;
    EXPECT_EQ(played_out(replay).divergence().value_or(game::Divergence{}).tick, (sale->tick / 60 + 1) * 60);
}

TEST(Replay, SeeksBothWaysAndCanBePlayedOn) {
    const game::Replay replay = expert_game(400).replay();
    EXPECT_EQ(replay.keyframes.size(), 4) << "the start, every three minutes, and the end";
    game::Playback playback(replay);
    for (const Seconds moment : {370.5, 20.5, 190.5}) {
        playback.seek(to_ticks(moment));
        EXPECT_EQ(playback.world().hash(), expert_game(moment).world().hash());
    }
    game::Game onward(playback.world());
    EXPECT_TRUE(onward.submit(command::Borrow{10}).allowed());
    onward.run_to(to_ticks(200));
    EXPECT_EQ(played_out(onward.replay()).world().hash(), onward.world().hash());
}

TEST(Replay, FromAnotherSimulationResynchronisesAtEachKeyframe) {
    game::Replay replay = expert_game(400).replay();
    replay.simulation = 0;
    // As if that simulation had had a calmer market.
    replay.setup.rules.markets[0].sigma = 0.5;
    game::Playback playback(replay);
    ASSERT_TRUE(playback.resynchronises());
    for (const game::Keyframe& keyframe : std::span(replay.keyframes).subspan(1)) {
        while (playback.world().state.tick < keyframe.state.tick) {
            playback.step();
        }
        EXPECT_EQ(game::first_difference(playback.world().state, keyframe.state), std::nullopt);
    }
    EXPECT_FALSE(playback.divergence());
}

TEST(Replay, HasEachKeyframeMigratedAsASave) {
    const io::Format saves{"wildcatter-save", {[](io::Document& save) {
                               save.json()["state"]["tick"] =
                                   save.json()["state"]["tick"].get<int>() + save.json()["setup"]["seed"].get<int>();
                           }}};
    io::Document document = game::replay_document(expert_game(1).replay());
    document.json()["version"] = 1;
    game::replay_format_for(saves).bring_up_to_date(document);
    EXPECT_EQ(document.json()["keyframes"][0]["state"]["tick"], 7);
    EXPECT_EQ(document.json()["keyframes"][1]["state"]["tick"], 67);
}

TEST(Replay, TakenOverAtAnyMomentKeepsWhatTheRivalsRemember) {
    game::Game game(load_setup(assets, {.rules = "classic", .seed = 7, .rivals = 2}));
    game.run_to(to_ticks(190));
    ASSERT_TRUE(game.submit(command::Borrow{10}).allowed());
    game.run_to(to_ticks(260));
    game::Replay replay = game::replay_from(game::replay_document(game.replay()));
    game::Playback playback(replay);
    playback.seek(to_ticks(215.3));
    game::Game onward = playback.take_over();
    onward.run_to(game.tick());
    EXPECT_EQ(onward.world().hash(), game.world().hash());
    EXPECT_EQ(Hash{}.add(onward.save().rivals), Hash{}.add(game.save().rivals));

    for (game::Keyframe& keyframe : replay.keyframes) {
        keyframe.rivals.clear();
    }
    const std::vector<Place> drilled = played_out(replay).take_over().save().rivals.at(0).drilled;
    EXPECT_EQ(drilled, game.save().rivals.at(0).drilled) << "an older replay still shows where they drilled";
    EXPECT_GE(drilled.size(), 2);
}

TEST(Replay, HoldsTheWorldsOwnHashForEverySecondWheneverItIsTaken) {
    game::Game game(load_setup(assets, {.seed = 7}));
    game.hand_to_bot(ai::BotKind::expert);
    std::vector<Hash> hashes;
    for (int second = 1; second <= 11; ++second) {
        game.run_to(to_ticks(second));
        hashes.push_back(game.world().hash());
        EXPECT_TRUE(std::ranges::equal(game.replay().checkpoints, hashes, {}, &game::Checkpoint::hash)) << second;
    }
}

} // namespace

} // namespace wildcatter::test
