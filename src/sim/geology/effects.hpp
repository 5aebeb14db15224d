#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::FitBit& order, Money cost);
void carry_out(World& world, CompanyId company, const command::BurnGas& order);
void carry_out(World& world, CompanyId company, const command::Choke& order);
void carry_out(World& world, CompanyId company, const command::Inject& order, Money cost);

} // namespace wildcatter::sim
