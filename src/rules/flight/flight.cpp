#include "wildcatter/rules/flight/flight.hpp"

#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/company.hpp"

namespace wildcatter {

namespace {

/// Sites and buildings are hit as upright drums.
constexpr Metres drum_radius = 13;
constexpr Metres helipad_offset = 66;
constexpr Metres derrick_height = 45;
constexpr Metres tank_height = 18;
constexpr Metres house_height = 20;
constexpr Seconds take_off_and_landing = 10;
constexpr double cruise_share = 0.75;

/// The share of a move after which it is inside a drum, if it gets there.
std::optional<double> meets_drum(Point from, Point move, Point foot, Metres height) {
    const Place offset = from.place() - foot.place();
    const double span = dot(move.place(), move.place());
    const double closing = dot(offset, move.place());
    const double discriminant = closing * closing - span * (dot(offset, offset) - drum_radius * drum_radius);
    if (discriminant <= 0) {
        return std::nullopt;
    }
    const double enters = std::max(0.0, (-closing - std::sqrt(discriminant)) / span);
    const double leaves = std::min(1.0, (-closing + std::sqrt(discriminant)) / span);
    const Metres above = from.y + move.y * enters - foot.y - height;
    const double share = above <= 0 ? enters : enters + above / std::max(-move.y, 1e-9);
    return share <= leaves ? std::optional(share) : std::nullopt;
}

} // namespace

Attitude Helicopter::attitude() const {
    const Point level{facing.x, 0, facing.z};
    const Point side{-facing.z, 0, facing.x};
    const Point sky{0, 1, 0};
    const Point tipped = sky * maths::cos(pitch.value) + level * maths::sin(pitch.value);
    return {level * maths::cos(pitch.value) - sky * maths::sin(pitch.value),
            tipped * maths::cos(roll.value) + side * maths::sin(roll.value),
            side * maths::cos(roll.value) - tipped * maths::sin(roll.value)};
}

int Helicopter::spare_charges() const {
    return static_cast<int>(std::ranges::count(charges, Charge::Stage::racked, &Charge::stage) - std::ssize(errands));
}

void Helicopter::check() const {
    require(std::abs(dot(facing, facing) - 1) < 1e-6, facing, "must be one metre long");
    require(dot(velocity, velocity) < 1e6, velocity, "is too fast");
    require_within(clearance, 0, 1000);
    require_within(fuel, 0, 3600);
    require_within(charges, 0, 8);
    require_within(route, 0, max_path_points);
    require(spare_charges() >= 0, errands, "need more charges than there are");
    require(is_airborne || !has_work(), is_airborne, "must be true while it has work");
}

Point helipad(const Terrain& terrain, Place camp) {
    return terrain.surface(camp + Place{0, helipad_offset});
}

Charge launched(const CompanyView& view, ChargeUse use) {
    const Helicopter& helicopter = view.company.helicopter;
    const Place way = helicopter.facing * view.earth_rules().helicopter.charge_speed;
    return {Charge::Stage::flying, use, helicopter.position, {way.x, 0, way.z}};
}

Impact advance(const CompanyView& view, Charge& charge) {
    const Point from = charge.position;
    const Point move = (charge.velocity - Point{0, charge_gravity * tick_seconds / 2, 0}) * tick_seconds;
    const Metres reach = distance(move.place(), {});
    charge.velocity.y -= charge_gravity * tick_seconds;

    std::optional<double> share;
    const auto sweep = [&](Place place, Metres height) {
        const Place offset = place - from.place();
        if (std::max(std::abs(offset.x), std::abs(offset.z)) < drum_radius + reach) {
            const std::optional<double> meets = meets_drum(from, move, view.terrain.surface(place), height);
            share = meets && *meets < share.value_or(2) ? meets : share;
        }
    };
    view.rivals.for_each_structure(
        [&](Place place, bool is_well) { sweep(place, is_well ? derrick_height : tank_height); });
    for (const Lot& lot : view.transport.town.lots) {
        if (lot.radius() > 0) {
            sweep(lot.place, house_height);
        }
    }
    // Finer than the terrain's own samples, so that no ridge is stepped over.
    const int steps = 1 + static_cast<int>(std::min(reach, 100.0));
    for (int step = 1; step <= steps && step < share.value_or(2) * steps; ++step) {
        const Point point = from + move * (static_cast<double>(step) / steps);
        if (point.y <= view.terrain.top(point.place())) {
            share = static_cast<double>(step) / steps;
        }
    }

    charge.position = from + move * share.value_or(1);
    charge.flown += reach * share.value_or(1);
    if (charge.flown > view.earth_rules().helicopter.charge_range || !view.terrain.contains(charge.position.place())) {
        return Impact::out_of_range;
    }
    return share ? Impact::struck : Impact::none;
}

std::optional<Point> sight(const CompanyView& view) {
    Charge charge = launched(view, ChargeUse::snuff);
    Impact impact = Impact::none;
    while (impact == Impact::none) {
        impact = advance(view, charge);
    }
    return impact == Impact::struck ? std::optional(charge.position) : std::nullopt;
}

bool sortie_covers(const CompanyView& view, std::span<const Place> way, int charges) {
    const Helicopter& helicopter = view.company.helicopter;
    std::vector<Place> stops{helicopter.is_airborne ? helicopter.position.place() : helipad(view).place()};
    for (const Errand& errand : helicopter.errands) {
        stops.push_back(errand.target);
    }
    stops.insert(stops.end(), way.begin(), way.end());
    // It loses time in taking off and in turning.
    const Seconds needed =
        take_off_and_landing + path_length(stops) / (cruise_share * view.earth_rules().helicopter.speed);
    return helicopter.spare_charges() >= charges &&
           helicopter.fuel >= std::min(needed, view.earth_rules().helicopter.fuel);
}

} // namespace wildcatter
