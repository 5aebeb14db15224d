#include "support/files.hpp"
#include "support/worlds.hpp"
#include "wildcatter/game/save_folder.hpp"
#include "wildcatter/game/scores.hpp"
#include "wildcatter/io/codec.hpp"

namespace wildcatter::test {

namespace {

void backdate(const io::Path& file, int hours) {
    std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - std::chrono::hours(hours));
}

TEST(SaveFolder, ListsAndOverwritesAnyNameInsideItsFolder) {
    const Scratch scratch;
    const game::SaveFolder shelf(scratch / "저장 Zoë");
    const std::vector<std::string> names{"저장 Zoë",
                                         "a:b",
                                         "../x",
                                         "..",
                                         "a/b",
                                         "a%2Fb",
                                         "100%s",
                                         ".hidden",
                                         "x.wcsave",
                                         "con",
                                         "NUL.1",
                                         "last.",
                                         std::string(max_save_name_bytes, '/')};
    for (const Seconds played : {1.0, 2.0}) {
        for (const std::string& name : names) {
            shelf.store(name, expert_game(played).save());
        }
    }
    std::vector<std::string> listed;
    for (const Listing& listing : shelf.saves()) {
        listed.push_back(listing.name);
        EXPECT_EQ(listing.path.parent_path(), scratch / "저장 Zoë/saves");
        EXPECT_EQ(listing.summary.played, 2);
        EXPECT_FALSE(io::is_reserved_name(listing.path.filename().string()));
    }
    EXPECT_THAT(listed, testing::UnorderedElementsAreArray(names));
}

/// Of one game's files, newest first: how long each had been played.
std::vector<Seconds> times_of(const std::vector<Listing>& listings, std::uint64_t game) {
    std::vector<Seconds> times;
    for (const Listing& listing : listings) {
        if (listing.game == GameId{game}) {
            times.push_back(listing.summary.played);
        }
    }
    return times;
}

/// Two files written in a row may get the same time, so each is dated before the next is written.
void age_everything(const Scratch& scratch) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path())) {
        if (entry.is_regular_file()) {
            backdate(entry.path(), 1);
        }
    }
}

TEST(SaveFolder, RotatesThreeAutosavesOfEachGameAndNamesADamagedOne) {
    const Scratch scratch;
    const game::SaveFolder shelf(scratch.path());
    shelf.store_autosave({1}, expert_game(9).save());
    shelf.store_quicksave({1}, expert_game(8).save());
    for (int turn = 1; turn <= 5; ++turn) {
        age_everything(scratch);
        shelf.store_autosave({2}, expert_game(turn).save());
    }
    std::vector<Listing> saves = shelf.saves();
    EXPECT_THAT(times_of(saves, 1), testing::UnorderedElementsAre(8, 9));
    ASSERT_THAT(times_of(saves, 2), testing::ElementsAre(5, 4, 3));
    EXPECT_EQ(shelf.find_quicksave(GameId{1}), shelf.quicksave_path({1}));
    EXPECT_EQ(shelf.find_quicksave(GameId{2}), std::nullopt);

    age_everything(scratch);
    shelf.store_autosave({2}, expert_game(6).save(), saves[2].path);
    saves = shelf.saves();
    EXPECT_THAT(times_of(saves, 2), testing::ElementsAre(6, 5, 3)) << "the one that was loaded is spared";
    std::filesystem::resize_file(saves[0].path, 500);
    saves = shelf.saves();
    EXPECT_THAT(saves[0].fault, HasSubstr("damaged"));
    EXPECT_EQ(saves[0].game, GameId{2});
    EXPECT_EQ(saves[1].fault, "");
}

TEST(SaveFolder, ThinsOldGamesButNeverDropsTheNewestThatIsWhole) {
    const Scratch scratch;
    const game::SaveFolder shelf(scratch.path());
    for (const std::uint64_t game : {1, 2}) {
        for (int turn = 1; turn <= 4; ++turn) {
            shelf.store_autosave({game}, expert_game(turn).save());
            shelf.store_recording({game}, std::string(game::recording_prefix) + std::to_string(turn),
                                  expert_game(turn).replay());
            age_everything(scratch);
        }
    }
    EXPECT_THAT(times_of(shelf.replays(), 1), testing::ElementsAre(4, 3, 2));
    std::filesystem::resize_file(shelf.saves().front().path, 500);
    age_everything(scratch);
    const game::Game other = expert_game(0);
    for (std::uint64_t game = 3; game < 3 + game::SaveFolder::recent_games; ++game) {
        shelf.store_autosave({game}, other.save());
        shelf.store_recording({game}, std::string(game::recording_prefix), other.replay());
    }
    EXPECT_THAT(times_of(shelf.saves(), 1), testing::ElementsAre(4));
    EXPECT_THAT(times_of(shelf.saves(), 2), testing::ElementsAre(0, 3)) << "the damaged one, and the newest whole one";
    EXPECT_THAT(times_of(shelf.replays(), 1), testing::ElementsAre(4));
}

TEST(SaveFolder, GroupsTheSavesOfTheFirstReleaseByWorldAndNeverReplacesThem) {
    const Scratch scratch;
    const game::SaveFolder shelf(scratch.path());
    const std::string released = contents(source_folder / "tests/fixtures/v1.wcsave");
    io::make_folder(scratch / "saves");
    const std::string autosave = scratch.write("saves/Autosave 1.wcsave", released);
    const std::string quicksave = scratch.write("saves/Quicksave.wcsave", released);
    const game::Game game(game::read_save(autosave));
    EXPECT_EQ(shelf.find_quicksave(game.id()), quicksave);
    for (int turn = 0; turn < 4; ++turn) {
        shelf.store_autosave(*game.id(), game.save());
    }
    EXPECT_EQ(times_of(shelf.saves(), game.id()->bits).size(), 5);
    EXPECT_EQ(contents(autosave), released);
}

TEST(SaveFolder, DropsOnlyItsOwnOldestRecordings) {
    const Scratch scratch;
    const game::SaveFolder shelf(scratch.path());
    const game::Replay replay = expert_game(0).replay();
    shelf.store("Keepsake", replay);
    backdate(shelf.replays().front().path, 99);
    for (std::size_t game = 0; game < game::SaveFolder::kept_replays + 2; ++game) {
        shelf.store(std::string(game::recording_prefix) + std::to_string(game), replay);
    }
    const std::vector<Listing> replays = shelf.replays();
    EXPECT_EQ(replays.size(), game::SaveFolder::kept_replays + 1);
    EXPECT_EQ(replays.back().name, "Keepsake");
}

TEST(HighScores, KeepTheBestTenWorldsInOrder) {
    const auto score = [](std::uint64_t world, Barrels sold) {
        return HighScore{{world}, UINT64_MAX, {"=1+1", 60, sold}, "2026-01-02"};
    };
    std::vector<HighScore> scores;
    for (std::uint64_t world = 1; world <= 12; ++world) {
        EXPECT_TRUE(game::enter_score(scores, score(world, 100.0 * static_cast<double>(world))));
    }
    EXPECT_FALSE(game::enter_score(scores, score(50, 250)));
    EXPECT_FALSE(game::enter_score(scores, score(12, 1150)));
    EXPECT_TRUE(game::enter_score(scores, score(5, 5000)));
    ASSERT_EQ(scores.size(), 10);
    EXPECT_EQ(scores.front().summary.score, 5000);
    EXPECT_EQ(scores.back().summary.score, 300);

    const Scratch scratch;
    game::write_scores(scratch / "scores.json", scores);
    EXPECT_EQ(io::to_document(game::read_scores(scratch / "scores.json")).text(), io::to_document(scores).text());
}

TEST(HighScores, OfTheFirstFormatStillOpen) {
    EXPECT_EQ(game::read_scores(source_folder / "tests/fixtures/scores-v1.json").at(0).summary.score, 1234.5);
}

} // namespace

} // namespace wildcatter::test
