#pragma once

#include "wildcatter/rules/view.hpp"
#include "wildcatter/rules/wells/holdings.hpp"

/// The parts of `net_worth`. Under rules with no `worth` table, wells are scrap and oil is at the price of the moment.

namespace wildcatter {

/// What the price is pulled toward when there is no news.
inline Dollars usual_price(const Market& market) {
    return std::max(price_floor, market.anchor * market.climate);
}

/// What the oil in store and on its way would fetch, sold all at once.
Money stock_value(const CompanyView& view);

/// What the wells will yield, by the company's own gauges.
Money reserves_value(const CompanyView& view, const Holding& holding);
Money reserves_value(const CompanyView& view);

/// All of its worth but the shares that it holds.
Money worth_without_shares(const CompanyView& view);

/// Its worth had it never dealt in shares. A block is a tenth of this.
Money business_worth(const CompanyView& view);

} // namespace wildcatter
