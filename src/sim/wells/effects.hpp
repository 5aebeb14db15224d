#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::Drill& order, Money cost);
void carry_out(World& world, CompanyId company, const command::Upgrade& order, Money cost);
void carry_out(World& world, CompanyId company, const command::Deepen& order, Money cost);
void carry_out(World& world, CompanyId company, const command::SetEnergy& order);
void carry_out(World& world, CompanyId company, const command::AutomateEnergy& order);
void carry_out(World& world, CompanyId company, const command::SetValve& order);
void carry_out(World& world, CompanyId company, const command::Demolish& order);

} // namespace wildcatter::sim
