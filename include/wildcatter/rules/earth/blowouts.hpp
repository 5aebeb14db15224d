#pragma once

#include "wildcatter/rules/view.hpp"

namespace wildcatter {

/// The chance that a rig without a preventer loses control on striking a field at this pressure.
double blowout_chance(const BlowoutRules& rules, const RigType& rig, Megapascals pressure);

struct Risk {
    double chance = 0;
    /// From a core or a gauge close by. Without one, the chance is the mean over all that the field could be.
    std::optional<Megapascals> pressure;
};

/// The risk if a rig here strikes the first field that ends below a depth, as far as the company knows.
Risk blowout_risk(const CompanyView& view, const RigType& rig, Place place, Metres below = 0);

Money preventer_price(const CompanyView& view, const RigType& rig);

inline BarrelsPerSecond gusher_rate(const BlowoutRules& rules, Megapascals pressure) {
    return rules.flow * pressure;
}

/// The oil on the ground that a sump here could reach.
Oil oil_within_reach(const CompanyView& view, Place place);

/// The middle of the patch with the most oil on it, if any has a real pool.
std::optional<Place> deepest_pool(const CompanyView& view);

/// Where a gusher's oil would run: over the lips of small hollows, to a lake, the rim or a hollow that can hold it.
std::vector<Place> way_downhill(const Terrain& terrain, Place from);

} // namespace wildcatter
