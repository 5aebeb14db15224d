#pragma once

#include "wildcatter/core/units.hpp"
#include "wildcatter/rules/view.hpp"

#include <cstddef>

namespace wildcatter::present {

/// Of the oil at a buyer that no contract claims, at the price now.
Dollars unsold_worth(const CompanyView& view, std::size_t buyer);
/// Whether so much is there that the player must be told: $10,000, or half that if no standing order watches it.
bool lies_unsold(const CompanyView& view, std::size_t buyer);
/// The price that a new standing order starts at: one that the market often passes.
Dollars advised_order_price(const CompanyView& view, std::size_t buyer);

} // namespace wildcatter::present
