#include "earth_systems.hpp"
#include "systems.hpp"
#include "wildcatter/rules/flow.hpp"

#include <algorithm>

namespace wildcatter::sim {
namespace {

const std::vector<Crossing>& ground_under(World& world, SiteId site, Point top) {
    const auto [bore, is_new] = world.bores.try_emplace(site);
    if (is_new) {
        bore->second =
            crossings(world.state.fields, world.rules().geology.threshold, top, top - Point{0, 2 * max_depth, 0});
    }
    return bore->second;
}

/// What the bit learns on reaching a field.
Layer discover(State& state, const Crossing& crossing) {
    const auto known = std::ranges::find(state.finds, crossing.field) - state.finds.begin();
    if (known == std::ssize(state.finds)) {
        state.finds.push_back(static_cast<std::uint32_t>(crossing.field));
    }
    return {static_cast<FindId>(known + 1), crossing.span.entry, crossing.span.exit,
            state.fields[crossing.field].pressure()};
}

/// Returns whether construction is over.
bool build(Plot& plot) {
    plot.started = true;
    plot.building = std::max<Tick>(plot.building - 1, 0);
    return plot.building == 0;
}

void drill_well(World& world, std::size_t company, Well& well, Metres below) {
    const RigType& rig = world.catalogue().rigs[well.plot.tier];
    const auto report = [&](Event::Kind kind, double amount) {
        world.events.push_back({kind, company, well.id, well.plot.ground, amount});
    };
    well.state = WellState::drilling;
    well.depth = std::min(
        rig.reach, well.depth + drill_speed_at(world.rules(), rig.drill_speed, well.plot, well.depth) * tick_seconds);
    for (const Crossing& crossing : ground_under(world, well.id, well.plot.ground)) {
        const bool is_old_field = well.layer && world.state.index_of(well.layer->field) == crossing.field;
        if (crossing.span.entry <= well.depth && crossing.span.exit > below && !is_old_field) {
            well.layer = discover(world.state, crossing);
            well.depth = crossing.span.entry;
            well.seeking_below.reset();
            well.debit_history = {};
            risk_blowout(world, company, well);
            if (!well.gusher) {
                report(Event::Kind::struck_oil, natural_pressure(well.layer->pressure, well.layer->entry));
            }
            return;
        }
    }
    if (well.depth < rig.reach) {
        return;
    }
    if (well.layer) {
        well.seeking_below.reset();
        report(Event::Kind::nothing_deeper, well.depth);
    } else {
        well.state = WellState::dry;
        report(Event::Kind::dry_hole, well.depth);
    }
}

void drill_probe(World& world, std::size_t company, Probe& probe) {
    const ProbeType& type = world.catalogue().probes[probe.plot.tier];
    probe.depth =
        std::min(type.reach,
                 probe.depth + drill_speed_at(world.rules(), type.drill_speed, probe.plot, probe.depth) * tick_seconds);
    const std::vector<Crossing>& bore = ground_under(world, probe.id, probe.plot.ground);
    while (probe.layers.size() < std::min(bore.size(), max_layers) &&
           bore[probe.layers.size()].span.entry <= probe.depth) {
        probe.layers.push_back(discover(world.state, bore[probe.layers.size()]));
    }
    if (probe.depth >= type.reach) {
        probe.finished = true;
        world.events.push_back({Event::Kind::probe_finished, company, probe.id, probe.plot.ground,
                                static_cast<double>(probe.layers.size())});
    }
}

} // namespace

void advance_sites(World& world) {
    for (std::size_t index = 0; index < world.state.companies.size(); ++index) {
        Company& company = world.state.companies[index];
        for (Well& well : company.wells) {
            if (build(well.plot) && well.seeking_below && well.state != WellState::dry) {
                drill_well(world, index, well, *well.seeking_below);
            }
        }
        for (Probe& probe : company.probes) {
            if (!probe.finished && build(probe.plot)) {
                drill_probe(world, index, probe);
            }
        }
        for (Tank& tank : company.tanks) {
            build(tank.plot);
        }
    }
}

} // namespace wildcatter::sim
