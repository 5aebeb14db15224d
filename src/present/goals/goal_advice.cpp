#include "wildcatter/present/goals/goal_advice.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/present/goals/feat_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/goals/ending.hpp"
#include "wildcatter/rules/goals/feats.hpp"

#include <fmt/format.h>

namespace wildcatter::present {

namespace {

constexpr Tick last_minutes = 180 * ticks_per_second;

bool asks_only_a_feat(const Goal& goal) {
    return goal.feat && goal.feat->barrels == 0 && goal.sell_barrels == 0 && !goal.net_worth;
}

bool asks_only_conditions(const Goal& goal) {
    return !goal.feat && goal.sell_barrels == 0 && !goal.net_worth && !goal.all.empty();
}

std::string aim_of(const Goal& goal, std::span<const MarketRules> buyers) {
    if (asks_only_conditions(goal)) {
        return goal.lead ? tr("{0} and be the richest", title_of(goal.all.front(), buyers))
                         : title_of(goal.all.front(), buyers);
    }
    if (asks_only_a_feat(goal)) {
        return goal.lead ? tr("{0} and be the richest", title_of(*goal.feat, buyers)) : title_of(*goal.feat, buyers);
    }
    const std::string oil = in_barrels(std::max(goal.sell_barrels, goal.feat.value_or(Feat{}).barrels));
    if (!goal.net_worth) {
        return goal.lead ? tr("Sell {0} and be the richest", oil) : tr("Sell {0}", oil);
    }
    const std::string worth = local_money(Money::from(*goal.net_worth));
    if (goal.sell_barrels == 0 && goal.feat.value_or(Feat{}).barrels == 0) {
        return goal.lead ? tr("Be worth {0} and be the richest", worth) : tr("Be worth {0}", worth);
    }
    return goal.lead ? tr("Sell {0} and be worth {1} and be the richest", oil, worth)
                     : tr("Sell {0} and be worth {1}", oil, worth);
}

std::string terms_of(const Goal& goal, std::span<const MarketRules> buyers) {
    const std::string aim = aim_of(goal, buyers);
    if (goal.within_seconds && goal.most_fines) {
        return tr("{0} within {1}, with fines under {2}.", aim, format_duration(*goal.within_seconds),
                  local_money(Money::from(*goal.most_fines)));
    }
    if (goal.most_fines) {
        return tr("{0}, with fines under {1}.", aim, local_money(Money::from(*goal.most_fines)));
    }
    return goal.within_seconds ? tr("{0} within {1}.", aim, format_duration(*goal.within_seconds)) : tr("{0}.", aim);
}

/// It fills as the game comes nearer to being lost.
Demand limit_of(const CompanyView& view, const Condition& condition) {
    Demand demand = demands_of(view, condition).front();
    const double value = standing_in(view, condition).value;
    const bool is_ceiling = condition.below || demand.is_limit;
    demand.share = is_ceiling ? value / condition.below.value_or(condition.target)
                              : condition.target / std::max(condition.target, value);
    demand.is_limit = true;
    return demand;
}

/// Those that are still to do come first, since a small window may not show them all.
std::vector<Demand> optional_demands(const CompanyView& view) {
    const Storyline& storyline = view.company.storyline;
    std::vector<Demand> demands;
    for (const OptionalGoal& goal : view.optional_goals) {
        if (!goal.after.empty() && find_id(storyline.happenings, goal.after) == nullptr) {
            continue;
        }
        const auto unmet =
            std::ranges::find_if(goal.when, [&](const Condition& one) { return !standing_in(view, one).is_met; });
        const bool is_done = storyline.has_had(goal.event);
        Demand& demand = demands.emplace_back(
            demands_of(view, is_done || unmet == goal.when.end() ? goal.when.front() : *unmet).front());
        demand = {demand.title, is_done ? tr_in("of a goal", "Done") : demand.standing, is_done ? 1 : demand.share,
                  false, true};
    }
    std::ranges::stable_sort(demands, {}, [](const Demand& demand) { return demand.share >= 1; });
    return demands;
}

std::vector<Demand> match_demands(const CompanyView& view, Tick bell) {
    const Money worth = view.company.standing.worth;
    const double elapsed = static_cast<double>(view.tick) / static_cast<double>(bell);
    const Demand clock{tr("Closing bell"),
                       tr("{0} left", format_duration(to_seconds(std::max<Tick>(0, bell - view.tick)))), elapsed,
                       bell - view.tick < last_minutes};
    if (view.rivals.count() == 1) {
        return {{tr("Worth {0}", local_money(worth)), clock.standing, elapsed, clock.is_limit}};
    }
    const Money rival = best_rival(view);
    const int rank = rank_of(view, view.self);
    const std::array places{tr("You lead"), tr("Second"), tr("Third"), tr("Fourth")};
    return {clock,
            {places.at(rank - 1),
             rank == 1 ? tr("by {0}", local_money(worth - rival))
                       : tr("{0} behind", local_money(std::max(Money{}, rival - worth))),
             worth.dollars() / std::max(1.0, rival.dollars())}};
}

/// Empty unless the bell, a takeover or being the last one left has ended it.
std::string match_verdict(const CompanyView& view) {
    const Standing& standing = view.company.standing;
    const CompanyId first = companies_by_rank(view).front();
    if (standing.bought_by) {
        return tr("{0} has taken your company over. You leave with {1} for your blocks.",
                  view.rivals.name(*standing.bought_by), local_money(view.company.cash));
    }
    if (!view.bell || view.goal || (view.outcome == Outcome::lost && ruin_of(view) != Defeat::none)) {
        return "";
    }
    if (view.outcome == Outcome::lost) {
        return tr("The bell has rung. {0} is the richest, by {1} over you.", view.rivals.name(first),
                  local_money(view.rivals.standing(first).worth - standing.worth));
    }
    if (view.rivals.count() == 1) {
        return tr("The bell has rung, and your company is worth {0}.", local_money(standing.worth));
    }
    return stands_alone(view) ? tr("Yours is the last company standing. The county is yours!")
                              : tr("The bell has rung, and you are the richest, by {0}.",
                                   local_money(standing.worth - best_rival(view)));
}

Barrels next_milestone(const CompanyView& view) {
    const std::vector<Barrels>& milestones = view.rules.company.milestones;
    const Barrels sold = view.company.oil.sold.barrels();
    const auto next = std::ranges::upper_bound(milestones, sold);
    return next != milestones.end() ? *next : 1e6 * std::floor(sold / 1e6 + 1);
}

std::vector<Demand> needed_demands(const CompanyView& view) {
    if (view.bell && view.briefing.season) {
        std::vector<Demand> demands = demands_of(view, view.briefing.season->bonus);
        demands.insert(demands.begin(), match_demands(view, *view.bell).front());
        demands.front().title = tr("Season {0}", view.briefing.season->number);
        return demands;
    }
    if (view.bell && !view.goal) {
        return match_demands(view, *view.bell);
    }
    const Goal goal = view.goal.value_or(Goal{next_milestone(view)});
    const Barrels sold = view.company.oil.sold.barrels();
    const Money worth = view.company.standing.worth;
    std::vector<Demand> demands = goal.feat ? demands_of(view, *goal.feat) : std::vector<Demand>{};
    for (const Condition& condition : goal.all) {
        std::ranges::move(demands_of(view, condition), std::back_inserter(demands));
    }
    if (goal.sell_barrels > 0) {
        demands.push_back(
            {tr("Sell {0}", in_barrels(goal.sell_barrels)), local_count(std::floor(sold)), sold / goal.sell_barrels});
    }
    if (goal.net_worth) {
        demands.push_back({tr("Be worth {0}", local_money(Money::from(*goal.net_worth))), local_money(worth),
                           worth.dollars() / *goal.net_worth});
    }
    if (goal.lead) {
        const Money rival = best_rival(view);
        demands.push_back({tr("Be the richest"),
                           worth > rival ? tr("You are") : tr("{0} behind", local_money(rival - worth)),
                           worth.dollars() / std::max(1.0, rival.dollars())});
    }
    if (goal.most_fines) {
        const Dollars fines = -view.company.books.fines;
        demands.push_back({tr("Fines under {0}", local_money(Money::from(*goal.most_fines))),
                           local_money(Money::from(fines)), fines / *goal.most_fines, true});
    }
    for (const Condition& condition : goal.keep) {
        demands.push_back(limit_of(view, condition));
    }
    return demands;
}

} // namespace

std::vector<Demand> list_demands(const CompanyView& view) {
    std::vector<Demand> demands = needed_demands(view);
    std::ranges::move(optional_demands(view), std::back_inserter(demands));
    return demands;
}

std::string describe(const Goal& goal, std::span<const MarketRules> buyers) {
    std::string text = terms_of(goal, buyers);
    const auto add = [&](const Condition& condition, bool is_told) {
        text = sentences({text, is_told ? "" : tr("Also: {0}.", title_of(condition, buyers)),
                          condition.below ? "" : what_counts(condition.kind)});
    };
    if (goal.feat) {
        add(*goal.feat, asks_only_a_feat(goal));
    }
    for (const Condition& condition : goal.all) {
        add(condition, asks_only_conditions(goal) && &condition == goal.all.data());
    }
    for (const Condition& condition : goal.keep) {
        text = sentences({text, tr("Throughout: {0}.", title_of(condition, buyers))});
    }
    return text;
}

std::string describe(std::span<const OptionalGoal> goals, std::span<const MarketRules> buyers) {
    constexpr std::size_t most_told = 3;
    std::string text;
    for (const OptionalGoal& goal : goals.first(std::min(goals.size(), most_told))) {
        if (goal.after.empty()) {
            const std::string title = title_of(goal.when.front(), buyers);
            text = sentences({text, goal.reward > 0 ? tr("{0}, for {1}.", title, local_money(Money::from(goal.reward)))
                                                    : tr("{0}.", title)});
        }
    }
    return text.empty() ? text : tr("Optional: {0}", text);
}

std::string medal_name(Medal medal) {
    return std::array{tr("Bronze"), tr("Silver"), tr("Gold")}.at(static_cast<std::size_t>(medal));
}

std::optional<std::pair<Medal, Seconds>> next_deadline(const Goal& goal, Seconds now) {
    const Medal medal = goal.medal_at(now);
    const std::optional<Seconds> by = goal.deadline(medal);
    return by ? std::optional(std::pair(medal, std::max(0.0, std::min(*by, goal.within_seconds.value_or(*by)) - now)))
              : std::nullopt;
}

std::string verdict(const CompanyView& view) {
    if (view.has_retired) {
        const char* given_up = view.goal ? tr("You retired before reaching the goal.")
                                         : tr("You gave up the contest, and left the county to your rivals.");
        return view.outcome == Outcome::won ? tr("You retired with your business in your own hands.") : given_up;
    }
    if (std::string text = match_verdict(view); !text.empty()) {
        return text;
    }
    if (view.outcome == Outcome::won) {
        return tr("You reached the goal.");
    }
    switch (defeat_of(view)) {
    case Defeat::bankrupt: return tr("You stayed past your credit limit, and the bank has foreclosed.");
    case Defeat::fined: return tr("Your fines passed the limit, and your licence is gone.");
    case Defeat::broke_terms:
        return tr("You did not keep to this: {0}.",
                  title_of(*std::ranges::find_if(view.goal->keep,
                                                 [&](const Condition& one) { return !standing_in(view, one).is_met; }),
                           view.rules.markets));
    case Defeat::out_of_time: return tr("Time ran out before you reached the goal.");
    case Defeat::stranded:
        return tr("Nothing is flowing, and cash, credit and salvage together cannot buy another rig.");
    case Defeat::none: break;
    }
    return tr("Another company reached the goal first.");
}

} // namespace wildcatter::present
