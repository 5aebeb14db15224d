#include "support/files.hpp"
#include "support/worlds.hpp"
#include "wildcatter/game/scores.hpp"
#include "wildcatter/game/shelf.hpp"
#include "wildcatter/io/codec.hpp"

namespace wildcatter::test {

namespace {

void backdate(const io::Path& file, int hours) {
    std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - std::chrono::hours(hours));
}

TEST(Shelf, ListsAndOverwritesAnyNameInsideItsFolder) {
    const Scratch scratch;
    const game::Shelf shelf(scratch / "저장 Zoë");
    const std::vector<std::string> names{
        "저장 Zoë", "a:b",   "../x",    "..",       "a/b",
        "a%2Fb",    "100%s", ".hidden", "x.wcsave", std::string(max_save_name_bytes, '/')};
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
    }
    EXPECT_THAT(listed, testing::UnorderedElementsAreArray(names));
}

TEST(Shelf, RotatesThreeAutosavesAndNamesADamagedOne) {
    const Scratch scratch;
    const game::Shelf shelf(scratch.path());
    for (int turn = 1; turn <= 5; ++turn) {
        const std::string name = shelf.next_autosave();
        shelf.store(name, expert_game(turn).save());
        backdate(shelf.path_of(name), 10 - turn);
    }
    std::vector<Listing> saves = shelf.saves();
    ASSERT_EQ(saves.size(), 3);
    EXPECT_EQ(saves[0].summary.played, 5);
    EXPECT_EQ(saves[2].summary.played, 3);

    std::filesystem::resize_file(saves[0].path, 500);
    saves = shelf.saves();
    EXPECT_THAT(saves[0].fault, HasSubstr("damaged"));
    EXPECT_EQ(saves[1].fault, "");
}

TEST(Shelf, DropsOnlyItsOwnOldestRecordings) {
    const Scratch scratch;
    const game::Shelf shelf(scratch.path());
    const game::Replay replay = expert_game(0).replay();
    shelf.store("Keepsake", replay);
    backdate(shelf.replays().front().path, 99);
    for (std::size_t game = 0; game < game::Shelf::kept_replays + 2; ++game) {
        shelf.store(std::string(game::recording_prefix) + std::to_string(game), replay);
    }
    const std::vector<Listing> replays = shelf.replays();
    EXPECT_EQ(replays.size(), game::Shelf::kept_replays + 1);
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
