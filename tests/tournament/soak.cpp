#include "support/memory.hpp"
#include "tournament.hpp"

#include <fmt/ranges.h>

namespace wildcatter::test {

namespace {

/// What the game holds besides its recording, which is measured by the size of a copy.
double megabytes_without_replay(const game::Game& game, double empty) {
    const double all = heap_megabytes();
    const game::Replay copy = game.replay();
    return all - empty - (heap_megabytes() - all);
}

} // namespace

// The heap is the whole process's, so the seeds take turns.
bool soak(int seeds) {
    constexpr Tick minute = 60 * ticks_per_second;
    bool holds = true;
    for (int seed = 1; seed <= seeds; ++seed) {
        const double empty = heap_megabytes();
        game::Game game(load_setup(assets, {.seed = static_cast<std::uint64_t>(seed), .rivals = max_rivals}));
        game.hand_to_bot(ai::BotKind::expert);
        std::vector<double> hourly;
        std::string fault;
        while (game.tick() < 240 * minute && fault.empty() && !game.is_over()) {
            game.run_to(game.tick() + minute);
            fault = sim::validate(game.world().stage->setup, game.world().state)
                        .value_or(conserves_oil(game.world().state) ? "" : "oil was not conserved");
            if (game.tick() % (60 * minute) == 0) {
                hourly.push_back(megabytes_without_replay(game, empty));
            }
        }
        // The first two hours are still building wells and taking scans.
        if (fault.empty() && (hourly.size() < 4 || hourly[3] > 1.1 * std::max(hourly[0], hourly[1]))) {
            fault = hourly.size() < 4 ? "the game ended early" : "memory grew";
        }
        fmt::print("Seed {}: MB at each hour {:.1f}; {} commands  {}\n", seed, fmt::join(hourly, ", "),
                   game.replay().commands.size(), fault.empty() ? "" : "MISSED: " + fault);
        std::fflush(stdout);
        holds = holds && fault.empty();
    }
    return holds;
}

} // namespace wildcatter::test
