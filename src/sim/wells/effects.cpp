#include "sim/wells/effects.hpp"

#include "sim/earth/systems.hpp"
#include "sim/haulage/systems.hpp"
#include "sim/sites.hpp"
#include "sim/wells/systems.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::sim {

namespace {

/// When a gauge leaves a field, the cores of that field take its reading, or they would promise oil that has gone.
void note_last_reading(Company& company, const Well& well) {
    for (Probe& probe : company.probes) {
        for (Layer& layer : probe.layers) {
            layer.pressure =
                layer.field == well.layer->field ? std::min(layer.pressure, well.gauge.pressure) : layer.pressure;
        }
    }
}

} // namespace

Well& well_of(World& world, CompanyId company, SiteId id) {
    return *find_id(world.state.companies[company].wells, id);
}

void stop_for_work(Well& well, WellState state, Money cost) {
    well.invested += cost;
    well.state = state;
    well.debit = 0;
    well.energy = 0;
    well.gas_burned = 0;
}

void remove_site(World& world, CompanyId company, SiteId site) {
    Company& owner = world.state.companies[company];
    world.events.push_back({Event::Kind::demolished, company, site, owner.plot(site)->ground});
    if (find_id(owner.probes, site) == nullptr) {
        write_off(world, company, owner.oil.stored, stock_of(owner, site));
    }
    if (const Well* well = find_id(owner.wells, site); well != nullptr && well->is_producer()) {
        note_last_reading(owner, *well);
    }
    forget_source(world, company, site);
    const auto is_it = [&](const auto& other) { return other.id == site; };
    std::erase_if(owner.wells, is_it);
    std::erase_if(owner.probes, is_it);
    std::erase_if(owner.tanks, is_it);
    world.bores.erase(site);
    world.obstacles.erase(site);
    world.beds.erase(site);
    lay_cover(world);
}

void carry_out(World& world, CompanyId company, const command::Drill& order, Money cost) {
    Well& well = place_site(world, company, &Company::wells, world.catalogue().rigs, order.rig, {order.x, order.z});
    well.seeking_below = order.below.value_or(0);
    well.automatic = world.catalogue().rigs[well.plot.tier].automatic_energy;
    well.invested = cost;
    well.lean = lean_of(order);
    well.preventer = order.preventer.value_or(false);
    well.diamond_bit = order.bit.value_or(false);
}

void carry_out(World& world, CompanyId company, const command::Upgrade& order, Money cost) {
    Well& well = well_of(world, company, order.well);
    const bool had_governor = world.catalogue().rigs[well.plot.tier].automatic_energy;
    well.plot.tier = upgrade_tier(world.catalogue(), well, order).value_or(well.plot.tier);
    const RigType& rig = world.catalogue().rigs[well.plot.tier];
    well.plot.building = to_ticks(rig.build_seconds);
    well.automatic = rig.automatic_energy && (well.automatic || !had_governor);
    well.manual_energy = std::min(well.manual_energy, rig.max_energy);
    stop_for_work(well, WellState::building, cost);
    world.events.push_back({Event::Kind::upgraded, company, well.id, well.plot.ground});
}

void carry_out(World& world, CompanyId company, const command::Deepen& order, Money cost) {
    Well& well = well_of(world, company, order.well);
    note_last_reading(world.state.companies[company], well);
    well.seeking_below = well.depth;
    stop_for_work(well, WellState::drilling, cost);
}

void carry_out(World& world, CompanyId company, const command::SetEnergy& order) {
    Well& well = well_of(world, company, order.well);
    well.manual_energy = order.rate;
    well.automatic = false;
}

void carry_out(World& world, CompanyId company, const command::AutomateEnergy& order) {
    well_of(world, company, order.well).automatic = true;
}

void carry_out(World& world, CompanyId company, const command::SetValve& order) {
    well_of(world, company, order.well).open = order.open;
}

void carry_out(World& world, CompanyId company, const command::Demolish& order) {
    remove_site(world, company, order.site);
}

} // namespace wildcatter::sim
