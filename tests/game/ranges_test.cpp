#include "support/files.hpp"
#include "support/worlds.hpp"
#include "wildcatter/game/playback.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <regex>

namespace wildcatter::test {

namespace {

using Pointer = io::Json::json_pointer;

struct End {
    Pointer key;
    double value = 0;
};

WorldSetup with_everything(const std::string& rules) {
    return load_setup(assets, {.rules = rules,
                               .seed = 7,
                               .goal = Goal{.sell_barrels = 5000,
                                            .within_seconds = 900,
                                            .net_worth = 1e5,
                                            .most_fines = 500,
                                            .silver_seconds = 600,
                                            .gold_seconds = 300},
                               .rivals = 1,
                               .fields = {{{700, 700}}},
                               .events = {{5, "News", 2, 100}}});
}

/// Why the setup is refused with one number changed, or "(accepted)".
std::string verdict_on(const io::Json& setup, const Pointer& key, double value) {
    io::Document changed;
    changed.json() = setup;
    changed.json()[key] = value;
    return complaint([&] { io::decoded<WorldSetup>(changed.reader()); });
}

/// Finds each range by asking for too much and too little, and reading the answer, so a new key is covered by itself.
/// A number that has no stated range is tried at an extreme.
std::vector<End> ends_of(const io::Json& setup) {
    const std::regex range(R"((?:from|within) (\S+) to ([^\s,]+))");
    std::vector<End> ends;
    const io::Json leaves = setup.flatten();
    for (const auto& leaf : leaves.items()) {
        const Pointer key(leaf.key());
        for (const double extreme : {-2e9, 2e9}) {
            const double beyond = leaf.value().is_number_float() ? extreme * 1e9 : extreme;
            const std::string said =
                leaf.value().is_number() && key.to_string() != "/seed" ? verdict_on(setup, key, beyond) : "";
            if (std::smatch found; std::regex_search(said, found, range)) {
                ends.push_back({key, std::stod(found[extreme < 0 ? 1 : 2])});
            } else if (said == "(accepted)") {
                ends.push_back({key, beyond});
            }
        }
    }
    return ends;
}

void expect_to_play_save_load_and_replay(const WorldSetup& setup, Random dice) {
    game::Game game(setup);
    game.hand_to_bot(ai::BotKind::expert);
    for (int second = 1; second <= 45; ++second) {
        for (int order = 0; order < 4; ++order) {
            game.submit(random_command(game.view(), dice));
        }
        game.run_to(to_ticks(second));
    }
    ASSERT_TRUE(conserves_oil(game.world().state));
    EXPECT_EQ(
        complaint([&] {
            EXPECT_EQ(
                game::Game(game::save_from(io::unpack(io::pack(game::save_document(game.save()))))).world().hash(),
                game.world().hash());
            game::Playback playback(game::replay_from(game::replay_document(game.replay())));
            while (!playback.finished()) {
                playback.step();
            }
            EXPECT_EQ(playback.divergence().value_or(game::Divergence{}).detail, "");
        }),
        "(accepted)");
}

constexpr int hands = 16;

class EndsOfRanges : public testing::TestWithParam<int> {};

/// The ends are shuffled and dealt out, so that between them the hands hold every one.
TEST_P(EndsOfRanges, ThatAreAcceptedPlaySaveLoadAndReplay) {
    const int deal = GetParam() / hands;
    io::Document document = io::to_document(with_everything(deal % 2 == 0 ? "standard" : "classic"));
    std::vector<End> ends = ends_of(document.json());
    ASSERT_GT(ends.size(), 300);
    Random dice{derive_seed(deal, "deal")};
    for (std::size_t left = ends.size(); left > 1; --left) {
        std::swap(ends[left - 1], ends[dice.below(left)]);
    }
    std::string changes;
    for (std::size_t index = GetParam() % hands; index < ends.size(); index += hands) {
        if (const auto& [key, value] = ends[index]; verdict_on(document.json(), key, value) == "(accepted)") {
            document.json()[key] = value;
            changes += fmt::format("{} = {}\n", key.to_string(), value);
        }
    }
    SCOPED_TRACE(changes);
    ASSERT_GT(std::ranges::count(changes, '\n'), 10);
    expect_to_play_save_load_and_replay(io::decoded<WorldSetup>(document.reader()), dice);
}

INSTANTIATE_TEST_SUITE_P(ManySeeds, EndsOfRanges, testing::Range(0, 4 * hands));

} // namespace

} // namespace wildcatter::test
