#pragma once

#include "wildcatter/rules/geology/terrain.hpp"
#include "wildcatter/rules/setup/setup.hpp"

#include <array>

namespace wildcatter::sim {
/// The weights of a uniform cubic B-spline's four control points, at `t` from 0 to 1 between the middle two.
constexpr std::array<double, 4> b_spline_weights(double t) {
    const double u = 1 - t;
    return {u * u * u / 6, (3 * t * t * t - 6 * t * t + 4) / 6, (3 * u * u * u - 6 * u * u + 4) / 6, t * t * t / 6};
}

/// Hills or the setup's heightmap, with lakes, groves, two clearings and the camp.
Terrain make_terrain(const Setup& setup);

} // namespace wildcatter::sim
