#pragma once

#include "wildcatter/rules/earth/material_map.hpp"

#include <set>

namespace wildcatter::sim {

/// Fluids, fire and loose soil move on every fourth tick, between the traffic's steps.
inline constexpr Tick earth_period = 4;
inline constexpr Seconds earth_seconds = earth_period * tick_seconds;

using Patches = std::set<PatchId>;

/// The patches themselves and the eight around each.
Patches with_neighbours(const Grid& grid, const Patches& patches);

/// One step of the automaton, which conserves every drop. Returns the patches that changed.
/// Only the surroundings of `stirred` are stepped. That gives the same result as stepping the whole map, provided that
/// it holds every patch whose fluid or floor has changed since the step before began.
Patches flow(std::vector<Pool>& pools, const Patches& stirred, const FluidRules& rules, const Terrain& terrain,
             const std::vector<Pool>& beneath);

} // namespace wildcatter::sim
