#include "wildcatter/rules/geology/terrain.hpp"

#include "wildcatter/core/maths.hpp"

namespace wildcatter {

bool Terrain::contains(Place place, Metres margin) const {
    return place.x >= margin && place.z >= margin && place.x <= extent() - margin && place.z <= extent() - margin;
}

Metres Terrain::height(Place place) const {
    const double x = std::clamp(place.x / spacing, 0.0, samples - 1.0);
    const double z = std::clamp(place.z / spacing, 0.0, samples - 1.0);
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(z);
    return maths::mix(maths::mix(sample(column, row), sample(column + 1, row), x - column),
                      maths::mix(sample(column, row + 1), sample(column + 1, row + 1), x - column), z - row);
}

double Terrain::slope(Place place) const {
    constexpr Metres half = 12;
    const Place rise{height(place + Place{half, 0}) - height(place - Place{half, 0}),
                     height(place + Place{0, half}) - height(place - Place{0, half})};
    return std::sqrt(dot(rise, rise)) / (2 * half);
}

bool Terrain::is_wet(Place place) const {
    constexpr Metres shore = 0.5;
    return height(place) < water_level + shore;
}

} // namespace wildcatter
