#include "tournament/tournament.hpp"
#include "wildcatter/core/format.hpp"

#include <numeric>

namespace wildcatter::test {

namespace {

using ai::Practice;

/// The kind of game that each system is for: a scenario in the folder `kinds`.
constexpr auto kinds = std::to_array<std::pair<Practice, std::string_view>>({{Practice::radar, "usual"},
                                                                             {Practice::probe, "ghosts"},
                                                                             {Practice::tank, "usual"},
                                                                             {Practice::pipeline, "usual"},
                                                                             {Practice::loan, "lean"},
                                                                             {Practice::rush, "shallow"},
                                                                             {Practice::contract, "usual"},
                                                                             {Practice::slant, "lakes"},
                                                                             {Practice::preventer, "wild"},
                                                                             {Practice::earthworks, "badlands"},
                                                                             {Practice::helicopter, "wide"},
                                                                             {Practice::quota, "shared"},
                                                                             {Practice::shares, "usual"}});

Dollars mean_worth(std::string_view kind, int seeds, const std::vector<Practice>& without) {
    const Scenario written =
        load_scenario(assets, fmt::format("{}/tests/tournament/kinds/{}.toml", WILDCATTER_SOURCE, kind));
    const std::vector<Dollars> worths = over_seeds(kind, seeds, [&](int seed) {
        Scenario scenario = written;
        scenario.seed = seed;
        scenario.minutes = match_minutes;
        game::Game game(load_setup(assets, scenario));
        game.hand_to_bot(ai::BotKind::expert);
        game.forbid_bot(0, without);
        game.run_to(to_ticks(60 * match_minutes));
        return net_worth(game.view()).dollars();
    });
    return std::reduce(worths.begin(), worths.end()) / seeds;
}

} // namespace

bool systems(int seeds, std::optional<Practice> only) {
    std::map<std::string_view, Dollars> with_all;
    bool holds = true;
    for (const auto& [practice, kind] : kinds) {
        if (only.value_or(practice) != practice) {
            continue;
        }
        if (!with_all.contains(kind)) {
            with_all[kind] = mean_worth(kind, seeds, {});
        }
        const Dollars without = mean_worth(kind, seeds, {practice});
        holds = report(fmt::format("{} adds, in the {} game ({} against {})", name_of(practice), kind,
                                   format_money(Money::from(with_all[kind])), format_money(Money::from(without))),
                       with_all[kind] / std::max(1.0, without) - 1, 0.1, 1e9) &&
                holds;
    }
    return holds;
}

} // namespace wildcatter::test
