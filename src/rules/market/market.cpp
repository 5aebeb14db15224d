#include "wildcatter/rules/market/market.hpp"

#include "wildcatter/core/maths.hpp"

#include <numeric>

namespace wildcatter {

namespace {

Barrels market_depth(const MarketRules& rules, const Market& market) {
    return rules.depth + rules.depth_growth * market.sold.barrels();
}

} // namespace

Dollars Market::recent_mean() const {
    return recent.empty() ? price
                          : std::accumulate(recent.begin(), recent.end(), 0.0) / static_cast<double>(recent.size());
}

void Market::check() const {
    require_within(climate, 0.1, 10);
    require_within(trend, -1, 1);
    require_within(settled, 0, price_ceiling);
    require_within(price, price_floor, price_ceiling);
    require_within(anchor, price_floor, price_ceiling);
    require_within(recent, 0, recent_seconds);
    require_within(news_factor, 0.1, 10);
    require_within(bulletins, 0, kept_bulletins);
}

Barrels barrels_until(const MarketRules& rules, const Market& market, Dollars limit) {
    if (market.price <= limit) {
        return 0;
    }
    const double k = rules.depth_growth;
    return market_depth(rules, market) * (maths::pow(market.price / limit, k) - 1) / k;
}

Sale preview_sale(const MarketRules& rules, const Market& market, Barrels amount) {
    const double k = rules.depth_growth;
    const Barrels depth = market_depth(rules, market);
    const Barrels above_floor = std::min(amount, barrels_until(rules, market, price_floor));
    const double log_growth = maths::log(1 + k * above_floor / depth);
    // At k = 1 the general form is 0 / 0, and its limit is the logarithm.
    const double share = k > 1 - 1e-7 ? log_growth : (1 - maths::exp(-log_growth * (1 - k) / k)) / (1 - k);
    return {.revenue = market.price * depth * share + (amount - above_floor) * price_floor,
            .price_after = std::max(price_floor, market.price * std::min(1.0, maths::exp(-log_growth / k)))};
}

} // namespace wildcatter
