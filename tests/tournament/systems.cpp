#include "support/returns.hpp"
#include "tournament/tournament.hpp"
#include "wildcatter/core/format.hpp"

namespace wildcatter::test {

namespace {

using ai::Practice;

/// The kind of game that each system is for: a scenario in the folder `kinds`.
constexpr auto kinds = std::to_array<std::pair<Practice, std::string_view>>({{Practice::radar, "sparse"},
                                                                             {Practice::probe, "ghosts"},
                                                                             {Practice::tank, "swings"},
                                                                             {Practice::pipeline, "usual"},
                                                                             {Practice::loan, "lean"},
                                                                             {Practice::rush, "shallow"},
                                                                             {Practice::contract, "alone"},
                                                                             {Practice::slant, "lake"},
                                                                             {Practice::preventer, "wild"},
                                                                             {Practice::earthworks, "badlands"},
                                                                             {Practice::helicopter, "wide"},
                                                                             {Practice::quota, "shared"},
                                                                             {Practice::shares, "crowded"},
                                                                             {Practice::injection, "weak"},
                                                                             {Practice::rock, "capstone"},
                                                                             {Practice::gas, "gassy"},
                                                                             {Practice::water, "briny"}});

std::vector<Dollars> final_worths(std::string_view kind, int seeds, const std::vector<Practice>& without) {
    const Scenario written =
        load_scenario(assets, fmt::format("{}/tests/tournament/kinds/{}.toml", WILDCATTER_SOURCE, kind));
    return over_seeds(kind, seeds, [&](int seed) {
        Scenario scenario = written;
        scenario.seed = seed;
        scenario.minutes = match_minutes;
        game::Game game(load_setup(assets, scenario));
        game.hand_to_bot(ai::BotKind::expert);
        game.forbid_bot(0, without);
        game.run_to(to_ticks(60 * match_minutes));
        return net_worth(game.view()).dollars();
    });
}

} // namespace

bool systems(int seeds, std::optional<Practice> only) {
    std::map<std::string_view, std::vector<Dollars>> with_all;
    bool holds = true;
    for (const auto& [practice, kind] : kinds) {
        if (only.value_or(practice) != practice) {
            continue;
        }
        if (!with_all.contains(kind)) {
            with_all[kind] = final_worths(kind, seeds, {});
        }
        const std::vector<Dollars> without = final_worths(kind, seeds, {practice});
        std::vector<double> gains(seeds);
        std::ranges::transform(
            with_all[kind], without, gains.begin(),
            [usual = std::max(1.0, mean_of(without))](Dollars with, Dollars less) { return (with - less) / usual; });
        holds =
            report(fmt::format("In the {} game, {} adds to {} (standard error {:.0f}%)", kind, name_of(practice),
                               format_money(Money::from(mean_of(without))), 100 * std::sqrt(moment(gains, 2) / seeds)),
                   mean_of(gains), 0.1, 1e9) &&
            holds;
    }
    return holds;
}

} // namespace wildcatter::test
