#include "support/files.hpp"
#include "support/worlds.hpp"
#include "wildcatter/game/script.hpp"

namespace wildcatter::test {

namespace {

const std::string borrow_line = R"({"at": 1.5, "do": "borrow", "dollars": 100})";
const std::string sell_line = R"({"at": 1, "do": "sell", "barrels": 50})";

TEST(Script, RunsInOrderOfTimeHoweverAnEditorSavedIt) {
    const std::array texts{borrow_line + "\n" + sell_line, "\xEF\xBB\xBF" + borrow_line + "\r\n" + sell_line + "\r\n",
                           borrow_line + " \n" + sell_line + "\n\n \t\n"};
    for (const std::string& text : texts) {
        game::Game game(seed_seven());
        const game::ScriptResult result = game::run_script(game, game::parse_script("a.jsonl", text), 120);
        EXPECT_EQ(game.view().company.cash.dollars(), 1500);
        ASSERT_EQ(result.refused.size(), 1);
        EXPECT_EQ(result.refused[0].line, 2);
    }
}

TEST(Script, NamesTheFileLineAndKeyOfAMistake) {
    const auto fault = [](const std::string& from, const std::string& to) {
        return complaint([&] { game::parse_script("a.jsonl", "\n\n" + replaced(sell_line, from, to)); });
    };
    EXPECT_THAT(fault("barrels", "barels"), AllOf(HasSubstr("a.jsonl:3"), HasSubstr("barels")));
    EXPECT_THAT(fault("sell", "steal"), AllOf(HasSubstr("a.jsonl:3"), HasSubstr("steal")));
    EXPECT_THAT(fault("50", "5,5"), AllOf(HasSubstr("a.jsonl:3"), HasSubstr("barrels")));
    EXPECT_THAT(fault("50", "\"50\""), AllOf(HasSubstr("a.jsonl:3"), HasSubstr("barrels")));
    EXPECT_THAT(fault("1,", "-1,"), HasSubstr("a.jsonl:3: at"));
    EXPECT_THAT(fault("50", std::string(70'000, '5')), HasSubstr("64 KiB"));
}

TEST(Script, SplitAcrossTwoRunsCarriesOutEachLineOnce) {
    const game::Script script = game::parse_script("a.jsonl", borrow_line);
    game::Game game(seed_seven());
    EXPECT_EQ(game::run_script(game, script, 90).skipped.size(), 1);
    EXPECT_EQ(game::run_script(game, script, 180).skipped.size(), 0);
    EXPECT_EQ(game.view().company.cash.dollars(), 1500);
}

TEST(Script, EveryCommandHasAnExampleInTheManualThatParses) {
    std::string examples;
    std::istringstream page(contents(source_folder / "docs/developers/command-line.md"));
    for (std::string line; std::getline(page, line);) {
        examples += line.starts_with("{\"at\"") ? line + "\n" : "";
    }
    std::set<std::size_t> kinds;
    for (const game::ScriptLine& line : game::parse_script("command-line.md", examples)) {
        kinds.insert(line.command.index());
    }
    EXPECT_EQ(kinds.size(), std::variant_size_v<Command>);
}

} // namespace

} // namespace wildcatter::test
