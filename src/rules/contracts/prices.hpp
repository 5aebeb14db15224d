#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const command::Tender& tender);
Price price(const CompanyView& view, const command::WithdrawTender& withdraw);

} // namespace wildcatter::quotes
