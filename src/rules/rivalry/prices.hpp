#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const command::Bid& bid);
Price price(const CompanyView& view, const command::OfferForWell& offer);
Price price(const CompanyView& view, const command::OfferForLease& offer);
Price price(const CompanyView& view, const Well& well, const command::OfferQuota& offer);
Price price(const CompanyView& view, const command::Answer& answer);
Price price(const CompanyView& view, const command::BreakQuota& order);

} // namespace wildcatter::quotes
