#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Quote price(const CompanyView& view, const command::Fly& fly);
Quote price(const CompanyView& view, const command::SendCharge& send);
Quote price(const CompanyView& view, const command::TakeStick& take);
Quote price(const CompanyView& view, const command::MoveStick& move);
Quote price(const CompanyView& view, const command::FireCharge& fire);
Quote price(const CompanyView& view, const command::GoHome& home);

} // namespace wildcatter::quotes
