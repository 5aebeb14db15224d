#include "wildcatter/sim/fluids.hpp"

namespace wildcatter::sim {

namespace {

/// What crosses an edge depends on the texels up to two away.
constexpr int halo = 2;
constexpr int window_side = patch_side + 2 * halo;
using Window = std::array<int, std::size_t{window_side} * window_side>;

/// Steps one patch from a copy of it and its rim. Every division rounds toward zero, so no direction is favoured.
class Sluice {
public:
    Sluice(const Grid& grid, PatchId id, const std::vector<Pool>& pools)
        : grid_(grid), id_(id), corner_(grid.spot_in(id) + Spot{-halo, -halo}) {
        gather(pools, [&](int at, const Pool& pool, Spot spot) {
            depth_[at] = pool.depth[spot];
            east_[at] = pool.east[spot];
            south_[at] = pool.south[spot];
            is_dry_ = is_dry_ && depth_[at] == 0;
        });
    }

    Pool step(const FluidRules& rules, const Terrain& terrain, const std::vector<Pool>& beneath) {
        Pool pool{id_};
        if (is_dry_) {
            return pool;
        }
        for (int at = 0; at < window_side * window_side; ++at) {
            const Spot spot = corner_ + Spot{at % window_side, at / window_side};
            const bool is_on_map = grid_.contains(spot);
            level_[at] = is_on_map ? floor_of(terrain, spot) + depth_[at] : 0;
            has_room_[at] = static_cast<int>(is_on_map && depth_[at] <= max_drops);
        }
        gather(beneath, [&](int at, const Pool& under, Spot spot) { level_[at] += under.depth[spot]; });

        const int momentum = static_cast<int>(256 * rules.momentum);
        const int mobility = static_cast<int>(256 * rules.mobility);
        const int film = static_cast<int>(rules.film * drops_per_metre);
        for (int row = 1; row < window_side - 1; ++row) {
            for (int at = row * window_side + 1; at < (row + 1) * window_side - 1; ++at) {
                if (depth_[at] > film) {
                    spill(at, momentum, (depth_[at] - film) * mobility / 256);
                }
            }
        }

        for (int index = 0; index < patch_texels; ++index) {
            const int at = (index / patch_side + halo) * window_side + index % patch_side + halo;
            const int west = new_east_[at - 1];
            const int north = new_south_[at - window_side];
            pool.depth.cells[index] =
                static_cast<std::int16_t>(depth_[at] + west + north - new_east_[at] - new_south_[at]);
            pool.east.cells[index] = static_cast<std::int16_t>(new_east_[at]);
            pool.south.cells[index] = static_cast<std::int16_t>(new_south_[at]);
        }
        return pool;
    }

private:
    /// Calls `take(at, pool, spot)` for each texel of the window that lies in one of the pools.
    template <class Taker>
    void gather(const std::vector<Pool>& pools, const Taker& take) const {
        for (int near = 0; near < 9 && !pools.empty(); ++near) {
            const Spot first = grid_.spot_in(id_) + Spot{(near % 3 - 1) * patch_side, (near / 3 - 1) * patch_side};
            const Pool* pool = grid_.contains(first) ? find_patch(pools, grid_.patch_of(first)) : nullptr;
            const Spot end{std::min(first.column + patch_side, corner_.column + window_side),
                           std::min(first.row + patch_side, corner_.row + window_side)};
            for (int row = std::max(first.row, corner_.row); pool != nullptr && row < end.row; ++row) {
                for (int column = std::max(first.column, corner_.column); column < end.column; ++column) {
                    take((row - corner_.row) * window_side + column - corner_.column, *pool, {column, row});
                }
            }
        }
    }

    /// Each edge keeps part of its last flow and gains a quarter of the fall across it, as far as the texel can give.
    void spill(int at, int momentum, int available) {
        const std::array steps{1, window_side, -1, -window_side};
        std::array out{east_[at], south_[at], -east_[at - 1], -south_[at - window_side]};
        int total = 0;
        for (std::size_t way = 0; way < 4; ++way) {
            const int next = at + steps[way];
            const int wanted = (out[way] * momentum + (level_[at] - level_[next]) * 64) / 256;
            out[way] = std::clamp(wanted, 0, max_flow) * has_room_[next];
            total += out[way];
        }
        for (int& amount : out) {
            amount = total > available ? amount * available / total : amount;
        }
        new_east_[at] += out[0];
        new_south_[at] += out[1];
        new_east_[at - 1] -= out[2];
        new_south_[at - window_side] -= out[3];
    }

    Grid grid_;
    PatchId id_;
    Spot corner_;
    bool is_dry_ = true;
    Window depth_{};
    Window east_{};
    Window south_{};
    Window level_{};
    Window has_room_{};
    Window new_east_{};
    Window new_south_{};
};

} // namespace

Patches with_neighbours(const Grid& grid, const Patches& patches) {
    Patches all;
    for (const PatchId id : patches) {
        for (int near = 0; near < 9; ++near) {
            const Spot spot = grid.spot_in(id) + Spot{(near % 3 - 1) * patch_side, (near / 3 - 1) * patch_side};
            if (grid.contains(spot)) {
                all.insert(grid.patch_of(spot));
            }
        }
    }
    return all;
}

Patches flow(std::vector<Pool>& pools, const Patches& stirred, const FluidRules& rules, const Terrain& terrain,
             const std::vector<Pool>& beneath) {
    if (pools.empty() || stirred.empty()) {
        return {};
    }
    const Grid grid = Grid::of(terrain);
    std::vector<Pool> next;
    for (const PatchId id : with_neighbours(grid, stirred)) {
        const Pool pool = Sluice(grid, id, pools).step(rules, terrain, beneath);
        const Pool* before = find_patch(pools, id);
        if (before != nullptr ? pool != *before : pool != Pool{id}) {
            next.push_back(pool);
        }
    }

    Patches changed;
    for (const Pool& pool : next) {
        open_patch(pools, pool.id) = pool;
        changed.insert(pool.id);
    }
    std::erase_if(pools, [](const Pool& pool) { return pool.depth.is_zero() && pool == Pool{pool.id}; });
    return changed;
}

} // namespace wildcatter::sim
