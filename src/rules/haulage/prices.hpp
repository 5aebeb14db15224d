#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Quote price(const CompanyView& view, const command::BuildRoad& road);
Quote price(const CompanyView& view, const command::Connect& connect);
Quote price(const CompanyView& view, const command::RemoveRoad& remove);
Quote price(const CompanyView& view, const command::LayPipe& pipe);
Quote price(const CompanyView& view, const command::RemovePipe& remove);
Quote price(const CompanyView& view, const command::BuyTruck& buy);
Quote price(const CompanyView& view, const command::SellTruck& sell);
Quote price(const CompanyView& view, const command::DeliverTo& deliver);
Quote price(const CompanyView& view, const command::TakeRush& take);
Quote price(const CompanyView& view, const command::TakeWheel& take);
Quote price(const CompanyView& view, const command::Steer& steer);
Quote price(const CompanyView& view, const command::LeaveWheel& leave);

} // namespace wildcatter::quotes
