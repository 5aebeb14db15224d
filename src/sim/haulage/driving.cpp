#include "sim/haulage/systems.hpp"
#include "wildcatter/core/maths.hpp"

namespace wildcatter::sim {

namespace {

constexpr Metres truck_radius = 3.4;
constexpr Metres road_half_width = 9;
constexpr Metres camp_hull = 30;
constexpr Metres structure_hull = 15;
constexpr int speed_of_a_bump = 8;
constexpr double reverse_share = 0.35;
constexpr double engine_braking = 0.4;
constexpr double brake_power = 1.6;
constexpr double pull_of_a_slope = 0.35;
constexpr int speed_of_full_lock = 6;
constexpr int speed_of_half_lock = 30;
constexpr Metres drivable_margin = 8;

struct Obstacle {
    Place place;
    Metres radius = 0;
};

std::vector<Obstacle> obstacles_near(const World& world, const Vehicle& truck) {
    std::vector<Obstacle> obstacles;
    const auto add = [&](Place place, Metres radius) {
        if (radius > 0 && distance(place, truck.place) < radius + 20) {
            obstacles.push_back({place, radius + truck_radius});
        }
    };
    for (const Place camp : std::span(world.land.terrain.camps).first(world.state.companies.size())) {
        add(camp, camp_hull);
    }
    for (const Lot& lot : world.state.transport.town.lots) {
        add(lot.place, lot.radius());
    }
    world.view().rivals.for_each_structure([&](Place place, bool) { add(place, structure_hull); });
    // A vehicle is a row of circles, so that it is long but can still be passed in the other lane.
    for (const Vehicle& other : world.state.transport.vehicles) {
        for (const Metres along : {-7, 0, 7}) {
            add(other.place + other.facing * along, other.is_parked() ? 0 : 3.1);
        }
    }
    return obstacles;
}

/// The share of a move after which it touches a circle, if it does. A move out of a circle is always free.
std::optional<double> contact(Place from, Place move, const Obstacle& obstacle) {
    const Place offset = from - obstacle.place;
    const double closing = dot(offset, move);
    const double discriminant =
        closing * closing - dot(move, move) * (dot(offset, offset) - obstacle.radius * obstacle.radius);
    if (closing >= 0 || discriminant < 0 || dot(move, move) == 0) {
        return std::nullopt;
    }
    const double share = std::max(0.0, (-closing - std::sqrt(discriminant)) / dot(move, move));
    return share <= 1 ? std::optional(share) : std::nullopt;
}

/// Sweeps the truck along a move. It slides round what it grazes and stops against what it hits square.
void sweep(World& world, Vehicle& truck, Place move) {
    const std::vector<Obstacle> obstacles = obstacles_near(world, truck);
    for (int slide = 0; slide < 2; ++slide) {
        double share = 1;
        const Obstacle* hit = nullptr;
        for (const Obstacle& obstacle : obstacles) {
            if (const std::optional<double> touches = contact(truck.place, move, obstacle);
                touches && *touches < share) {
                share = *touches;
                hit = &obstacle;
            }
        }
        truck.place = truck.place + move * share;
        if (hit == nullptr) {
            return;
        }
        const Place outward = unit_step(truck.place - hit->place);
        const double squareness = -dot(unit_step(move), outward);
        if (std::abs(truck.speed) * squareness > speed_of_a_bump) {
            world.events.push_back({.kind = Event::Kind::bumped,
                                    .company = truck.owner,
                                    .where = world.land.terrain.surface(truck.place)});
        }
        truck.speed *= 1 - squareness * squareness;
        move = (move - outward * (1.001 * dot(move, outward))) * (1 - share);
    }
}

void work_controls(const World& world, const Wheel& wheel, Vehicle& truck, bool on_road) {
    const HandlingRules& rules = world.rules().haulage->handling;
    const Terrain& terrain = world.land.terrain;
    const double top = world.catalogue().trucks[truck.truck.value_or(0)].speed *
                       (on_road ? rules.on_road : rules.off_road) * (truck.speed < 0 ? reverse_share : 1);
    const auto level = [&](Metres ahead) { return terrain.top(truck.place + truck.facing * ahead); };
    const double grade = std::clamp((level(5) - level(-5)) / 10, -1.0, 1.0);

    // There is no brake but reverse thrust. Drag grows until it cancels full thrust at the top speed.
    const double drag = std::min(maths::square(truck.speed / top), 3.0) + (wheel.throttle == 0 ? engine_braking : 0);
    const double pushed = truck.speed + rules.thrust *
                                            (wheel.throttle * (wheel.throttle * truck.speed < 0 ? brake_power : 1) -
                                             pull_of_a_slope * grade) *
                                            tick_seconds;
    truck.speed = std::copysign(std::max(0.0, std::abs(pushed) - rules.thrust * drag * tick_seconds), pushed);

    // A truck must roll to turn, and the faster it rolls the less it does.
    const double angle = wheel.turn * rules.steering * std::clamp(truck.speed / speed_of_full_lock, -1.0, 1.0) /
                         (1 + std::abs(truck.speed) / speed_of_half_lock) * tick_seconds;
    truck.facing = unit_step(truck.facing * maths::cos(angle) + right_of(truck.facing) * maths::sin(angle));
}

void drive(World& world, const Wheel& wheel) {
    Vehicle& truck = *find_id(world.state.transport.vehicles, wheel.vehicle);
    const Terrain& terrain = world.land.terrain;
    const auto is_on_road = [&](Place place) { return world.atlas.distance_to_road(place) < road_half_width; };
    const auto is_drivable = [&](Place place) {
        return terrain.contains(place, drivable_margin) &&
               (is_on_road(place) || !(terrain.is_wet(place) || world.view().map().blocks(place)));
    };
    work_controls(world, wheel, truck, is_on_road(truck.place));

    const Place before = truck.place;
    sweep(world, truck, truck.facing * (truck.speed * tick_seconds));
    // A truck whose bridge has gone may still wade ashore.
    if (!is_drivable(truck.place) && (is_drivable(before) || !terrain.contains(truck.place, drivable_margin))) {
        truck.place = before;
        truck.speed = 0;
    }
    if (const Tile tile = world.atlas.tile_at(truck.place); world.atlas.has_road(tile)) {
        truck.tile = tile;
    }
}

} // namespace

void drive_by_hand(World& world) {
    const Transport& transport = world.state.transport;
    for (CompanyId company = 0; company < world.state.companies.size(); ++company) {
        if (const std::optional<Wheel>& wheel = transport.wheel_of(company)) {
            drive(world, *wheel);
        }
    }
}

} // namespace wildcatter::sim
