#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Quote price(const CompanyView& view, const command::Bid& bid);
Quote price(const CompanyView& view, const command::OfferForWell& offer);
Quote price(const CompanyView& view, const command::OfferForLease& offer);
Quote price(const CompanyView& view, const Well& well, const command::OfferQuota& offer);
Quote price(const CompanyView& view, const command::Answer& answer);
Quote price(const CompanyView& view, const command::BreakQuota& order);

} // namespace wildcatter::quotes
