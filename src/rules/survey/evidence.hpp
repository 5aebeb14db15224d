#pragma once

#include "wildcatter/rules/survey/odds.hpp"

#include <functional>

namespace wildcatter::evidence {

/// How much one observation says about the ground some way off, worked out from how fields are made.

/// A radar's reading is one of this many, each so wide. A core's is 0 for dry and 1 for oil.
inline constexpr int outcomes = 24;
inline constexpr double reading_step = 0.05;
inline constexpr int distances = 30;
inline constexpr Metres distance_step = 16;
inline constexpr double weight_steps = 16;

using Table = std::vector<std::int8_t>;

inline std::size_t index_of(int band, int outcome, int distance) {
    return (static_cast<std::size_t>(band) * outcomes + outcome) * distances + distance;
}

/// Calls `visit(node, gap)` for each node of the odds' lattice within `radius` of a place.
template <class Visitor>
void around(int side, Place place, Metres radius, const Visitor& visit) {
    const Grid lattice{side, Odds::pitch};
    // The lattice's nodes are the middles of a grid that starts half a step earlier.
    const Place shifted = place + Place{Odds::pitch / 2, Odds::pitch / 2};
    lattice.near(shifted, shifted, radius, [&](Spot node, Metres gap) { visit(lattice.index_of(node), gap); });
}

/// For each band, the chance that a field with its middle there lies under any one place.
std::vector<double> priors(const GeologyRules& rules, double richness);

Table of_cores(const GeologyRules& rules, double richness);
/// `decoys` is how many bodies echo like a field for each that is one.
Table of_radar(const GeologyRules& rules, double richness, const RadarType& radar, double decoys);
/// A seep marks the very middle of a field. It has only outcome 0.
Table of_seeps(const GeologyRules& rules, double richness);

} // namespace wildcatter::evidence
