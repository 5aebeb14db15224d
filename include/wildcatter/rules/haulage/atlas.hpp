#pragma once

#include "wildcatter/rules/earth/material_map.hpp"
#include "wildcatter/rules/geology/terrain.hpp"
#include "wildcatter/rules/haulage/transport.hpp"

#include <limits>
#include <map>

namespace wildcatter {

/// Where a vehicle is, and the unit step that it faces.
struct Stance {
    Place place;
    Place facing;
};

/// The way through one tile. `from` or `to` is the tile itself where a journey starts or ends.
struct Passage {
    Tile from = 0;
    Tile at = 0;
    Tile to = 0;

    bool operator==(const Passage&) const = default;
};

/// The road network as a graph and as curves. It is a cache, rebuilt whenever a road changes.
class Atlas {
public:
    static constexpr float unreachable = std::numeric_limits<float>::infinity();
    /// From a road's middle to that of its right-hand lane.
    static constexpr Metres lane = 3.6;
    /// A turn less straight than this has room for one vehicle only.
    static constexpr double hairpin = -0.2;
    /// How far from a site its road may be.
    static constexpr Metres site_reach = 62;

    Atlas() = default;
    Atlas(const Terrain& terrain, std::span<const Road> roads);

    /// Takes the height of one tile anew.
    void resurvey(const Terrain& terrain, Tile tile);

    /// Tiles along a side, for a map of this size.
    static int side_for(Metres extent) { return static_cast<int>(extent / tile_pitch) + 1; }
    int side() const { return side_; }
    std::size_t size() const { return nodes_.size(); }
    Tile tile_at(Place place) const;
    Place centre(Tile tile) const;
    /// The road's own point in a tile that has one, or else the centre.
    Place place(Tile tile) const { return nodes_[tile].place; }
    Metres height(Tile tile) const { return nodes_[tile].height; }
    bool is_wet(Tile tile) const { return nodes_[tile].is_wet; }

    /// The up to eight tiles around one, and those of them that a road leads to.
    std::vector<Tile> around(Tile tile) const;
    /// The same tiles in the same order, with no list made.
    template <class Visitor>
    void for_each_around(Tile tile, const Visitor& visit) const {
        const int row = static_cast<int>(tile) / side_;
        const int column = static_cast<int>(tile) - row * side_;
        for (int z = std::max(row - 1, 0); z <= std::min(row + 1, side_ - 1); ++z) {
            for (int x = std::max(column - 1, 0); x <= std::min(column + 1, side_ - 1); ++x) {
                if (x != column || z != row) {
                    visit(static_cast<Tile>(z * side_ + x), Spot{x - column, z - row});
                }
            }
        }
    }
    /// The tiles that have their middle in a patch of the material map, or on its edge.
    std::vector<Tile> tiles_on(const Grid& grid, PatchId patch) const;
    std::span<const Tile> links(Tile tile) const { return nodes_[tile].links; }
    bool has_road(Tile tile) const { return !links(tile).empty(); }
    /// Where roads meet, or one bends so sharply that there is no room to pass.
    bool is_junction(Tile tile) const { return links(tile).size() > 2 || straightness(tile) < hairpin; }
    /// The cosine of the angle that a way through a tile turns by; 1 where it starts or ends there.
    double straightness(Passage passage) const { return measured(passage).straightness; }
    double straightness(Tile tile) const {
        return links(tile).size() == 2 ? straightness({links(tile)[0], tile, links(tile)[1]}) : 1;
    }
    bool are_linked(Tile a, Tile b) const { return std::ranges::count(links(a), b) > 0; }
    /// The two tiles whose own diagonal crosses this one, if the step is diagonal.
    std::optional<std::pair<Tile, Tile>> across(Tile a, Tile b) const;
    /// The tiles with roads, in order.
    const std::vector<Tile>& paved() const { return paved_; }

    /// Metres by road from every tile. The reference holds as long as the atlas does.
    const std::vector<float>& distances_to(Tile goal) const;
    /// The next tile on the shortest way, or the same one at the goal or with no way there.
    Tile next_toward(Tile from, Tile goal) const;
    /// The nearest road within `reach` of a place that leads to one of `goals`.
    std::optional<Tile> gate_near(Place place, std::span<const Tile> goals, Metres reach = site_reach) const;
    /// To the middle of the nearest road in the tiles around; large if there is none.
    Metres distance_to_road(Place place) const;

    Metres length(Passage passage) const { return measured(passage).length; }
    /// A quadratic B-spline through the road's points. `offset` is to the right.
    Stance stance(Passage passage, double share, Metres offset = lane) const;

private:
    struct Node {
        Place place;
        float height = 0;
        bool is_wet = false;
        std::vector<Tile> links;
    };

    struct Measures {
        Passage passage{std::numeric_limits<Tile>::max()};
        Metres length = 0;
        double straightness = 0;
    };

    static constexpr unsigned measure_bits = 11;

    std::array<Place, 3> controls(Passage passage) const;
    Measures measure(Passage passage) const;
    /// Traffic asks about the same few passages in every step, so the latest answer for each slot is kept.
    const Measures& measured(Passage passage) const {
        const std::uint32_t key = (passage.at * 8 + passage.from * 3 + passage.to * 67) * 0x9E3779B1U;
        Measures& slot = measures_[key >> (32 - measure_bits)];
        if (slot.passage != passage) {
            slot = measure(passage);
        }
        return slot;
    }

    int side_ = 0;
    std::vector<Node> nodes_;
    std::vector<Tile> paved_;
    mutable std::vector<std::vector<float>> distances_;
    mutable std::vector<Measures> measures_;
};

/// A quarter turn clockwise, seen from above.
constexpr Place right_of(Place facing) {
    return {-facing.z, facing.x};
}

/// The same direction, one metre long; east for no direction at all.
inline Place unit_step(Place way) {
    const Metres length = std::sqrt(dot(way, way));
    return length > 1e-9 ? way * (1 / length) : Place{1, 0};
}

} // namespace wildcatter
