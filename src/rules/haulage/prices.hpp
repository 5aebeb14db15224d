#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const command::BuildRoad& road);
Price price(const CompanyView& view, const command::Connect& connect);
Price price(const CompanyView& view, const command::RemoveRoad& remove);
Price price(const CompanyView& view, const command::LayPipe& pipe);
Price price(const CompanyView& view, const command::RemovePipe& remove);
Price price(const CompanyView& view, const command::BuyTruck& buy);
Price price(const CompanyView& view, const command::SellTruck& sell);
Price price(const CompanyView& view, const command::DeliverTo& deliver);
Price price(const CompanyView& view, const command::TakeRush& take);
Price price(const CompanyView& view, const command::TakeWheel& take);
Price price(const CompanyView& view, const command::Steer& steer);
Price price(const CompanyView& view, const command::LeaveWheel& leave);

} // namespace wildcatter::quotes
