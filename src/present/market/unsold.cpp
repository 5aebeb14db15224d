#include "wildcatter/present/market/unsold.hpp"

#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/market/market.hpp"
#include "wildcatter/rules/market/worth.hpp"

#include <algorithm>
#include <cmath>

namespace wildcatter::present {

Dollars unsold_worth(const CompanyView& view, std::size_t buyer) {
    return unpromised(view, buyer).barrels() * view.markets[buyer].price;
}

bool lies_unsold(const CompanyView& view, std::size_t buyer) {
    constexpr Dollars too_much = 10'000;
    const bool is_watched = std::ranges::count(view.company.orders, buyer, &StandingOrder::buyer) > 0;
    return unsold_worth(view, buyer) >= (is_watched ? too_much : too_much / 2);
}

Dollars advised_order_price(const CompanyView& view, std::size_t buyer) {
    return std::clamp(std::round(0.9 * usual_price(view.markets[buyer]) * 10) / 10, price_floor, price_ceiling);
}

} // namespace wildcatter::present
