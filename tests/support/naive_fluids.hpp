#pragma once

#include "wildcatter/sim/earth/fluids.hpp"

namespace wildcatter::test {

/// The rule of docs/authors/ground.md on plain arrays, every texel in every step.
struct NaiveFluid {
    Grid grid;
    std::vector<int> floor;
    std::vector<int> depth;
    /// What left each texel in each of the `four_ways`, less what came in that way.
    std::vector<std::array<int, 4>> out;
    std::vector<std::array<int, 4>> moved;

    NaiveFluid(const Terrain& terrain, const std::vector<Pool>& pools) : grid(Grid::of(terrain)) {
        for (int index = 0; index < grid.side * grid.side; ++index) {
            const Spot spot{index % grid.side, index / grid.side};
            const Pool* pool = find_patch(pools, grid.patch_of(spot));
            floor.push_back(floor_at(terrain, spot));
            depth.push_back(pool == nullptr ? 0 : pool->depth[spot]);
        }
        out.resize(depth.size());
        moved.resize(depth.size());
    }

    static int floor_at(const Terrain& terrain, Spot spot) {
        int sum = 0;
        for (const Spot corner : {Spot{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            sum += (corner.column == spot.column % 2 ? 3 : 1) * (corner.row == spot.row % 2 ? 3 : 1) *
                   static_cast<int>(1000 * terrain.sample(spot.column / 2 + corner.column, spot.row / 2 + corner.row));
        }
        return std::max(sum / 16, static_cast<int>(1000 * terrain.water_level));
    }

    std::array<int, 4> giving(Spot spot, const FluidRules& rules) const {
        const std::size_t here = grid.index_of(spot);
        const int spare =
            (depth[here] - static_cast<int>(1000 * rules.film + 1e-9)) * static_cast<int>(256 * rules.mobility) / 256;
        std::array<int, 4> gives{};
        int total = 0;
        for (std::size_t way = 0; way < 4 && spare > 0; ++way) {
            const Spot next = spot + four_ways.at(way);
            if (const std::size_t there = grid.index_of(next); grid.contains(next) && depth[there] <= max_drops) {
                const int fall = floor[here] + depth[here] - floor[there] - depth[there];
                gives.at(way) = std::clamp(
                    (out[here].at(way) * static_cast<int>(256 * rules.momentum) + 64 * fall) / 256, 0, max_flow);
                total += gives.at(way);
            }
        }
        for (int& amount : gives) {
            const float share = static_cast<float>(spare) / static_cast<float>(std::max({total, spare, 1}));
            amount = static_cast<int>(static_cast<float>(amount) * share);
        }
        return gives;
    }

    void step(const FluidRules& rules) {
        for (int index = 0; index < std::ssize(depth); ++index) {
            if (depth[index] == 0) {
                continue;
            }
            const Spot spot{index % grid.side, index / grid.side};
            const std::array<int, 4> gives = giving(spot, rules);
            for (std::size_t way = 0; way < 4; ++way) {
                if (gives.at(way) > 0) {
                    moved[index].at(way) += gives.at(way);
                    moved[grid.index_of(spot + four_ways.at(way))].at((way + 2) % 4) -= gives.at(way);
                }
            }
        }
        out.swap(moved);
        for (std::size_t index = 0; index < depth.size(); ++index) {
            depth[index] -= out[index][0] + out[index][1] + out[index][2] + out[index][3];
            moved[index] = {};
        }
    }
};

} // namespace wildcatter::test
