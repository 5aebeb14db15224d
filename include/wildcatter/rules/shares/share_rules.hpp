#pragma once

#include "wildcatter/core/units.hpp"

namespace wildcatter {

inline constexpr int blocks_in_a_company = 10;
/// Another company with so many starts a takeover.
inline constexpr int majority = blocks_in_a_company / 2 + 1;
/// A company with so many of its own cannot be taken over.
inline constexpr int safe_holding = blocks_in_a_company - majority + 1;

/// docs/authors/match-rules.md explains each figure.
struct ShareRules {
    /// Any earlier, a company could make itself safe for pocket money.
    Seconds opens = 0;
    /// What each company starts with of its own.
    int founder_blocks = 0;
    /// Each block that has been bought adds this share of a block's value to the price of the next.
    double demand = 0;
    /// Multiplies the price of a block that is taken from another holder.
    double forced_premium = 1;
    Seconds countdown = 0;
    WILDCATTER_FIELDS(opens, founder_blocks, demand, forced_premium, countdown)

    void check() const {
        require_within(opens, 0, max_game_seconds);
        require_within(founder_blocks, 0, blocks_in_a_company);
        require_within(demand, 0, 10);
        require_within(forced_premium, 1, 10);
        require_within(countdown, 1, 3600);
    }
};

} // namespace wildcatter
