#include "wildcatter/rules/goals/goals.hpp"

#include "wildcatter/rules/goals/ending.hpp"
#include "wildcatter/rules/goals/feats.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter {

namespace {

/// Whether anything could still bring in oil: a well at work, oil to sell, or the means to buy the cheapest rig.
bool has_way_back(const CompanyView& view) {
    const Company& company = view.company;
    const bool has_hope = std::ranges::any_of(company.wells, [&](const Well& well) {
        return well.is_producer() ? well.state != WellState::depleted && best_net(view, well) >= trickle
                                  : well.state != WellState::dry && !well.injector;
    });
    if (has_hope || company.oil.stored + company.oil.in_transit >= Oil::from(1)) {
        return true;
    }
    return net_worth(view) + company.debt + unused_credit(view) >= Money::from(view.catalogue.rigs.front().cost);
}

} // namespace

Defeat ruin_of(const CompanyView& view) {
    if (view.company.standing.is_bankrupt) {
        return Defeat::bankrupt;
    }
    if (view.briefing.tutorial) {
        return Defeat::none;
    }
    if (const std::optional<Seconds>& grace = view.rules.company.bankrupt_after;
        grace && view.company.overdrawn_for >= *grace) {
        return Defeat::bankrupt;
    }
    return has_way_back(view) ? Defeat::none : Defeat::stranded;
}

Defeat defeat_of(const CompanyView& view) {
    if (const Defeat ruin = ruin_of(view); ruin != Defeat::none) {
        return ruin;
    }
    static const Goal none;
    const Goal& goal = view.goal ? *view.goal : none;
    if (!all_hold(view, goal.keep)) {
        return Defeat::broke_terms;
    }
    if (goal.most_fines && -view.company.books.fines > *goal.most_fines) {
        return Defeat::fined;
    }
    const bool is_late =
        to_seconds(view.tick) >= goal.within_seconds.value_or(max_game_seconds) || (view.goal && has_bell_rung(view));
    return is_late ? Defeat::out_of_time : Defeat::none;
}

Money best_rival(const CompanyView& view) {
    Money best;
    for (CompanyId other = 0; other < view.rivals.count(); ++other) {
        best = !view.rivals.is_competitor(other) ? best : std::max(best, view.rivals.standing(other).worth);
    }
    return best;
}

bool meets_goal(const CompanyView& view) {
    const std::optional<Goal>& goal = view.goal;
    const Money worth = view.company.standing.worth;
    return goal && view.company.oil.sold.barrels() >= goal->sell_barrels &&
           (!goal->net_worth || worth.dollars() >= *goal->net_worth) && (!goal->lead || worth > best_rival(view)) &&
           (!goal->feat || standing_in(view, *goal->feat).is_met) && all_hold(view, goal->all) &&
           all_hold(view, goal->keep);
}

std::size_t optional_goals_met(const CompanyView& view) {
    return std::ranges::count_if(view.optional_goals,
                                 [&](const OptionalGoal& goal) { return view.company.storyline.has_had(goal.event); });
}

bool has_medals_by_optional_goals(const Goal& goal, std::span<const OptionalGoal> optional) {
    return !goal.silver_seconds && !goal.gold_seconds && !optional.empty();
}

Medal medal_earned(const CompanyView& view) {
    if (has_medals_by_optional_goals(*view.goal, view.optional_goals)) {
        return static_cast<Medal>(2 * optional_goals_met(view) / view.optional_goals.size());
    }
    return view.goal->medal_at(to_seconds(view.tick));
}

bool is_contest(const CompanyView& view) {
    for (CompanyId other = 0; other < view.rivals.count(); ++other) {
        if (view.rivals.is_competitor(other)) {
            return true;
        }
    }
    return view.goal || view.bell;
}

} // namespace wildcatter
