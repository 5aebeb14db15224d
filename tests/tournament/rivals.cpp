#include "support/calibration.hpp"
#include "support/returns.hpp"
#include "tournament.hpp"

namespace wildcatter::test {

namespace {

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

} // namespace

bool skills(int seeds) {
    const bool hard_wins = duel(seeds, Skill::hard, Skill::normal);
    return duel(seeds, Skill::normal, Skill::easy) && hard_wins;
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
    for (const Calibration& one : over_seeds("The odds map", 4 * seeds, [](int seed) {
             game::Game game(load_setup(assets, {.seed = static_cast<std::uint64_t>(seed)}));
             game.hand_to_bot(ai::BotKind::expert);
             game.run_to(to_ticks(180 + seed % 14 * 60));
             return Calibration::of(game.world());
         })) {
        tally.add(one);
    }
    const std::vector<double> blind = over_seeds("Blind holes", 4 * seeds, [](int seed) {
        const sim::World world = sim::new_world(load_setup(assets, {.seed = static_cast<std::uint64_t>(seed)}));
        return blind_hit_share(world, world.catalogue().rigs.back().reach, 500);
    });
    bool holds = report("A blind hole to full depth hits oil", mean_of(blind), 0, 0.4);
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

} // namespace wildcatter::test
