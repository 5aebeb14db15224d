#include "sim/geology/effects.hpp"

#include "sim/wells/systems.hpp"
#include "wildcatter/rules/geology/drives.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::FitBit& order, Money cost) {
    Well& well = well_of(world, company, order.well);
    well.diamond_bit = true;
    well.invested += cost;
}

void carry_out(World& world, CompanyId company, const command::BurnGas& order) {
    well_of(world, company, order.well).burns_gas = order.on;
}

void carry_out(World& world, CompanyId company, const command::Choke& order) {
    well_of(world, company, order.well).choke = order.on ? 1 - world.rules().water_drive->safe_share : 0;
}

void carry_out(World& world, CompanyId company, const command::Inject& order, Money cost) {
    Well& well = well_of(world, company, order.well);
    well.injector = injection_of(world.view(company), well);
    well.layer.reset();
    well.seeking_below.reset();
    well.open = true;
    well.drained_by_others = 0;
    stop_for_work(well, WellState::injecting, cost);
}

} // namespace wildcatter::sim
