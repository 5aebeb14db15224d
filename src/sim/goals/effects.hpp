#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::PlayOn& order);
void carry_out(World& world, CompanyId company, const command::Retire& order);
void carry_out(World& world, CompanyId company, const command::Reply& order);

} // namespace wildcatter::sim
