#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::BuildTank& order);
void carry_out(World& world, CompanyId company, const command::Sell& order);
void carry_out(World& world, CompanyId company, const command::PlaceOrder& order);
void carry_out(World& world, CompanyId company, const command::CancelOrder& order);
void carry_out(World& world, CompanyId company, const command::Borrow& order);
void carry_out(World& world, CompanyId company, const command::Repay& order);

} // namespace wildcatter::sim
