#pragma once

#include "wildcatter/core/series.hpp"
#include "wildcatter/rules/setup/rule_set.hpp"

namespace wildcatter {

inline constexpr Dollars price_floor = 1;
/// Classic growth is unbounded; this keeps every sum finite.
inline constexpr Dollars price_ceiling = 1e12;

/// What the papers say. A rumour is followed by the news or by a denial.
struct Bulletin {
    enum class Kind : std::uint8_t { rumour, news, denial };

    Tick tick = 0;
    Kind kind = Kind::news;
    /// Among the rules' headlines.
    std::uint32_t headline = 0;
    WILDCATTER_FIELDS(tick, kind, headline)

    void check() const { require_within(tick, 0, max_game_ticks); }
};

constexpr auto names_of(Bulletin::Kind /*tag*/) {
    return std::to_array<std::string_view>({"rumour", "news", "denial"});
}

struct Market {
    Dollars price = price_floor;
    Dollars anchor = price_floor;
    /// By all companies.
    Oil sold;
    /// The last `recent_seconds` of prices, one a second, oldest first.
    std::vector<float> recent;
    Series history;
    /// While news lasts, the price is pulled toward the anchor times this.
    double news_factor = 1;
    Tick news_until = 0;
    /// Oldest first.
    std::vector<Bulletin> bulletins;
    /// The same for a scenario's events, for good.
    double climate = 1;
    /// Under rules with trends: the move that is still to follow, as a logarithm, and the price after the last step.
    double trend = 0;
    Dollars settled = 0;
    WILDCATTER_FIELDS(price, anchor, sold, recent, history, news_factor, news_until, bulletins, climate, trend, settled)
    static constexpr std::string_view added_from = "trend";

    static constexpr std::size_t kept_bulletins = 40;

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
