#include "sim/flight/effects.hpp"
#include "sim/flight/systems.hpp"
#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/flight/flight.hpp"

namespace wildcatter::sim {

namespace {

/// Radians at full stick.
constexpr double most_pitch = 0.38;
constexpr double most_roll = 0.7;
/// The share of its speed that the air takes each second.
constexpr double air_drag = 0.8;
constexpr Metres lowest_clearance = 14;
constexpr Metres highest_clearance = 200;
/// Speed for each metre still to go.
constexpr double autopilot_braking = 0.55;
constexpr double autopilot_turning = 2.6;
constexpr double autopilot_turn_damping = 0.6;
constexpr Metres firing_range = 130;
constexpr Metres waypoint_radius = 40;
constexpr Metres last_waypoint_radius = 20;
constexpr Metres landing_radius = 45;
constexpr Metres touchdown = 1.5;
constexpr int pitch_response = 4;
constexpr int yaw_response = 5;
constexpr int roll_response = 6;
constexpr double fastest_sink = 28.0;
constexpr double fastest_climb = 36.0;
constexpr int stick_climb_rate = 45;

/// The stick that makes for a place, arriving at no more than `arrival` metres a second.
Stick steer_for(const Helicopter& helicopter, const HelicopterRules& rules, Place goal, double arrival) {
    const Place way = goal - helicopter.position.place();
    const double ahead = dot(unit_step(way), helicopter.facing);
    const double aside = dot(unit_step(way), right_of(helicopter.facing));
    const double wanted =
        std::min(rules.speed, arrival + autopilot_braking * distance(way, {})) * maths::square(std::max(0.0, ahead));
    const double speed = dot(helicopter.velocity.place(), helicopter.facing);
    return {std::clamp((wanted + 2 * (wanted - speed)) / rules.speed, -1.0, 1.0),
            std::clamp((autopilot_turning * (ahead > 0 ? aside : std::copysign(1.0, aside)) -
                        autopilot_turn_damping * helicopter.yawing.value) /
                           rules.turning,
                       -1.0, 1.0)};
}

/// Lobs a charge once the target is in range and dead ahead.
Stick run_errand(World& world, std::size_t company) {
    Helicopter& helicopter = world.state.companies[company].helicopter;
    const HelicopterRules& rules = world.rules().earth->helicopter;
    const Errand errand = helicopter.errands.front();
    const Place way = errand.target - helicopter.position.place();
    const Metres ahead = dot(way, helicopter.facing);
    const Metres height = helicopter.position.y - world.land.terrain.top(errand.target);
    if (ahead > -3 && ahead < firing_range && std::abs(dot(way, right_of(helicopter.facing))) < 3 &&
        helicopter.position.y - world.land.terrain.top(helicopter.position.place()) > rules.cruise_height / 2) {
        Charge charge = launched(world.view(company), errand.use);
        const Seconds flight = std::max(std::max(ahead, 0.0) / rules.charge_speed, std::abs(height) / 300 + 0.05);
        charge.velocity.y = charge_gravity * flight / 2 - height / flight;
        helicopter.errands.erase(helicopter.errands.begin());
        fire_charge(world, company, charge);
    }
    return steer_for(helicopter, rules, errand.target, 0);
}

Stick follow_route(World& world, std::size_t company) {
    Helicopter& helicopter = world.state.companies[company].helicopter;
    const HelicopterRules& rules = world.rules().earth->helicopter;
    const Place next = helicopter.route.front();
    if (distance(next, helicopter.position.place()) <
        (helicopter.route.size() > 1 ? waypoint_radius : last_waypoint_radius)) {
        helicopter.route.erase(helicopter.route.begin());
        trace_flight(world, company, true);
    }
    return steer_for(helicopter, rules, next, helicopter.scan ? rules.speed : 0);
}

Stick go_home(Helicopter& helicopter, const HelicopterRules& rules, Point pad) {
    const Place way = pad.place() - helicopter.position.place();
    if (distance(way, {}) > landing_radius) {
        return steer_for(helicopter, rules, pad.place(), 0);
    }
    helicopter.clearance = 0;
    helicopter.velocity.x = maths::mix(helicopter.velocity.x, 1.5 * way.x, 0.1);
    helicopter.velocity.z = maths::mix(helicopter.velocity.z, 1.5 * way.z, 0.1);
    if (distance(helicopter.position, pad) < touchdown) {
        helicopter = {
            .position = pad, .facing = helicopter.facing, .fuel = helicopter.fuel, .charges = helicopter.charges};
    }
    return {};
}

/// The rotor pulls along the body's own up, so it must lean the way that it is to go.
void work_controls(Helicopter& helicopter, const HelicopterRules& rules, const Terrain& terrain, Stick stick) {
    const Place place = helicopter.position.place();
    const double aloft = std::clamp((helicopter.position.y - terrain.top(place)) / 12, 0.0, 1.0);
    const double pace = std::clamp(dot(helicopter.velocity.place(), helicopter.facing) / rules.speed, -1.0, 1.0);
    helicopter.pitch.follow(most_pitch * stick.pitch * aloft, pitch_response);
    helicopter.yawing.follow(rules.turning * stick.turn * aloft, yaw_response);
    helicopter.roll.follow(most_roll * pace * helicopter.yawing.value / rules.turning, roll_response);

    const double angle = helicopter.yawing.value * tick_seconds;
    helicopter.facing =
        unit_step(helicopter.facing * maths::cos(angle) + right_of(helicopter.facing) * maths::sin(angle));
    const Place level = helicopter.velocity.place();
    const Place pull = helicopter.attitude().up.place() * (air_drag * rules.speed / maths::sin(most_pitch));
    const Place velocity = level + (pull - level * air_drag) * tick_seconds;

    // It climbs early for the ground that is coming.
    const Metres ground = std::max({terrain.top(place), terrain.top(place + level * 0.5), terrain.top(place + level)});
    const double climb =
        std::clamp(1.6 * (ground + helicopter.clearance - helicopter.position.y), -fastest_sink, fastest_climb);
    helicopter.velocity = {velocity.x, maths::mix(helicopter.velocity.y, climb, 4 * tick_seconds), velocity.z};
}

void move(Helicopter& helicopter, const Terrain& terrain) {
    Point& position = helicopter.position;
    Point& velocity = helicopter.velocity;
    const Point free = position + velocity * tick_seconds;
    position = {std::clamp(free.x, 0.0, terrain.extent()), free.y, std::clamp(free.z, 0.0, terrain.extent())};
    // The farther it leans, the more room its rotor needs.
    position.y = std::max(position.y, terrain.top(position.place()) +
                                          14 * (std::abs(helicopter.pitch.value) + std::abs(helicopter.roll.value)));
    velocity = {position.x == free.x ? velocity.x : 0, position.y == free.y ? velocity.y : std::max(0.0, velocity.y),
                position.z == free.z ? velocity.z : 0};
}

void fly(World& world, std::size_t company) {
    Helicopter& helicopter = world.state.companies[company].helicopter;
    const HelicopterRules& rules = world.rules().earth->helicopter;
    if (helicopter.has_work()) {
        helicopter.fuel = std::max(0.0, helicopter.fuel - tick_seconds);
    }
    if (helicopter.has_work() && helicopter.fuel == 0) {
        carry_out(world, company, command::GoHome{});
        world.events.push_back({Event::Kind::out_of_fuel, company, {}, helicopter.position});
    }

    Stick stick;
    if (helicopter.stick) {
        stick = *helicopter.stick;
        helicopter.clearance = std::clamp(helicopter.clearance + stick_climb_rate * stick.climb * tick_seconds,
                                          lowest_clearance, highest_clearance);
    } else {
        helicopter.clearance = rules.cruise_height;
        if (!helicopter.errands.empty()) {
            stick = run_errand(world, company);
        } else {
            stick = helicopter.route.empty() ? go_home(helicopter, rules, helipad(world.view(company)))
                                             : follow_route(world, company);
        }
    }
    if (helicopter.is_airborne) {
        work_controls(helicopter, rules, world.land.terrain, stick);
        move(helicopter, world.land.terrain);
    }
    if (helicopter.stick || helicopter.scan) {
        trace_flight(world, company, helicopter.stick || !helicopter.route.empty());
    }
}

} // namespace

void fly_helicopters(World& world) {
    for (std::size_t company = 0; company < world.state.companies.size(); ++company) {
        if (world.state.companies[company].helicopter.is_airborne) {
            fly(world, company);
        }
        move_charges(world, company);
    }
}

} // namespace wildcatter::sim
