#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const command::PlayOn& play_on);
Price price(const CompanyView& view, const command::Retire& retire);
Price price(const CompanyView& view, const command::Reply& reply);

} // namespace wildcatter::quotes
