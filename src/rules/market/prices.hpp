#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Quote price(const CompanyView& view, const command::BuildTank& tank);
Quote price(const CompanyView& view, const command::Sell& sell);
Quote price(const CompanyView& view, const command::PlaceOrder& order);
Quote price(const CompanyView& view, const command::CancelOrder& cancel);
Quote price(const CompanyView& view, const command::Borrow& borrow);
Quote price(const CompanyView& view, const command::Repay& repay);

} // namespace wildcatter::quotes
