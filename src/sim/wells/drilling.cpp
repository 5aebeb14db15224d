#include "sim/earth/systems.hpp"
#include "sim/geology/systems.hpp"
#include "sim/market/systems.hpp"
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
Layer discover(World& world, CompanyId company, const Crossing& crossing, Point top, Place lean = {}) {
    const Field& field = world.state.fields[crossing.field];
    const Layer layer{find_number(world.state, company, crossing.field),
                      crossing.span.entry,
                      crossing.span.exit,
                      field.pressure(),
                      field.kind(),
                      gas_above(world.rules(), field, top, lean, crossing.span.entry)};
    note_find(world.state, company, top.place() + lean * layer.entry, layer);
    return layer;
}

/// Files what a bit has met since it set out from a depth.
void file_hole(World& world, CompanyId company, const Well& well, Metres from, bool struck) {
    if (std::vector<Hole>& holes = world.state.county.holes; holes.size() < County::max_holes) {
        holes.push_back({company, well.plot.ground.place(), well.lean, from, well.depth, struck, world.state.tick});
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

/// As `drill_speed_at`, which looks for the bed anew each time.
double speed_of_bit(World& world, SiteId hole, double speed, const Plot& plot, Metres depth) {
    const std::optional<EarthRules>& earth = world.rules().earth;
    if (!earth) {
        return speed;
    }
    Stratum& bed = world.beds[hole];
    if (depth < bed.top || depth >= bed.bottom) {
        bed = stratum_at(*earth, plot.ground.place(), depth);
    }
    return speed / earth->materials[bed.matter].hardness;
}

/// One tick's way down. Hard rock slows a bit, and wears out a steel one.
void sink_bit(World& world, std::size_t company, Well& well) {
    const RigType& rig = world.catalogue().rigs[well.plot.tier];
    const std::vector<Trace>& obstacles = obstacles_under(world, well.id, well.plot.ground, well.lean);
    double speed = speed_of_bit(world, well.id, rig.drill_speed, well.plot, well.depth);
    if (is_in_rock(obstacles, well.depth)) {
        const HardRockRules& rules = *world.rules().hard_rock;
        speed = rig.drill_speed / (well.diamond_bit ? rules.diamond_hardness : rules.hardness);
        if (!well.diamond_bit) {
            const Dollars wear = rules.wear * rig.cost * speed * tick_seconds;
            pay_or_borrow(world.state.companies[company], wear, &Books::equipment);
            well.invested += Money::from(wear);
        }
    }
    well.depth = std::min(rig.reach, well.depth + speed / std::sqrt(1 + dot(well.lean, well.lean)) * tick_seconds);
    log_traces(obstacles, well.depth, well.traces);
}

void drill_well(World& world, std::size_t company, Well& well, Metres below) {
    const RigType& rig = world.catalogue().rigs[well.plot.tier];
    const auto report = [&](Event::Kind kind, double amount) {
        world.events.push_back({kind, company, well.id, well.plot.ground, amount});
    };
    well.state = WellState::drilling;
    sink_bit(world, company, well);
    for (const Crossing& crossing : ground_under(world, well.id, well.plot.ground, well.lean)) {
        const bool is_old_field = well.layer && world.state.index_of(company, well.layer->field) == crossing.field;
        if (crossing.span.entry <= well.depth && crossing.span.exit > below && !is_old_field) {
            well.layer = discover(world, company, crossing, well.plot.ground, well.lean);
            well.depth = crossing.span.entry;
            well.seeking_below.reset();
            well.debit_history = {};
            well.burns_gas = false;
            well.choke = 0;
            well.water_cut = 0;
            risk_blowout(world, company, well);
            if (well.layer->gas > 0) {
                breach_cap(*world.rules().gas_caps, world.state.fields[crossing.field]);
            }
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
    const std::vector<Trace>& obstacles = obstacles_under(world, probe.id, probe.plot.ground, {});
    // A probe's bit is always a diamond one.
    const double speed = is_in_rock(obstacles, probe.depth)
                             ? type.drill_speed / world.rules().hard_rock->diamond_hardness
                             : speed_of_bit(world, probe.id, type.drill_speed, probe.plot, probe.depth);
    probe.depth = std::min(type.reach, probe.depth + speed * tick_seconds);
    log_traces(obstacles, probe.depth, probe.traces);
    const std::vector<Crossing>& bore = ground_under(world, probe.id, probe.plot.ground);
    while (probe.layers.size() < std::min(bore.size(), max_layers) &&
           bore[probe.layers.size()].span.entry <= probe.depth) {
        probe.layers.push_back(discover(world, company, bore[probe.layers.size()], probe.plot.ground));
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

bool drill_at_once(World& world, CompanyId company, Well& well) {
    const Metres reach = world.catalogue().rigs[well.plot.tier].reach;
    const std::vector<Crossing>& bore = ground_under(world, well.id, well.plot.ground);
    const bool strikes = !bore.empty() && bore.front().span.entry <= reach;
    well.plot.started = true;
    well.plot.building = 0;
    well.depth = strikes ? bore.front().span.entry : reach;
    well.state = strikes ? WellState::pumping : WellState::dry;
    log_traces(obstacles_under(world, well.id, well.plot.ground, {}), well.depth, well.traces);
    if (strikes) {
        well.layer = discover(world, company, bore.front(), well.plot.ground);
        well.gauge = world.state.fields[bore.front().field].gauge();
        well.seeking_below.reset();
    }
    world.state.county.holes.push_back({company, well.plot.ground.place(), {}, 0, well.depth, strikes});
    return strikes;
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
