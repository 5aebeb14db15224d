#include "earth_systems.hpp"
#include "wildcatter/rules/flight.hpp"

namespace wildcatter::sim {

namespace {

/// Buys a sortie if one is needed, and takes off.
Helicopter& scramble_for(World& world, std::size_t company, std::span<const Place> way, int charges) {
    const HelicopterRules& rules = world.rules().earth->helicopter;
    Helicopter& helicopter = world.state.companies[company].helicopter;
    if (!sortie_covers(world.view(company), way, charges)) {
        helicopter.fuel = rules.fuel;
        helicopter.charges.assign(rules.charges, {Charge::Stage::racked});
    }
    if (!std::exchange(helicopter.is_airborne, true)) {
        helicopter.position = helipad(world.view(company));
    }
    helicopter.clearance = rules.cruise_height;
    return helicopter;
}

} // namespace

void carry_out(World& world, std::size_t company, const command::Reshape& reshape) {
    do_earthwork(world, plan_earthwork(world.view(company), reshape));
    constexpr Metres between_puffs = 30;
    for (int puff = 0; puff * between_puffs <= path_length(reshape.path); ++puff) {
        world.events.push_back({Event::Kind::earth_moved,
                                company,
                                {},
                                world.land.terrain.surface(along_path(reshape.path, puff * between_puffs)),
                                static_cast<double>(puff)});
    }
}

void carry_out(World& world, std::size_t company, const command::Blast& order) {
    world.events.push_back({Event::Kind::burst,
                            company,
                            {},
                            world.land.terrain.surface({order.x, order.z}),
                            static_cast<double>(ChargeUse::crater)});
    blast(world, {order.x, order.z});
}

void carry_out(World& world, std::size_t company, const command::Pour& order) {
    const DiggingRules& rules = world.rules().earth->digging;
    const Metres pitch = Grid::of(world.land.terrain).pitch;
    pour(world, world.state.earth.water, {order.x, order.z}, rules.radius,
         static_cast<std::int64_t>(rules.water_m3 / (pitch * pitch) * drops_per_metre));
    world.events.push_back({Event::Kind::poured, company, {}, world.land.terrain.surface({order.x, order.z})});
}

void carry_out(World& world, std::size_t company, const command::FitPreventer& fit) {
    find_id(world.state.companies[company].wells, fit.well)->preventer = true;
}

void carry_out(World& world, std::size_t company, const command::Cap& cap) {
    find_id(world.state.companies[company].wells, cap.well)->gusher->capping =
        world.rules().earth->blowouts.cap_seconds;
}

void carry_out(World& world, std::size_t company, const command::Fly& fly) {
    Helicopter& helicopter = scramble_for(world, company, fly.path, 0);
    trace_flight(world, company, false);
    helicopter.route = fly.path;
}

void carry_out(World& world, std::size_t company, const command::SendCharge& send) {
    const Place target{send.x, send.z};
    scramble_for(world, company, std::array{target}, 1).errands.push_back({send.use, target});
}

void carry_out(World& world, std::size_t company, const command::TakeStick& /*take*/) {
    Helicopter& helicopter = scramble_for(world, company, {}, 0);
    helicopter.route.clear();
    helicopter.errands.clear();
    helicopter.stick.emplace();
}

void carry_out(World& world, std::size_t company, const command::MoveStick& move) {
    world.state.companies[company].helicopter.stick = {move.pitch, move.turn, move.climb};
}

void carry_out(World& world, std::size_t company, const command::FireCharge& fire) {
    fire_charge(world, company, launched(world.view(company), fire.use));
}

void carry_out(World& world, std::size_t company, const command::GoHome& /*home*/) {
    Helicopter& helicopter = world.state.companies[company].helicopter;
    helicopter.stick.reset();
    helicopter.route.clear();
    helicopter.errands.clear();
    trace_flight(world, company, false);
}

} // namespace wildcatter::sim
