#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const command::Drill& drill);
Price price(const CompanyView& view, const Well& well, const command::Upgrade& upgrade);
Price price(const CompanyView& view, const Well& well, const command::Deepen& deepen);
Price price(const CompanyView& view, const Well& well, const command::SetEnergy& energy);
Price price(const CompanyView& view, const Well& well, const command::AutomateEnergy& automate);
Price price(const CompanyView& view, const Well& well, const command::SetValve& valve);
Price price(const CompanyView& view, const command::Demolish& demolish);

} // namespace wildcatter::quotes
