#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const command::BuildTank& tank);
Price price(const CompanyView& view, const command::Sell& sell);
Price price(const CompanyView& view, const command::PlaceOrder& order);
Price price(const CompanyView& view, const command::CancelOrder& cancel);
Price price(const CompanyView& view, const command::Borrow& borrow);
Price price(const CompanyView& view, const command::Repay& repay);

} // namespace wildcatter::quotes
