#include "wildcatter/present/goals/goal_advice.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/present/advice/advice.hpp"

#include <fmt/format.h>

namespace wildcatter::present {

namespace {

Barrels next_milestone(const CompanyView& view) {
    const std::vector<Barrels>& milestones = view.rules.company.milestones;
    const Barrels sold = view.company.oil.sold.barrels();
    const auto next = std::ranges::upper_bound(milestones, sold);
    return next != milestones.end() ? *next : 1e6 * std::floor(sold / 1e6 + 1);
}

} // namespace

std::vector<Demand> list_demands(const CompanyView& view) {
    const Goal goal = view.goal.value_or(Goal{next_milestone(view)});
    const Barrels sold = view.company.oil.sold.barrels();
    const Money worth = view.company.standing.worth;
    std::vector<Demand> demands;
    if (goal.sell_barrels > 0) {
        demands.push_back(
            {"Sell " + format_barrels(goal.sell_barrels), format_count(std::floor(sold)), sold / goal.sell_barrels});
    }
    if (goal.net_worth) {
        demands.push_back({"Be worth " + format_money(Money::from(*goal.net_worth)), format_money(worth),
                           worth.dollars() / *goal.net_worth});
    }
    if (goal.lead) {
        const Money rival = best_rival(view);
        demands.push_back({"Be the richest", worth > rival ? "You are" : format_money(rival - worth) + " behind",
                           worth.dollars() / std::max(1.0, rival.dollars())});
    }
    if (goal.most_fines) {
        const Dollars fines = -view.company.books.fines;
        demands.push_back({"Fines under " + format_money(Money::from(*goal.most_fines)),
                           format_money(Money::from(fines)), fines / *goal.most_fines, true});
    }
    return demands;
}

std::string describe(const Goal& goal) {
    std::vector<std::string> parts;
    if (goal.sell_barrels > 0) {
        parts.push_back("sell " + format_barrels(goal.sell_barrels));
    }
    if (goal.net_worth) {
        parts.push_back("be worth " + format_money(Money::from(*goal.net_worth)));
    }
    if (goal.lead) {
        parts.emplace_back("be the richest");
    }
    std::string text = fmt::to_string(fmt::join(parts, " and "));
    text += goal.within_seconds ? " within " + format_duration(*goal.within_seconds) : "";
    text += goal.most_fines ? ", with fines under " + format_money(Money::from(*goal.most_fines)) : "";
    return (text.front() == 's' ? "S" : "B") + text.substr(1) + ".";
}

std::string medal_name(Medal medal) {
    return std::array{"Bronze", "Silver", "Gold"}.at(static_cast<std::size_t>(medal));
}

std::optional<std::pair<Medal, Seconds>> next_deadline(const Goal& goal, Seconds now) {
    const Medal medal = goal.medal_at(now);
    const std::optional<Seconds> by = goal.deadline(medal);
    return by ? std::optional(std::pair(medal, std::max(0.0, std::min(*by, goal.within_seconds.value_or(*by)) - now)))
              : std::nullopt;
}

std::string verdict(const CompanyView& view) {
    if (view.has_retired) {
        const char* given_up = view.goal ? "You retired before reaching the goal."
                                         : "You gave up the contest, and left the county to your rivals.";
        return view.outcome == Outcome::won ? "You retired with your business in your own hands." : given_up;
    }
    if (view.outcome == Outcome::won) {
        return "You reached the goal. The wildcat came in!";
    }
    switch (defeat_of(view)) {
    case Defeat::bankrupt: return "You stayed past your credit limit, and the bank has foreclosed.";
    case Defeat::fined: return "Your fines passed the limit, and your licence is gone.";
    case Defeat::out_of_time: return "Time ran out before you reached the goal.";
    case Defeat::stranded: return "Nothing is flowing, and cash, credit and salvage together cannot buy another rig.";
    case Defeat::none: break;
    }
    return "Another company reached the goal first.";
}

} // namespace wildcatter::present
