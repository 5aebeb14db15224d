// Plays bots against each other over many seeds, and prints the figures that docs/rivals.md quotes.

#include "wildcatter/rules/leases.hpp"
#include "support/calibration.hpp"
#include "support/worlds.hpp"

#include <fmt/core.h>

#include <atomic>
#include <future>
#include <thread>

namespace wildcatter::test {

namespace {

constexpr Seconds game_length = 1500;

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

struct Bout {
    CompanyId winner = 0;
    /// Of the winner's homestead: 0 is north-west, 1 north-east, 2 south-west.
    int corner = 0;
    bool was_contested = false;
    int bankrupts = 0;
};

/// The first plays the player's company.
Bout play_bout(int seed, const std::vector<Rival>& players) {
    WorldSetup setup = load_setup(assets, {.seed = static_cast<std::uint64_t>(seed)});
    setup.rivalry.cast.assign(players.begin() + 1, players.end());
    game::Game game(setup);
    game.hand_to_bot(ai::BotKind::expert, players.front());
    game.run_to(to_ticks(game_length));
    const sim::World& world = game.world();
    Bout bout;
    for (CompanyId company = 0; company < players.size(); ++company) {
        bout.winner = net_worth(world.view(company)) > net_worth(world.view(bout.winner)) ? company : bout.winner;
        bout.bankrupts += world.view(company).company.standing.is_bankrupt ? 1 : 0;
    }
    const Place camp = world.view(bout.winner).camp() * (2 / world.land.terrain.extent());
    bout.corner = static_cast<int>(camp.x) + 2 * static_cast<int>(camp.z);
    bout.was_contested = std::ranges::any_of(world.state.fields, [](const sim::Field& field) {
        return std::ranges::count_if(field.taken, [](Oil taken) { return taken >= Oil::from(100); }) >= 2;
    });
    return bout;
}

bool report(std::string_view what, double share, double least, double most) {
    const bool holds = share >= least && share <= most;
    fmt::print("{:<80} {:3.0f}%  {}\n", what, 100 * share, holds ? "" : "MISSED");
    return holds;
}

template <class Test>
double share_of(const std::vector<Bout>& bouts, const Test& test) {
    return static_cast<double>(std::ranges::count_if(bouts, test)) / static_cast<double>(bouts.size());
}

bool duel(int seeds, Skill better, Skill worse) {
    // They swap seats from seed to seed, and go through the temperaments.
    const std::string title = fmt::format("{} beats {}", name_of(better), name_of(worse));
    const std::vector<Bout> bouts = over_seeds(title, seeds, [&](int seed) {
        std::vector<Rival> players(2, {"Bot", static_cast<Temperament>(seed % 3), worse});
        players[seed % 2].skill = better;
        Bout bout = play_bout(seed, players);
        bout.winner = (bout.winner + seed) % 2;
        return bout;
    });
    return report(title, share_of(bouts, [](const Bout& bout) { return bout.winner == 0; }), 0.7, 1);
}

bool four_ways(int seeds) {
    const std::vector<Bout> bouts = over_seeds("Four equals", seeds, [](int seed) {
        return play_bout(seed, std::vector<Rival>(4, {"Bot", static_cast<Temperament>(seed % 3), Skill::hard}));
    });
    bool holds = true;
    for (int index = 0; index < 4; ++index) {
        holds = report(fmt::format("Four equals: company {} wins", index),
                       share_of(bouts, [&](const Bout& bout) { return std::cmp_equal(bout.winner, index); }), 0, 0.4) &&
                holds;
        holds = report(fmt::format("Four equals: the {} parcel wins",
                                   std::array{"north-west", "north-east", "south-west", "south-east"}.at(index)),
                       share_of(bouts, [&](const Bout& bout) { return bout.corner == index; }), 0, 0.4) &&
                holds;
    }
    report("Four equals: a rival goes bankrupt", share_of(bouts, [](const Bout& bout) { return bout.bankrupts > 0; }),
           0, 1);
    return report("Four equals: a field is contested",
                  share_of(bouts, [](const Bout& bout) { return bout.was_contested; }), 0.51, 1) &&
           holds;
}

/// The expert's map in the usual game, from 3 to 16 minutes in.
bool odds(int seeds) {
    Calibration tally;
    for (const Calibration& one : over_seeds("The odds map", seeds, [](int seed) {
             game::Game game(load_setup(assets, {.seed = static_cast<std::uint64_t>(seed)}));
             game.hand_to_bot(ai::BotKind::expert);
             game.run_to(to_ticks(180 + seed % 14 * 60));
             return Calibration::of(game.world());
         })) {
        tally.add(one);
    }
    bool holds = true;
    for (std::size_t index = 0; index < 9; ++index) {
        const double mark = Calibration::marks.at(index % 3);
        const Calibration::Count count = tally.counts.at(index / 3).at(index % 3);
        holds = report(fmt::format("Oil at {} places marked {:.0f}% {}", count.marked, 100 * mark,
                                   Calibration::kinds.at(index / 3)),
                       count.share(), mark - 0.1, mark + 0.1) &&
                holds;
    }
    return holds;
}

bool usual_games(int seeds) {
    const std::vector<Bout> bouts = over_seeds("The usual cast", seeds, [](int seed) {
        std::vector<Rival> players = load_setup(assets, {}).rivalry.cast;
        players.insert(players.begin(), {"Bot", Temperament::cautious, Skill::normal});
        return play_bout(seed, players);
    });
    return report("Two normal rivals: a field is contested",
                  share_of(bouts, [](const Bout& bout) { return bout.was_contested; }), 0.51, 1);
}

} // namespace

} // namespace wildcatter::test

int main(int count, char** arguments) {
    using namespace wildcatter;
    const std::string part = count > 1 ? arguments[1] : "all";
    const int seeds = count > 2 ? std::stoi(arguments[2]) : 50;
    const std::map<std::string, std::function<bool()>> parts{
        {"skills",
         [&] {
             return static_cast<int>(test::duel(seeds, Skill::hard, Skill::normal)) +
                        static_cast<int>(test::duel(seeds, Skill::normal, Skill::easy)) ==
                    2;
         }},
        {"equals", [&] { return test::four_ways(seeds); }},
        {"usual", [&] { return test::usual_games(seeds); }},
        {"odds", [&] { return test::odds(4 * seeds); }}};
    if (part != "all" && !parts.contains(part)) {
        fmt::print(stderr, "usage: tournament [all|skills|equals|usual|odds] [SEEDS]\n");
        return 2;
    }
    bool holds = true;
    for (const auto& [name, measure] : parts) {
        holds = ((part != "all" && part != name) || measure()) && holds;
    }
    return holds ? 0 : 1;
}
