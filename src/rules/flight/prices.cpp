#include "rules/flight/prices.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/earth/earthworks.hpp"
#include "wildcatter/rules/flight/flight.hpp"

namespace wildcatter {

namespace {

/// What is on board is used first. Otherwise a new sortie is bought, which it must be on its pad for.
Quote price_flight(const CompanyView& view, std::span<const Place> way, int charges) {
    const Helicopter& helicopter = view.company.helicopter;
    if (helicopter.stick) {
        return quotes::refuse("You are flying it yourself");
    }
    if (!std::ranges::all_of(way, [&](Place place) { return view.terrain.contains(place); })) {
        return quotes::refuse("That is outside the map");
    }
    if (sortie_covers(view, way, charges)) {
        return {};
    }
    Quote result{Money::from(view.earth_rules().helicopter.sortie_cost), ""};
    if (helicopter.is_airborne) {
        result.refusal = helicopter.spare_charges() < charges ? "No charge is left: it must land first"
                                                              : "Too little fuel: it must land first";
    }
    return result;
}

Quote while_flying(const CompanyView& view) {
    return view.company.helicopter.stick ? Quote{} : quotes::refuse("You are not flying");
}

} // namespace

Quote quotes::price(const CompanyView& view, const command::Fly& fly) {
    const Metres longest = view.earth_rules().helicopter.radar.max_path;
    if (fly.path.size() < 2 || fly.path.size() > max_path_points) {
        return refuse(fmt::format("A route needs 2 to {} points", max_path_points));
    }
    Quote result = price_flight(view, fly.path, 0);
    if (const Metres length = path_length(fly.path); result.allowed() && (length < 150 || length > longest)) {
        result.refusal = "A route must be from 150 m to " + format_metres(longest);
    }
    return result;
}

Quote quotes::price(const CompanyView& view, const command::SendCharge& send) {
    Quote result = price_flight(view, std::array{Place{send.x, send.z}}, 1);
    if (result.allowed() && send.use == ChargeUse::crater) {
        result.refusal = harm_of_crater(view, {send.x, send.z});
    }
    return result;
}

Quote quotes::price(const CompanyView& view, const command::TakeStick& /*take*/) {
    return view.wheel() ? refuse("You are driving") : price_flight(view, {}, 0);
}

Quote quotes::price(const CompanyView& view, const command::MoveStick& move) {
    if (!(std::abs(move.pitch) <= 1 && std::abs(move.turn) <= 1 && std::abs(move.climb) <= 1)) {
        return refuse("The pitch, the turn and the climb must each be from -1 to 1");
    }
    return while_flying(view);
}

Quote quotes::price(const CompanyView& view, const command::FireCharge& /*fire*/) {
    const Helicopter& helicopter = view.company.helicopter;
    return helicopter.stick && helicopter.spare_charges() == 0 ? refuse("No charge is left") : while_flying(view);
}

Quote quotes::price(const CompanyView& view, const command::GoHome& /*home*/) {
    return view.company.helicopter.has_work() ? Quote{} : refuse("The helicopter has no orders");
}

} // namespace wildcatter
