#pragma once

#include "wildcatter/core/message.hpp"
#include "wildcatter/rules/geology/features.hpp"

/// What a scenario puts on the map, besides its fields. docs/authors/scenarios.md describes the keys.
namespace wildcatter {

inline constexpr std::size_t max_buyers = 3;
inline constexpr std::size_t max_placed = 32;
inline constexpr std::size_t max_shapes = 200;
inline constexpr std::size_t max_shape_points = 24;
/// A camp or a buyer needs this much land between it and the edge of the map.
inline constexpr Metres settled_margin = 100;
inline constexpr Range shape_radius_range{30, 600};

/// A hill, a valley or a plain, about a point or along a path.
struct LandShape {
    std::vector<Place> path;
    Metres radius = 150;
    Metres rise = 0;
    /// Brings the ground to this height over the water; below zero, that makes a lake.
    std::optional<Metres> level;
    WILDCATTER_FIELDS(path, radius, rise, level)

    void check() const;
};

/// Hard rock or brine, sized as a placed field is.
struct PlacedBody {
    Substance kind = Substance::rock;
    Place at;
    Metres depth = 500;
    Metres width = 80;
    Metres thickness = 15;
    WILDCATTER_FIELDS(kind, at, depth, width, thickness)

    void check() const;
};

struct PlacedBuyer {
    std::string id;
    Place at;
    WILDCATTER_FIELDS(id, at)
};

/// It is drilled before the game begins, for nothing.
struct PlacedWell {
    Place at;
    /// Empty, it is the cheapest.
    std::string rig;
    std::uint32_t company = 0;
    /// Whether a road joins it to the town.
    bool road = true;
    WILDCATTER_FIELDS(at, rig, company, road)
};

struct PlacedRoad {
    std::vector<Place> path;
    WILDCATTER_FIELDS(path)

    void check() const;
};

struct Placements {
    /// In the order in which they are pressed into the land.
    std::vector<LandShape> shapes;
    std::vector<PlacedBody> bodies;
    /// In the companies' order. The rest stay where they would be.
    std::vector<Place> camps;
    std::vector<PlacedBuyer> buyers;
    std::vector<PlacedWell> wells;
    std::vector<PlacedRoad> roads;
    /// What each player owes.
    Dollars debt = 0;
    WILDCATTER_FIELDS(shapes, bodies, camps, buyers, wells, roads, debt)

    void check() const;
};

/// The limits that placements and the scenario that they come from share.
template <class T>
void check_placements(const T& placed) {
    require_within(placed.shapes, 0, max_shapes);
    require_within(placed.bodies, 0, max_placed);
    require_within(placed.camps, 0, 4);
    require_within(placed.buyers, 0, max_buyers);
    require_within(placed.wells, 0, max_placed);
    require_within(placed.roads, 0, max_placed);
    require_within(placed.debt, 0, 1e8);
}

/// The same for a field and a body.
template <class T>
void check_lens(const T& lens) {
    require_within(lens.width, 20, 400);
    require_within(lens.thickness, 4, 100);
    require_within(lens.depth, 3 * lens.thickness, max_depth / 2);
}

/// What is wrong with one key of a scenario, such as `wells[2]`.
struct Mistake {
    std::string key;
    Message why;
};

} // namespace wildcatter
