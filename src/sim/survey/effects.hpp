#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::SinkProbe& order);
void carry_out(World& world, CompanyId company, const command::Survey& order);

} // namespace wildcatter::sim
