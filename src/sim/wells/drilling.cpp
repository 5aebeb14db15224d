#include "sim/earth/systems.hpp"
#include "sim/rivalry/systems.hpp"
#include "sim/wells/systems.hpp"
#include "wildcatter/rules/wells/flow.hpp"

#include <algorithm>

namespace wildcatter::sim {
namespace {

const std::vector<Crossing>& ground_under(World& world, SiteId site, Point top, Place lean = {}) {
    const auto [bore, is_new] = world.bores.try_emplace(site);
    if (is_new) {
        bore->second = crossings(world.state.fields, world.rules().geology.threshold, top,
                                 top + Point{lean.x, -1, lean.z} * (2 * max_depth));
        const double stretch = std::sqrt(1 + dot(lean, lean));
        for (Crossing& crossing : bore->second) {
            crossing.span = {crossing.span.entry / stretch, std::min(crossing.span.exit / stretch, 2 * max_depth)};
        }
    }
    return bore->second;
}

/// What the bit learns on reaching a field.
Layer discover(State& state, CompanyId company, const Crossing& crossing) {
    return {find_number(state, company, crossing.field), crossing.span.entry, crossing.span.exit,
            state.fields[crossing.field].pressure()};
}

/// Files what a bit has met since it set out from a depth.
void file_hole(World& world, CompanyId company, const Well& well, Metres from, bool struck) {
    if (std::vector<Hole>& holes = world.state.county.holes; holes.size() < County::max_holes) {
        holes.push_back({company, well.plot.ground.place(), well.lean, from, well.depth, struck});
    }
    if (world.state.companies.size() > 1) {
        const Deed::Kind strike = well.gusher ? Deed::Kind::blowout : Deed::Kind::struck;
        publish(world, {0, struck ? strike : Deed::Kind::dry, company, company, well.plot.ground.place(), well.depth});
    }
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
    const double downward = drill_speed_at(world.rules(), rig.drill_speed, well.plot, well.depth) /
                            std::sqrt(1 + dot(well.lean, well.lean));
    well.depth = std::min(rig.reach, well.depth + downward * tick_seconds);
    for (const Crossing& crossing : ground_under(world, well.id, well.plot.ground, well.lean)) {
        const bool is_old_field = well.layer && world.state.index_of(company, well.layer->field) == crossing.field;
        if (crossing.span.entry <= well.depth && crossing.span.exit > below && !is_old_field) {
            well.layer = discover(world.state, company, crossing);
            well.depth = crossing.span.entry;
            well.seeking_below.reset();
            well.debit_history = {};
            risk_blowout(world, company, well);
            file_hole(world, company, well, below, true);
            if (!well.gusher) {
                report(Event::Kind::struck_oil, natural_pressure(well.layer->pressure, well.layer->entry));
            }
            return;
        }
    }
    if (well.depth < rig.reach) {
        return;
    }
    file_hole(world, company, well, below, false);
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
        probe.layers.push_back(discover(world.state, company, bore[probe.layers.size()]));
    }
    if (probe.depth >= type.reach) {
        probe.finished = true;
        world.events.push_back({Event::Kind::probe_finished, company, probe.id, probe.plot.ground,
                                static_cast<double>(probe.layers.size())});
    }
}

} // namespace

FindId find_number(State& state, CompanyId company, std::size_t field) {
    std::vector<std::uint32_t>& finds = state.finds[company];
    const auto known = std::ranges::find(finds, field) - finds.begin();
    if (known == std::ssize(finds)) {
        finds.push_back(static_cast<std::uint32_t>(field));
    }
    return static_cast<FindId>(known + 1);
}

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
