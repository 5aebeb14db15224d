#include "wildcatter/core/noise.hpp"

#include "wildcatter/core/maths.hpp"
#include "wildcatter/core/random.hpp"

#include <array>

namespace wildcatter {

namespace {

// A cube's twelve edge directions, padded to sixteen as in Perlin's improved noise.
constexpr std::array<Point, 16> gradients{{{1, 1, 0},
                                           {-1, 1, 0},
                                           {1, -1, 0},
                                           {-1, -1, 0},
                                           {1, 0, 1},
                                           {-1, 0, 1},
                                           {1, 0, -1},
                                           {-1, 0, -1},
                                           {0, 1, 1},
                                           {0, -1, 1},
                                           {0, 1, -1},
                                           {0, -1, -1},
                                           {1, 1, 0},
                                           {-1, 1, 0},
                                           {0, -1, 1},
                                           {0, -1, -1}}};

double fade(double t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

std::uint64_t lattice_key(double whole, std::uint64_t stride) {
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(whole)) * stride;
}

} // namespace

double perlin(std::uint64_t seed, Point at) {
    const Point cell{std::floor(at.x), std::floor(at.y), std::floor(at.z)};
    const Point inside = at - cell;
    const auto corner = [&](double x, double y, double z) {
        const std::uint64_t key = seed + lattice_key(cell.x + x, golden_gamma) +
                                  lattice_key(cell.y + y, 0xC2B2AE3D27D4EB4FULL) +
                                  lattice_key(cell.z + z, 0x165667B19E3779F9ULL);
        return dot(gradients[scramble(key) % gradients.size()], inside - Point{x, y, z});
    };
    const auto edge = [&](double y, double z) { return maths::mix(corner(0, y, z), corner(1, y, z), fade(inside.x)); };
    const auto face = [&](double y) { return maths::mix(edge(y, 0), edge(y, 1), fade(inside.z)); };
    return inside.y == 0 ? face(0) : maths::mix(face(0), face(1), fade(inside.y));
}

double layered_noise(std::uint64_t seed, Place at, Metres wavelength, int octaves, double persistence) {
    double sum = 0;
    double strength = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        // Each octave is turned and shifted so that the lattices never line up.
        at = {0.8 * at.x - 0.6 * at.z + 311, 0.6 * at.x + 0.8 * at.z + 173};
        sum += strength * perlin(combine(seed, octave), {at.x / wavelength, 0, at.z / wavelength});
        wavelength /= 2;
        strength *= persistence;
    }
    return sum;
}

} // namespace wildcatter
