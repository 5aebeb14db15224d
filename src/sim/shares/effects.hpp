#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::BuyShares& order, Money cost);
void carry_out(World& world, CompanyId company, const command::SellShares& order, Money cost);

} // namespace wildcatter::sim
