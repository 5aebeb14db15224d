#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Quote price(const CompanyView& view, const command::Drill& drill);
Quote price(const CompanyView& view, const Well& well, const command::Upgrade& upgrade);
Quote price(const CompanyView& view, const Well& well, const command::Deepen& deepen);
Quote price(const CompanyView& view, const Well& well, const command::SetEnergy& energy);
Quote price(const CompanyView& view, const Well& well, const command::AutomateEnergy& automate);
Quote price(const CompanyView& view, const Well& well, const command::SetValve& valve);
Quote price(const CompanyView& view, const command::Demolish& demolish);

} // namespace wildcatter::quotes
