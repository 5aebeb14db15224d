#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const command::BuyShares& buy);
Price price(const CompanyView& view, const command::SellShares& sell);

} // namespace wildcatter::quotes
