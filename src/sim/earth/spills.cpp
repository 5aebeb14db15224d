#include "sim/earth/systems.hpp"
#include "sim/market/systems.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/geology/drives.hpp"

namespace wildcatter::sim {

namespace {

/// A gusher's oil comes down within this radius, and one that gives less than this has died.
constexpr Metres spray_radius = 12;
constexpr BarrelsPerSecond dying_rate = 0.5;

Oil as_oil(std::int64_t drops) {
    return {drops * oil_drop.microbarrels};
}

/// Takes oil that has left a texel off the account of the nearest spill, and calls `taken(company, oil)`. Spills can
/// run together, so what one account lacks comes from the next.
template <class Visitor>
void take_spilled(World& world, Spot spot, Oil amount, const Visitor& taken) {
    std::vector<Company>& companies = world.state.companies;
    const Place place = Grid::of(world.land.terrain).centre(spot);
    for (std::size_t round = 0; round < companies.size() && amount > Oil{}; ++round) {
        Company& nearest = companies[Rivals(companies, world.catalogue(), 0).spiller_at(place)];
        const Oil part = std::min(amount, nearest.oil.spilled);
        nearest.oil.spilled -= part;
        amount -= part;
        taken(nearest, part);
    }
}

void run_gusher(World& world, std::size_t index, Well& well) {
    const BlowoutRules& rules = world.rules().earth->blowouts;
    Company& company = world.state.companies[index];
    Field& field = world.state.fields[world.state.index_of(index, well.layer->field)];
    Gusher& gusher = *well.gusher;
    const BarrelsPerSecond rate = field.volume > Oil{} ? gusher_rate(rules, field.pressure()) : 0;

    std::int64_t drops = std::min(Oil::from(rate * earth_seconds), field.volume).microbarrels / oil_drop.microbarrels;
    if (!gusher.burns) {
        drops = pour(world, world.state.earth.oil, well.plot.ground.place(), spray_radius, drops);
    }
    field.give(index, as_oil(drops));
    company.spill_origin = well.plot.ground.place();
    company.oil.extracted += as_oil(drops);
    (gusher.burns ? company.oil.lost : company.oil.spilled) += as_oil(drops);
    well.gauge = field.gauge();

    if (gusher.capping && !gusher.burns) {
        *gusher.capping -= earth_seconds;
    }
    if (gusher.capping.value_or(1) <= 0 || rate < dying_rate) {
        well.gusher.reset();
        well.state = WellState::pumping;
        world.events.push_back({Event::Kind::capped, index, well.id, well.plot.ground});
    }
}

/// Skims the same depth off everything within reach.
void run_sump(World& world, Company& company, Tank& sump) {
    const BlowoutRules& rules = world.rules().earth->blowouts;
    const MaterialMap map = world.view().map();
    const Oil room = Oil::from(world.catalogue().tanks[sump.plot.tier].capacity) - sump.stock;
    std::int64_t wanted = std::min(room, Oil::from(rules.sump_rate)).microbarrels / oil_drop.microbarrels;

    std::vector<std::pair<int, Spot>> wet;
    map.grid().near(sump.plot.ground.place(), sump.plot.ground.place(), wanted > 0 ? rules.sump_reach : 0,
                    [&](Spot spot, Metres) {
                        if (const int drops = map.oil(spot); drops > 0 && !map.burns(spot)) {
                            wet.emplace_back(drops, spot);
                        }
                    });
    // What the shallow texels cannot give is asked of the deeper ones.
    std::ranges::sort(wet);
    for (std::int64_t left = std::ssize(wet); const auto& [drops, spot] : wet) {
        const std::int64_t taken = std::min<std::int64_t>(drops, wanted / left--);
        Pool& pool = *find_patch(world.state.earth.oil, map.grid().patch_of(spot));
        pool.depth[spot] = static_cast<std::int16_t>(drops - taken);
        wanted -= taken;
        sump.stock += as_oil(taken);
        company.oil.stored += as_oil(taken);
        // Whoever pumps it up has it, and so counts it as extracted.
        company.oil.extracted += as_oil(taken);
        take_spilled(world, spot, as_oil(taken), [](Company& spiller, Oil part) { spiller.oil.extracted -= part; });
        stir(world, pool.id);
    }
}

/// Fluid leaves the map at its rim. Lakes swallow water at once, and they and the town's drains take oil by degrees.
/// Calls `gone(spot, matter, drops)` with what the ground was, or with nothing at the rim.
template <class Tally>
void drain(World& world, std::vector<Pool>& pools, Patches& stirred, const Patches& candidates, const Tally& gone) {
    const MaterialMap map = world.view().map();
    const bool is_oil = &pools == &world.state.earth.oil;
    for (const PatchId id : candidates) {
        Pool* pool = find_patch(pools, id);
        const Spot corner = map.grid().spot_in(id);
        for (int index = 0; pool != nullptr && index < patch_texels; ++index) {
            std::int16_t& drops = pool->depth.cells[index];
            if (drops == 0) {
                continue;
            }
            const Spot spot = corner + Spot{index % patch_side, index / patch_side};
            const Matter matter = map.solid(spot);
            const bool is_rim = !map.grid().contains(spot, 1);
            if (is_rim ||
                (is_oil ? world.rules().earth->materials[matter].fine.has_value() : matter == Matter::water)) {
                const int leaving = is_rim || !is_oil ? drops : drops / 64 + 1;
                drops = static_cast<std::int16_t>(drops - leaving);
                gone(spot, is_rim ? std::nullopt : std::optional(matter), leaving);
                stirred.insert(id);
            }
        }
    }
}

} // namespace

std::int64_t pour(World& world, std::vector<Pool>& pools, Place place, Metres radius, std::int64_t drops) {
    const Grid grid = Grid::of(world.land.terrain);
    std::vector<Spot> spots;
    grid.near(place, place, radius, [&](Spot spot, Metres) { spots.push_back(spot); });

    std::int64_t placed = 0;
    const std::int64_t count = std::ssize(spots);
    // The odd drops go to each texel in turn.
    for (std::int64_t turn = world.state.tick * 7; const Spot spot : spots) {
        std::int16_t& depth = open_patch(pools, grid.patch_of(spot)).depth[spot];
        const std::int64_t share =
            std::min<std::int64_t>((drops + turn++ % count) / count, std::max(0, max_drops - depth));
        depth = static_cast<std::int16_t>(depth + share);
        placed += share;
        stir(world, grid.patch_of(spot));
    }
    return placed;
}

CompanyId lose_spilled(World& world, Spot spot, std::int64_t drops) {
    CompanyId loser = 0;
    take_spilled(world, spot, as_oil(drops), [&](Company& spiller, Oil part) {
        spiller.oil.lost += part;
        loser = static_cast<CompanyId>(&spiller - world.state.companies.data());
    });
    return loser;
}

void risk_blowout(World& world, std::size_t company, Well& well) {
    const std::optional<EarthRules>& rules = world.rules().earth;
    const RigType& rig = world.catalogue().rigs[well.plot.tier];
    if (rules && !well.preventer &&
        world.state.hazard_dice.chance(
            blowout_chance(rules->blowouts, rig, strike_pressure(world.rules(), *well.layer)))) {
        well.gusher.emplace();
        well.state = WellState::gushing;
        well.gauge = world.state.fields[world.state.index_of(company, well.layer->field)].gauge();
        world.events.push_back({Event::Kind::blowout, company, well.id, well.plot.ground, well.layer->pressure});
    }
}

void gush(World& world) {
    for (std::size_t index = 0; index < world.state.companies.size(); ++index) {
        for (Well& well : world.state.companies[index].wells) {
            if (well.gusher) {
                run_gusher(world, index, well);
            }
        }
    }
}

void run_sumps(World& world) {
    for (Company& company : world.state.companies) {
        for (Tank& tank : company.tanks) {
            if (tank.is_sump && tank.plot.building == 0 && !world.state.earth.oil.empty()) {
                run_sump(world, company, tank);
            }
        }
    }
}

void run_fluids(World& world) {
    const EarthRules& rules = *world.rules().earth;
    Earth& earth = world.state.earth;
    UnsettledPatches& stirrings = world.stirrings;
    const auto run = [&](std::vector<Pool>& pools, Patches& stirred, const FluidRules& fluid,
                         const std::vector<Pool>& beneath, const auto& gone) {
        Patches candidates = std::exchange(stirred, {});
        stirred = flow(pools, candidates, fluid, world.land.terrain, beneath);
        candidates.insert(stirred.begin(), stirred.end());
        drain(world, pools, stirred, candidates, gone);
        for (const PatchId patch : stirred) {
            restamp(world, patch);
        }
    };
    run(earth.water, stirrings.water, rules.water, {}, [](Spot, std::optional<Matter>, int) {});
    stirrings.oil.insert(stirrings.water.begin(), stirrings.water.end());

    std::map<std::pair<CompanyId, Matter>, std::int64_t> fouled;
    run(earth.oil, stirrings.oil, rules.oil, earth.water, [&](Spot spot, std::optional<Matter> matter, int drops) {
        const CompanyId spiller = lose_spilled(world, spot, drops);
        if (matter) {
            fouled[{spiller, *matter}] += drops;
        }
    });
    for (const auto& [offence, drops] : fouled) {
        const auto [spiller, matter] = offence;
        pay_or_borrow(world.state.companies[spiller],
                      as_oil(drops).barrels() * rules.materials[matter].fine.value_or(0), &Books::fines);
        if (world.state.tick % ticks_per_second < earth_period) {
            world.events.push_back({Event::Kind::fined, spiller, {}, {}, static_cast<double>(matter)});
        }
    }
}

} // namespace wildcatter::sim
