#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::BuildRoad& road);
void carry_out(World& world, CompanyId company, const command::Connect& connect);
void carry_out(World& world, CompanyId company, const command::RemoveRoad& remove);
void carry_out(World& world, CompanyId company, const command::LayPipe& pipe);
void carry_out(World& world, CompanyId company, const command::RemovePipe& remove);
void carry_out(World& world, CompanyId company, const command::BuyTruck& buy);
void carry_out(World& world, CompanyId company, const command::SellTruck& sell);
void carry_out(World& world, CompanyId company, const command::DeliverTo& deliver);
void carry_out(World& world, CompanyId company, const command::TakeRush& take);
void carry_out(World& world, CompanyId company, const command::TakeWheel& take);
void carry_out(World& world, CompanyId company, const command::Steer& steer);
void carry_out(World& world, CompanyId company, const command::LeaveWheel& leave);

} // namespace wildcatter::sim
