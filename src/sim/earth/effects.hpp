#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::Reshape& reshape);
void carry_out(World& world, CompanyId company, const command::Blast& order);
void carry_out(World& world, CompanyId company, const command::Pour& order);
void carry_out(World& world, CompanyId company, const command::BuildSump& order);
void carry_out(World& world, CompanyId company, const command::FitPreventer& fit);
void carry_out(World& world, CompanyId company, const command::Cap& cap);

} // namespace wildcatter::sim
