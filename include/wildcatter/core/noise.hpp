#pragma once

#include "wildcatter/core/geometry.hpp"

#include <cstdint>

namespace wildcatter {

/// Perlin's gradient noise: smooth, zero on the whole-number lattice, within about -1 to 1.
double perlin(std::uint64_t seed, Point at);

/// Octaves of Perlin noise over the map, each half the wavelength and `persistence` times the strength of the last.
double layered_noise(std::uint64_t seed, Place at, Metres wavelength, int octaves, double persistence = 0.5);

} // namespace wildcatter
