#pragma once

#include "wildcatter/core/series.hpp"
#include "wildcatter/rules/rule_set.hpp"

namespace wildcatter {

inline constexpr Dollars price_floor = 1;
/// Classic growth is unbounded; this keeps every sum finite.
inline constexpr Dollars price_ceiling = 1e12;

struct Market {
    Dollars price = price_floor;
    Dollars anchor = price_floor;
    /// By all companies.
    Oil sold;
    /// The last `recent_seconds` of prices, one a second, oldest first.
    std::vector<float> recent;
    Series history;
    WILDCATTER_FIELDS(price, anchor, sold, recent, history)

    static constexpr std::size_t recent_seconds = 180;

    Dollars recent_mean() const;
    void check() const;
};

struct Sale {
    Dollars revenue = 0;
    Dollars price_after = 0;
};

/// Integrates dM / M = -dS / (L0 + k S): each barrel earns the price of its moment.
Sale preview_sale(const MarketRules& rules, const Market& market, Barrels amount);

/// How much can be sold before the price falls to `limit`.
Barrels barrels_until(const MarketRules& rules, const Market& market, Dollars limit);

} // namespace wildcatter
