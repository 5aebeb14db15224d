#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const command::Fly& fly);
Price price(const CompanyView& view, const command::SendCharge& send);
Price price(const CompanyView& view, const command::TakeStick& take);
Price price(const CompanyView& view, const command::MoveStick& move);
Price price(const CompanyView& view, const command::FireCharge& fire);
Price price(const CompanyView& view, const command::GoHome& home);

} // namespace wildcatter::quotes
