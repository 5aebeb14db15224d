#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Quote price(const CompanyView& view, const command::PlayOn& play_on);
Quote price(const CompanyView& view, const command::Retire& retire);

} // namespace wildcatter::quotes
