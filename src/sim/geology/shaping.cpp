#include "sim/geology/systems.hpp"
#include "wildcatter/core/maths.hpp"
#include "wildcatter/core/noise.hpp"

namespace wildcatter::sim {

void press_shape(Terrain& terrain, const LandShape& shape, std::uint64_t seed) {
    constexpr Metres deepest = 60;
    constexpr Metres highest = 600;
    constexpr double raggedness = 0.3;
    const auto bounds = [&](Metres Place::* axis) {
        const auto [low, high] = std::ranges::minmax(shape.path, {}, axis);
        const auto sample = [&](Metres along) {
            return static_cast<int>(std::clamp(along / terrain.spacing, 0.0, terrain.samples - 1.0));
        };
        return std::pair(sample(low.*axis - (1 + raggedness) * shape.radius),
                         sample(high.*axis + (1 + raggedness) * shape.radius));
    };
    const auto [west, east] = bounds(&Place::x);
    const auto [north, south] = bounds(&Place::z);
    for (int row = north; row <= south; ++row) {
        for (int column = west; column <= east; ++column) {
            const Place place{column * terrain.spacing, row * terrain.spacing};
            double out = closest_approach(shape.path, place).gap / shape.radius;
            if (out >= 1 + raggedness) {
                continue;
            }
            out += raggedness * std::clamp(layered_noise(seed, place, 60 + shape.radius, 3), -1.0, 1.0);
            float& sample = terrain.heights[static_cast<std::size_t>(row) * terrain.samples + column];
            Metres height = sample - terrain.water_level;
            height = maths::mix(shape.level.value_or(height), height, maths::smoothstep(0.55, 1.0, out));
            height += shape.rise * (1 - maths::smoothstep(0.0, 1.0, out));
            sample = static_cast<float>(terrain.water_level +
                                        std::clamp(height, std::min(-deepest, sample - terrain.water_level),
                                                   std::max(highest, sample - terrain.water_level)));
        }
    }
}

} // namespace wildcatter::sim
