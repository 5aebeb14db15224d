#pragma once

#include "support/worlds.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>
#include <thread>

namespace wildcatter::test {

inline constexpr Seconds game_length = 1500;
inline constexpr int match_minutes = 30;

/// Runs a function of the seeds from 1 on every core, showing progress.
template <class Play>
auto over_seeds(std::string_view title, int seeds, const Play& play) {
    std::vector<decltype(play(1))> results(seeds);
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int index = next++; index < seeds; index = next++) {
            fmt::print(stderr, "\r{}: seed {} of {}\033[K", title, index + 1, seeds);
            results[index] = play(index + 1);
        }
    };
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    for (std::future<void>& worker : workers) {
        worker.get();
    }
    fmt::print(stderr, "\r\033[K");
    return results;
}

/// Prints a share beside its name, and returns whether it is within its bounds.
inline bool report(std::string_view what, double share, double least, double most) {
    const bool holds = share >= least && share <= most;
    fmt::print("{:<80} {:5.1f}%  {}\n", what, 100 * share, holds ? "" : "MISSED");
    std::fflush(stdout);
    return holds;
}

// Each plays so many seeds, prints its figures and returns whether they all met their targets.
bool skills(int seeds);
bool four_ways(int seeds);
bool usual_games(int seeds);
bool odds(int seeds);
bool balance(int seeds);
bool scenarios(int seeds);
bool soak(int seeds);
bool soak_matches(int seeds);
bool soak_careers(int seeds);
bool equal_matches(int seeds);
bool walking_away(int seeds);
bool spendthrifts(int seeds);
bool careers(int seeds, ai::BotKind bot);
bool systems(int seeds, std::optional<ai::Practice> only = std::nullopt);

} // namespace wildcatter::test
