#pragma once

#include "wildcatter/rules/goals/goals.hpp"

namespace wildcatter::present {

/// One thing that a goal asks for, and how far the company has come.
struct Demand {
    std::string title;
    std::string standing;
    double share = 0;
    /// Whether a full share loses the game.
    bool is_limit = false;
    bool is_optional = false;
};

/// Without a goal, the bell and the race, or else the next milestone.
std::vector<Demand> list_demands(const CompanyView& view);

/// "Sell 40,000 barrels within 28:00, with fines under $4,000."
std::string describe(const Goal& goal, std::span<const MarketRules> buyers = {});
/// Those that are known from the start. Empty if there are none.
std::string describe(std::span<const OptionalGoal> goals, std::span<const MarketRules> buyers = {});

/// "Gold".
std::string medal_name(Medal medal);

/// The best medal that can still be won, and the time left for it.
std::optional<std::pair<Medal, Seconds>> next_deadline(const Goal& goal, Seconds now);

/// Why a game that is over has ended so.
std::string verdict(const CompanyView& view);

} // namespace wildcatter::present
