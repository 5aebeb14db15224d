#pragma once

#include "wildcatter/rules/view.hpp"

namespace wildcatter {

/// Where the helicopter stands between flights, beside the camp.
Point helipad(const Terrain& terrain, Place camp);
inline Point helipad(const CompanyView& view) {
    return helipad(view.terrain, view.camp());
}

/// A charge as it would leave the helicopter now: level, along its heading.
Charge launched(const CompanyView& view, ChargeUse use);

enum class Impact : std::uint8_t { none, struck, out_of_range };

/// Moves a charge through one tick, and stops it at the first ground, site or building on the way.
Impact advance(const CompanyView& view, Charge& charge);

/// Metres per second squared.
inline constexpr double charge_gravity = 45;

/// Where a charge fired now would strike, if that is within its range.
std::optional<Point> sight(const CompanyView& view);

/// Whether an order for this way and this many charges can be flown on what is on board.
bool sortie_covers(const CompanyView& view, std::span<const Place> way, int charges);

} // namespace wildcatter
