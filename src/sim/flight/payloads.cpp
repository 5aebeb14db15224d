#include "sim/earth/systems.hpp"
#include "sim/flight/systems.hpp"
#include "sim/survey/systems.hpp"
#include "wildcatter/rules/earth/earthworks.hpp"
#include "wildcatter/rules/flight/flight.hpp"

namespace wildcatter::sim {

namespace {

/// The helicopter's radar keeps a point of its path this often, and throws away a shorter flight.
constexpr Metres trace_step = 50;
constexpr Metres shortest_trace = 100;

/// A line through a place, cut short at the edge of the map.
std::vector<Place> line_through(const Terrain& terrain, Place place, Place half) {
    return {terrain.kept_inside(place - half), terrain.kept_inside(place + half)};
}

void burst(World& world, std::size_t company, const Charge& charge) {
    const HelicopterRules& rules = world.rules().earth->helicopter;
    const Place place = charge.position.place();
    if (charge.use == ChargeUse::crater && !harm_of_crater(world.view(company), place).empty()) {
        world.events.push_back({Event::Kind::charge_failed, company, {}, charge.position});
        return;
    }
    world.events.push_back({Event::Kind::burst, company, {}, charge.position, static_cast<double>(charge.use)});
    switch (charge.use) {
    case ChargeUse::snuff:
        if (const int gushers = snuff(world, place, rules.snuff_radius); gushers > 0) {
            world.events.push_back({Event::Kind::snuffed, company, {}, charge.position, static_cast<double>(gushers)});
        }
        break;
    case ChargeUse::crater: blast(world, place); break;
    case ChargeUse::seismic:
        announce_scan(world, company,
                      add_scan(world, company,
                               {.path = line_through(world.land.terrain, place,
                                                     unit_step(charge.velocity.place()) * (rules.seismic.max_path / 2)),
                                .instrument = Instrument::charge}));
        break;
    }
}

} // namespace

void fire_charge(World& world, std::size_t company, const Charge& charge) {
    std::vector<Charge>& charges = world.state.companies[company].helicopter.charges;
    *std::ranges::find(charges, Charge::Stage::racked, &Charge::stage) = charge;
    world.events.push_back({Event::Kind::charge_fired, company, {}, charge.position});
}

void move_charges(World& world, std::size_t company) {
    for (Charge& charge : world.state.companies[company].helicopter.charges) {
        const Impact impact =
            charge.stage == Charge::Stage::flying ? advance(world.view(company), charge) : Impact::none;
        if (impact == Impact::struck) {
            burst(world, company, std::exchange(charge, {}));
        } else if (impact == Impact::out_of_range) {
            world.events.push_back({Event::Kind::charge_wasted, company, {}, std::exchange(charge, {}).position});
        }
    }
}

void trace_flight(World& world, std::size_t company, bool goes_on) {
    Company& owner = world.state.companies[company];
    Helicopter& helicopter = owner.helicopter;
    const Place here = helicopter.position.place();
    Scan* scan = helicopter.scan ? find_id(owner.scans, *helicopter.scan) : nullptr;
    if (scan == nullptr) {
        // A scan must be a line from the start.
        helicopter.scan = goes_on ? std::optional(add_scan(world, company,
                                                           {.path = line_through(world.land.terrain, here, {1, 1}),
                                                            .instrument = Instrument::helicopter})
                                                      .id)
                                  : std::nullopt;
        return;
    }

    const bool grows =
        distance(scan->path.back(), here) >= (goes_on ? trace_step : 5) && scan->path.size() < max_path_points;
    if (grows) {
        scan->path.push_back(here);
    }
    const Metres length = path_length(scan->path);
    const bool is_full =
        scan->path.size() == max_path_points || length >= world.rules().earth->helicopter.radar.max_path;
    const bool ends = !goes_on || is_full;
    // Only a player watches a picture grow. A bot reads it once it is whole.
    if (world.stage->setup.is_player(company) ? grows : ends) {
        develop_scan(world, company, *scan);
    }
    if (!ends) {
        return;
    }
    helicopter.scan.reset();
    if (length >= shortest_trace) {
        announce_scan(world, company, *scan);
    } else {
        world.slices[company].erase(scan->id);
        owner.scans.erase(owner.scans.begin() + (scan - owner.scans.data()));
    }
}

} // namespace wildcatter::sim
