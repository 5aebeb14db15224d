#pragma once

#include "wildcatter/core/units.hpp"

#include <string>
#include <vector>

namespace wildcatter::present {

/// A standing order, in terms that suit any season's prices.
struct OrderHabit {
    std::string buyer;
    /// As a share of the price that the buyer keeps coming back to.
    double above = 1;
    WILDCATTER_FIELDS(buyer, above)

    void check() const { require_within(above, 0, 1000); }
};

/// Choices that a player should not have to make again on each lease. They are kept with the settings.
struct Habits {
    bool builds_several = false;
    bool fits_valves = false;
    /// A well gets its road as soon as it strikes.
    bool lays_roads = false;
    /// A well that strikes over water is held to the flow that draws none.
    bool goes_gently = false;
    /// Those with which the last season of a career ended.
    std::vector<OrderHabit> orders;
    /// A well that strikes under a gas cap takes its fuel from it.
    bool burns_gas = false;
    /// Whether the last season ended with the odds on show.
    bool shows_odds = false;
    WILDCATTER_FIELDS(builds_several, fits_valves, lays_roads, goes_gently, orders, burns_gas, shows_odds)
};

} // namespace wildcatter::present
