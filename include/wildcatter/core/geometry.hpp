#pragma once

#include "wildcatter/core/units.hpp"

#include <cmath>
#include <span>

namespace wildcatter {

/// No coordinate in a file may lie farther from the origin.
inline constexpr Metres max_coordinate = 1e6;

/// A spot on the map: x is east, z is south.
struct Place {
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(x, z)
    static constexpr bool written_as_list = true;

    void check() const {
        require_within(x, -max_coordinate, max_coordinate);
        require_within(z, -max_coordinate, max_coordinate);
    }
    bool operator==(const Place&) const = default;
    friend Place operator+(Place a, Place b) { return {a.x + b.x, a.z + b.z}; }
    friend Place operator-(Place a, Place b) { return {a.x - b.x, a.z - b.z}; }
    friend Place operator*(Place a, double scale) { return {a.x * scale, a.z * scale}; }
};

/// A point in the world: y is up.
struct Point {
    Metres x = 0;
    Metres y = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(x, y, z)
    static constexpr bool written_as_list = true;

    Place place() const { return {x, z}; }
    void check() const {
        for (const Metres* axis : {&x, &y, &z}) {
            require_within(*axis, -max_coordinate, max_coordinate);
        }
    }
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Point operator*(Point a, double scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
};

inline double dot(Place a, Place b) {
    return a.x * b.x + a.z * b.z;
}
inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline Metres distance(Place a, Place b) {
    return std::sqrt(dot(a - b, a - b));
}
inline Metres distance(Point a, Point b) {
    return std::sqrt(dot(a - b, a - b));
}

/// The unit step at an angle from east toward south.
Place heading(double radians);

Metres path_length(std::span<const Place> path);

/// The place this far along a path of at least one point, stopping at its ends.
Place along_path(std::span<const Place> path, Metres travelled);

struct PathApproach {
    Metres along = 0;
    Metres gap = 0;
};

/// Where a path of at least one point passes closest to a place.
PathApproach closest_approach(std::span<const Place> path, Place place);

} // namespace wildcatter
