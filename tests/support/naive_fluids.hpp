#pragma once

#include "wildcatter/sim/fluids.hpp"

namespace wildcatter::test {

/// The rule of docs/ground.md on plain arrays, every texel in every step.
struct NaiveFluid {
    Grid grid;
    std::vector<int> floor;
    std::vector<int> depth;
    /// What left each texel in each of the `four_ways`, less what came in that way.
    std::vector<std::array<int, 4>> out;

    NaiveFluid(const Terrain& terrain, const std::vector<Pool>& pools) : grid(Grid::of(terrain)) {
        for (int index = 0; index < grid.side * grid.side; ++index) {
            const Spot spot{index % grid.side, index / grid.side};
            const Pool* pool = find_patch(pools, grid.patch_of(spot));
            floor.push_back(sim::floor_of(terrain, spot));
            depth.push_back(pool == nullptr ? 0 : pool->depth[spot]);
        }
        out.resize(depth.size());
    }

    std::array<int, 4> giving(Spot spot, const FluidRules& rules) const {
        const std::size_t here = grid.index_of(spot);
        const int spare =
            (depth[here] - static_cast<int>(1000 * rules.film)) * static_cast<int>(256 * rules.mobility) / 256;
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
            amount = total > std::max(spare, 0) ? amount * spare / total : amount;
        }
        return gives;
    }

    void step(const FluidRules& rules) {
        std::vector<std::array<int, 4>> moved(depth.size());
        for (int index = 0; index < std::ssize(depth); ++index) {
            const Spot spot{index % grid.side, index / grid.side};
            const std::array<int, 4> gives = giving(spot, rules);
            for (std::size_t way = 0; way < 4; ++way) {
                if (gives.at(way) > 0) {
                    moved[index].at(way) += gives.at(way);
                    moved[grid.index_of(spot + four_ways.at(way))].at((way + 2) % 4) -= gives.at(way);
                }
            }
        }
        out = std::move(moved);
        for (std::size_t index = 0; index < depth.size(); ++index) {
            depth[index] -= out[index][0] + out[index][1] + out[index][2] + out[index][3];
        }
    }
};

} // namespace wildcatter::test
