#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::Tender& order);
void carry_out(World& world, CompanyId company, const command::WithdrawTender& order);

} // namespace wildcatter::sim
