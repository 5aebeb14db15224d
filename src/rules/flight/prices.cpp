#include "rules/flight/prices.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/earth/earthworks.hpp"
#include "wildcatter/rules/flight/flight.hpp"

namespace wildcatter::quotes {

namespace {

constexpr Metres shortest_route = 150;

/// What is on board is used first. Otherwise a new sortie is bought, which it must be on its pad for.
Price price_flight(const CompanyView& view, std::span<const Place> way, int charges) {
    const Helicopter& helicopter = view.company.helicopter;
    if (helicopter.stick) {
        return refuse(message("flying_yourself", "You are flying it yourself"));
    }
    if (!std::ranges::all_of(way, [&](Place place) { return view.terrain.contains(place); })) {
        return refuse(message("flight_outside_map", "That is outside the map"));
    }
    if (sortie_covers(view, way, charges)) {
        return {};
    }
    Price result{Money::from(view.earth_rules().helicopter.sortie_cost)};
    if (helicopter.is_airborne) {
        result.refusal = helicopter.spare_charges() < charges
                             ? message("no_charge_on_board", "No charge is left: it must land first")
                             : message("too_little_fuel", "Too little fuel: it must land first");
    }
    return result;
}

Price while_flying(const CompanyView& view) {
    return view.company.helicopter.stick ? Price{} : refuse(message("not_flying", "You are not flying"));
}

} // namespace

Price price(const CompanyView& view, const command::Fly& fly) {
    const Metres longest = view.earth_rules().helicopter.radar.max_path;
    if (fly.path.size() < 2 || fly.path.size() > max_path_points) {
        return refuse(message("route_needs_points", "A route needs 2 to {0} points", max_path_points));
    }
    Price result = price_flight(view, fly.path, 0);
    if (const Metres length = path_length(fly.path);
        result.allowed() && (length < shortest_route || length > longest)) {
        result.refusal = message("route_length_out_of_range", "A route must be from {0} to {1}",
                                 format_metres(shortest_route), format_metres(longest));
    }
    return result;
}

Price price(const CompanyView& view, const command::SendCharge& send) {
    Price result = price_flight(view, std::array{Place{send.x, send.z}}, 1);
    if (result.allowed() && send.use == ChargeUse::crater) {
        result.refusal = harm_of_crater(view, {send.x, send.z});
    }
    return result;
}

Price price(const CompanyView& view, const command::TakeStick& /*take*/) {
    return view.wheel() ? refuse(message("driving", "You are driving")) : price_flight(view, {}, 0);
}

Price price(const CompanyView& view, const command::MoveStick& move) {
    if (!(std::abs(move.pitch) <= 1 && std::abs(move.turn) <= 1 && std::abs(move.climb) <= 1)) {
        return refuse(message("stick_out_of_range", "The pitch, the turn and the climb must each be from -1 to 1"));
    }
    return while_flying(view);
}

Price price(const CompanyView& view, const command::FireCharge& /*fire*/) {
    const Helicopter& helicopter = view.company.helicopter;
    return helicopter.stick && helicopter.spare_charges() == 0
               ? refuse(message("no_charge_to_fire", "No charge is left"))
               : while_flying(view);
}

Price price(const CompanyView& view, const command::GoHome& /*home*/) {
    return view.company.helicopter.has_work()
               ? Price{}
               : refuse(message("helicopter_has_no_orders", "The helicopter has no orders"));
}

} // namespace wildcatter::quotes
