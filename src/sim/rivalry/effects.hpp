#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::Bid& bid);
void carry_out(World& world, CompanyId company, const command::OfferForWell& offer);
void carry_out(World& world, CompanyId company, const command::OfferForLease& offer);
void carry_out(World& world, CompanyId company, const command::OfferQuota& offer);
void carry_out(World& world, CompanyId company, const command::Answer& answer);
void carry_out(World& world, CompanyId company, const command::BreakQuota& order);

} // namespace wildcatter::sim
