#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::Fly& fly);
void carry_out(World& world, CompanyId company, const command::SendCharge& send);
void carry_out(World& world, CompanyId company, const command::TakeStick& take);
void carry_out(World& world, CompanyId company, const command::MoveStick& move);
void carry_out(World& world, CompanyId company, const command::FireCharge& fire);
void carry_out(World& world, CompanyId company, const command::GoHome& home);

} // namespace wildcatter::sim
