#include "sim/earth/systems.hpp"

namespace wildcatter::sim {

namespace {

/// Thinner oil than this does not catch, and a working rig is in danger only from oil this deep. In drops.
constexpr int least_fuel = 4;
constexpr int pool_at_rig = 150;
constexpr Metres wellhead_radius = 10;

bool is_doused(const MaterialMap& map, Spot spot) {
    return map.water(spot) > 0 || map.solid(spot) == Matter::water;
}

void set_alight(World& world, Spot spot) {
    const PatchId patch = Grid::of(world.land.terrain).patch_of(spot);
    std::int16_t& age = open_patch(world.state.earth.fires, patch).age[spot];
    age = std::max<std::int16_t>(age, 1);
    restamp(world, patch);
}

/// Burns one texel for a step. Returns its new age, which is zero once it has gone out.
int consume(World& world, const MaterialMap& map, Spot spot, int age) {
    const EarthRules& rules = *world.rules().earth;
    const PatchId patch = map.grid().patch_of(spot);
    const Matter matter = map.solid(spot);
    if (is_doused(map, spot)) {
        return 0;
    }
    const int oil = map.oil(spot);
    if (const int burned =
            std::min(oil, static_cast<int>(std::lround(rules.fire.oil_burns * earth_seconds * drops_per_metre)));
        burned > 0) {
        find_patch(world.state.earth.oil, patch)->depth[spot] = static_cast<std::int16_t>(oil - burned);
        lose_spilled(world, spot, burned);
        world.stirrings.oil.insert(patch);
    }
    if (oil > 0 || age * earth_seconds < rules.materials[matter].burns_for.value_or(0)) {
        return std::min(age + 1, 10'000);
    }
    if (matter == Matter::grass || rules.materials[matter].burns_for) {
        open_patch(world.state.earth.scars, patch).matter[spot] = static_cast<std::int16_t>(Matter::ash);
        stir(world, patch);
    }
    return 0;
}

void find_catching(const World& world, const MaterialMap& map, Spot from, std::vector<Spot>& catching) {
    const EarthRules& rules = *world.rules().earth;
    // Keyed on the place and the time, so the order in which texels are visited cannot matter.
    Random dice{combine(world.state.tick, map.grid().index_of(from))};
    for (const Spot way : four_ways) {
        const Spot spot = from + way;
        const double roll = dice.unit() / earth_seconds;
        if (roll >= std::max(rules.fire.spread_on_oil, rules.fire.spread_on_land) || !map.grid().contains(spot) ||
            map.burns(spot) || is_doused(map, spot)) {
            continue;
        }
        if ((map.oil(spot) >= least_fuel && roll < rules.fire.spread_on_oil) ||
            (rules.materials[map.solid(spot)].burns_for && roll < rules.fire.spread_on_land)) {
            catching.push_back(spot);
        }
    }
}

/// A gusher or a rig that stands in a pool may strike a spark, and fire at its foot sets a gusher alight.
void ignite_wells(World& world, const MaterialMap& map, std::size_t company) {
    const double chance = world.rules().earth->blowouts.ignition * earth_seconds;
    for (Well& well : world.state.companies[company].wells) {
        const Place place = well.plot.ground.place();
        const Spot foot = map.grid().spot_at(place);
        const bool may_spark = well.gusher ? !well.gusher->burns : well.debit > 0 && map.oil(foot) >= pool_at_rig;
        if (may_spark && world.state.hazard_dice.chance(chance)) {
            ignite(world, place, wellhead_radius);
        }
        if (well.gusher && !well.gusher->burns && map.burns(foot)) {
            well.gusher->burns = true;
            world.events.push_back({Event::Kind::caught_fire, company, well.id, well.plot.ground});
        }
    }
}

} // namespace

bool ignite(World& world, Place place, Metres radius) {
    const MaterialMap map = world.view().map();
    bool caught = false;
    map.grid().near(place, place, radius, [&](Spot spot, Metres) {
        if (map.oil(spot) >= least_fuel && !map.burns(spot) && !is_doused(map, spot)) {
            set_alight(world, spot);
            caught = true;
        }
    });
    if (caught) {
        world.events.push_back({.kind = Event::Kind::caught_fire,
                                .company = world.view().rivals.spiller_at(place),
                                .where = world.land.terrain.surface(place)});
    }
    return caught;
}

int snuff(World& world, Place place, Metres radius) {
    const Grid grid = Grid::of(world.land.terrain);
    grid.near(place, place, radius, [&](Spot spot, Metres) {
        if (Blaze* blaze = find_patch(world.state.earth.fires, grid.patch_of(spot))) {
            blaze->age[spot] = 0;
            restamp(world, blaze->id);
        }
    });
    int gushers = 0;
    for (Company& company : world.state.companies) {
        for (Well& well : company.wells) {
            if (well.gusher && distance(well.plot.ground.place(), place) < radius) {
                gushers += std::exchange(well.gusher->burns, false) ? 1 : 0;
            }
        }
    }
    return gushers;
}

void burn(World& world) {
    Earth& earth = world.state.earth;
    if (earth.oil.empty() && earth.fires.empty()) {
        return;
    }
    const MaterialMap map = world.view().map();
    std::vector<Spot> catching;
    for (const bool spreading : {true, false}) {
        for (Blaze& blaze : earth.fires) {
            for (int index = 0; index < patch_texels; ++index) {
                std::int16_t& age = blaze.age.cells[index];
                if (age > 0 && spreading) {
                    find_catching(world, map, map.grid().spot_in(blaze.id, index), catching);
                } else if (age > 0) {
                    age = static_cast<std::int16_t>(consume(world, map, map.grid().spot_in(blaze.id, index), age));
                }
            }
            restamp(world, blaze.id);
        }
    }
    for (const Spot spot : catching) {
        set_alight(world, spot);
    }
    std::erase_if(earth.fires, [](const Blaze& blaze) { return blaze.age.is_zero(); });
    for (std::size_t company = 0; company < world.state.companies.size(); ++company) {
        ignite_wells(world, map, company);
    }
}

} // namespace wildcatter::sim
