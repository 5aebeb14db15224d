#pragma once

#include "wildcatter/rules/earth/earth.hpp"
#include "wildcatter/rules/earth/earth_rules.hpp"
#include "wildcatter/rules/geology/terrain.hpp"

namespace wildcatter {

/// What people have put on a texel. Each kind wins over those before it. Footings and the town cannot be dug.
enum class Cover : std::uint8_t { none, cleared, road, footing, town };

/// The texels and patches of a terrain.
struct Grid {
    int side = 0;
    Metres pitch = 1;

    static Grid of(int samples, Metres spacing) { return {2 * (samples - 1), spacing / 2}; }
    static Grid of(const Terrain& terrain) { return of(terrain.samples, terrain.spacing); }

    int patches_across() const { return side / patch_side; }
    PatchId patches() const { return patches_across() * patches_across(); }
    bool contains(Spot spot, int margin = 0) const {
        return std::min(spot.column, spot.row) >= margin && std::max(spot.column, spot.row) < side - margin;
    }
    std::size_t index_of(Spot spot) const { return static_cast<std::size_t>(spot.row) * side + spot.column; }
    PatchId patch_of(Spot spot) const { return spot.row / patch_side * patches_across() + spot.column / patch_side; }
    /// The texel with this index in a patch.
    Spot spot_in(PatchId patch, int index = 0) const {
        return {static_cast<int>(patch) % patches_across() * patch_side + index % patch_side,
                static_cast<int>(patch) / patches_across() * patch_side + index / patch_side};
    }
    /// Beyond the edge, the nearest texel on it.
    Spot spot_at(Place place) const {
        const auto step = [&](Metres metres) { return static_cast<int>(std::clamp(metres / pitch, 0.0, side - 1.0)); };
        return {step(place.x), step(place.z)};
    }
    Place centre(Spot spot) const { return Place{spot.column + 0.5, spot.row + 0.5} * pitch; }

    /// Calls `visit(spot, gap)` for each texel whose middle is within `radius` of a line, row by row.
    template <class Visitor>
    void near(Place from, Place to, Metres radius, const Visitor& visit) const {
        const Spot first = spot_at({std::min(from.x, to.x) - radius, std::min(from.z, to.z) - radius});
        const Spot last = spot_at({std::max(from.x, to.x) + radius, std::max(from.z, to.z) + radius});
        for (Spot spot = first; spot.row <= last.row; ++spot.row) {
            for (spot.column = first.column; spot.column <= last.column; ++spot.column) {
                if (const Metres gap = from == to ? distance(centre(spot), from) : gap_to_line(centre(spot), from, to);
                    gap < radius) {
                    visit(spot, gap);
                }
            }
        }
    }

    static Metres gap_to_line(Place place, Place from, Place to) {
        const Place way = to - from;
        return distance(place, from + way * std::clamp(dot(place - from, way) / (dot(way, way) + 1e-9), 0.0, 1.0));
    }
};

/// The height of the ground at a texel's middle. The sum is exact, so no direction is favoured.
inline Metres height_of(const Terrain& terrain, Spot spot) {
    const Spot near{(spot.column + 1) / 2, (spot.row + 1) / 2};
    const Spot far{near.column + 1 - spot.column % 2 * 2, near.row + 1 - spot.row % 2 * 2};
    return (9.0 * terrain.sample(near.column, near.row) + 3.0 * terrain.sample(far.column, near.row) +
            3.0 * terrain.sample(near.column, far.row) + terrain.sample(far.column, far.row)) /
           16;
}

/// The land as it is now: a cache, which follows from nature, the `Earth` and what has been built.
struct Land {
    Terrain terrain;
    /// For each texel, under rules with an `earth`.
    std::vector<Cover> cover;
    /// For each patch. They change whenever its heights or its texels do, and are zero until then.
    std::vector<std::uint64_t> shape_stamps;
    std::vector<std::uint64_t> texel_stamps;
};

/// One pixel of the material map.
struct Texel {
    std::uint8_t damage = 0;
    Matter matter = Matter::grass;
    /// The square root of the depth of its fluid in millimetres, times four.
    std::uint8_t fluid = 0;
    /// 255 where it blocks vehicles and building.
    std::uint8_t blocks = 0;
};

/// The ground as an RGBA image, 1024 texels square on the usual map, composed on demand from the sparse `Earth`.
/// It refers into the running world, and needs rules with an `earth`.
struct MaterialMap {
    const Terrain& natural;
    const Land& land;
    const Earth& earth;

    Grid grid() const { return Grid::of(natural); }
    Cover cover(Spot spot) const { return land.cover[grid().index_of(spot)]; }
    /// What the ground is made of, or paved with, under any fluid or fire.
    Matter solid(Spot spot) const;
    int rise(Spot sample) const { return read(earth.scars, &Scar::rise, sample); }
    int damage(Spot spot) const { return read(earth.scars, &Scar::damage, spot); }
    int oil(Spot spot) const { return read(earth.oil, &Pool::depth, spot); }
    int water(Spot spot) const { return read(earth.water, &Pool::depth, spot); }
    bool burns(Spot spot) const { return read(earth.fires, &Blaze::age, spot) > 0; }

    Texel texel(Spot spot) const;
    bool blocks(Place place) const { return !land.cover.empty() && texel(grid().spot_at(place)).blocks != 0; }

    template <class Patch>
    int read(const std::vector<Patch>& list, Plane Patch::* plane, Spot spot) const {
        const Patch* patch = find_patch(list, grid().patch_of(spot));
        return patch == nullptr ? 0 : (patch->*plane)[spot];
    }
};

} // namespace wildcatter
