#include "sim/flight/effects.hpp"

#include "sim/flight/systems.hpp"
#include "wildcatter/rules/flight/flight.hpp"

namespace wildcatter::sim {

namespace {

/// Buys a sortie if one is needed, and takes off.
Helicopter& scramble_for(World& world, CompanyId company, std::span<const Place> way, int charges) {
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

void carry_out(World& world, CompanyId company, const command::Fly& fly) {
    Helicopter& helicopter = scramble_for(world, company, fly.path, 0);
    trace_flight(world, company, false);
    helicopter.route = fly.path;
}

void carry_out(World& world, CompanyId company, const command::SendCharge& send) {
    const Place target{send.x, send.z};
    scramble_for(world, company, std::array{target}, 1).errands.push_back({send.use, target});
}

void carry_out(World& world, CompanyId company, const command::TakeStick& /*take*/) {
    Helicopter& helicopter = scramble_for(world, company, {}, 0);
    helicopter.route.clear();
    helicopter.errands.clear();
    helicopter.stick.emplace();
}

void carry_out(World& world, CompanyId company, const command::MoveStick& move) {
    world.state.companies[company].helicopter.stick = {move.pitch, move.turn, move.climb};
}

void carry_out(World& world, CompanyId company, const command::FireCharge& fire) {
    fire_charge(world, company, launched(world.view(company), fire.use));
}

void carry_out(World& world, CompanyId company, const command::GoHome& /*home*/) {
    Helicopter& helicopter = world.state.companies[company].helicopter;
    helicopter.stick.reset();
    helicopter.route.clear();
    helicopter.errands.clear();
    trace_flight(world, company, false);
}

} // namespace wildcatter::sim
