#include "tournament/tournament.hpp"
#include "wildcatter/career/career.hpp"
#include "wildcatter/core/format.hpp"

namespace wildcatter::test {

namespace {

struct Told {
    bool is_won = false;
    int visits = 0;
    int wanting_visits = 0;
    bool is_decided_early = false;
    bool changes_hands_late = false;
    /// Between any two of its commands, and between two that were not sales.
    Seconds longest_idle = 0;
    std::vector<Seconds> idle_by_season;
    Seconds longest_without_buying = 0;
    career::Career career;
};

void time_idleness(const career::Career& career, Told& told) {
    game::Game game = career::game_of(career);
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(*game.view().bell);
    Tick last = 0;
    Tick last_bought = 0;
    Seconds& idle = told.idle_by_season.emplace_back();
    for (const auto& given : game.replay().commands) {
        if (given.company == 0) {
            idle = std::max(idle, to_seconds(given.tick - std::exchange(last, given.tick)));
        }
        if (given.company == 0 && !std::holds_alternative<command::Sell>(given.command)) {
            told.longest_without_buying =
                std::max(told.longest_without_buying, to_seconds(given.tick - std::exchange(last_bought, given.tick)));
        }
    }
    idle = std::max(idle, to_seconds(game.tick() - last));
    told.longest_idle = std::max(told.longest_idle, idle);
}

/// An upgrade on offer, or a lot that another leads for, that it has not the cash for even after all that it has
/// bought.
bool is_left_wanting(const CareerView& view) {
    bool wants = std::ranges::any_of(view.rules.upgrades, [&](const Perk& upgrade) {
        return quote(view, career_step::BuyUpgrade{upgrade.id}).lacks_only_cash;
    });
    for (std::size_t lot = 0; lot < view.state.lots.size(); ++lot) {
        wants = wants || quote(view, career_step::BidForLot{lot}).lacks_only_cash;
    }
    return wants;
}

/// How many upgrades a company comes to own that buys no shares, but every upgrade that it can, the dearest first.
std::size_t most_upgrades(const CareerRules& rules, int seed) {
    std::vector<Perk> upgrades = rules.upgrades;
    std::ranges::stable_sort(upgrades, std::greater{}, &Perk::cost);
    career::Career career = career::new_career(assets, rules, seed, Skill::normal);
    while (career.state.phase != Phase::over) {
        if (career.state.phase != Phase::town) {
            career::play_phase(career, ai::BotKind::expert);
            continue;
        }
        for (const Perk& upgrade : upgrades) {
            const career_step::BuyUpgrade buy{upgrade.id};
            const CareerView view = career.view();
            if (quote(view, buy).cost.dollars() + view.full_stake() <= view.firm().cash) {
                career::take_step(career, 0, buy);
            }
        }
        career::take_step(career, 0, career_step::LeaveTown{});
    }
    return career.state.firms[0].upgrades.size();
}

Told play_career(const CareerRules& rules, int seed, ai::BotKind bot) {
    Told told{.career = career::new_career(assets, rules, seed, Skill::normal)};
    const CareerState& state = told.career.state;
    const int three_quarters = 3 * rules.last_season() / 4;
    CompanyId early_leader = 0;
    while (state.phase != Phase::over) {
        if (state.phase == Phase::lease && bot == ai::BotKind::expert) {
            time_idleness(told.career, told);
        } else if (state.phase == Phase::town) {
            career::Career shopping = told.career;
            career::shop(shopping, bot);
            ++told.visits;
            told.wanting_visits += is_left_wanting(shopping.view()) ? 1 : 0;
        } else if (state.phase == Phase::auction && state.season == three_quarters + 1) {
            const std::vector<CompanyId> order = firms_by_control(state);
            early_leader = order[0];
            // The leader could lose three in four of the lots that are left to the runner-up, and still win.
            told.is_decided_early =
                2 * (state.firms[order[0]].shares - state.firms[order[1]].shares) > rules.shares_from(state.season);
        }
        career::play_phase(told.career, bot);
    }
    told.is_won = state.winner == 0;
    told.is_decided_early = told.is_decided_early || state.season <= three_quarters;
    told.changes_hands_late = state.winner != early_leader;
    return told;
}

template <class Figure>
double mean_over(const std::vector<Told>& careers, const Figure& figure) {
    double sum = 0;
    for (const Told& told : careers) {
        sum += static_cast<double>(std::invoke(figure, told));
    }
    return sum / static_cast<double>(careers.size());
}

void print_seasons(const std::vector<Told>& careers, const CareerRules& rules) {
    for (std::size_t season = 0; season < rules.seasons.size(); ++season) {
        const auto of = [&](const Told& told, CompanyId company) {
            const std::vector<SeasonRecord>& seasons = told.career.state.firms[company].seasons;
            return season < seasons.size() ? seasons[season].sums : Sums{};
        };
        Seconds idle = 0;
        for (const Told& told : careers) {
            idle = std::max(idle, season < told.idle_by_season.size() ? told.idle_by_season[season] : 0);
        }
        fmt::print(
            "Season {:2}: idle for at most {}; the expert earns {:>10}, and a rival {:>10}; bonus met {:3.0f}%\n",
            season + 1, format_duration(idle),
            format_money(Money::from(mean_over(careers, [&](const Told& told) { return of(told, 0).total(); }))),
            format_money(
                Money::from(mean_over(careers,
                                      [&](const Told& told) {
                                          return (of(told, 1).total() + of(told, 2).total() + of(told, 3).total()) / 3;
                                      }))),
            100 * mean_over(careers, [&](const Told& told) { return of(told, 0).bonus > 0; }));
    }
    fmt::print("The expert ends with {:.0f} upgrades and {:.0f} shares, and its best rival with {:.0f} shares\n",
               mean_over(careers, [](const Told& told) { return told.career.state.firms[0].upgrades.size(); }),
               mean_over(careers, [](const Told& told) { return told.career.state.firms[0].shares; }),
               mean_over(careers, [](const Told& told) {
                   return std::ranges::max(std::span(told.career.state.firms).subspan(1), {}, &Firm::shares).shares;
               }));
}

} // namespace

bool spendthrifts(int seeds) {
    const CareerRules rules = career::load_rules(assets);
    const std::vector<std::size_t> owned =
        over_seeds("spendthrifts", seeds, [&](int seed) { return most_upgrades(rules, seed); });
    fmt::print("Spending on nothing else, the expert owns {} to {} of {} upgrades\n", std::ranges::min(owned),
               std::ranges::max(owned), rules.upgrades.size());
    return report("Careers that afford every upgrade",
                  static_cast<double>(std::ranges::count(owned, rules.upgrades.size())) / seeds, 0, 0);
}

bool careers(int seeds, ai::BotKind bot) {
    const CareerRules rules = career::load_rules(assets);
    const std::vector<Told> told =
        over_seeds("careers", seeds, [&](int seed) { return play_career(rules, seed, bot); });
    const double won = mean_over(told, &Told::is_won);
    if (bot != ai::BotKind::expert) {
        return report(fmt::format("Careers won by {}", name_of(bot)), won, 0, bot == ai::BotKind::idle ? 0 : 0.149);
    }
    print_seasons(told, rules);
    const Seconds idle = std::ranges::max_element(told, {}, &Told::longest_idle)->longest_idle;
    fmt::print(
        "The expert's longest time with no command is {}; with none but sales, {}\n", format_duration(idle),
        format_duration(std::ranges::max_element(told, {}, &Told::longest_without_buying)->longest_without_buying));
    const std::array holds{
        report("Careers won by the expert", won, 0.6, 0.95),
        report("Visits at which it wants what it cannot afford",
               mean_over(told, &Told::wanting_visits) / mean_over(told, &Told::visits), 0.9, 1),
        report("Careers decided before the last quarter", mean_over(told, &Told::is_decided_early), 0, 0.249),
        report("Careers in which the lead changes in the last quarter", mean_over(told, &Told::changes_hands_late), 0,
               1),
        report("Careers with a minute in which the expert does nothing",
               mean_over(told, [](const Told& one) { return one.longest_idle >= 60; }), 0, 0)};
    return std::ranges::count(holds, false) == 0;
}

} // namespace wildcatter::test
