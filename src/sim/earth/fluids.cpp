#include "wildcatter/sim/earth/fluids.hpp"

namespace wildcatter::sim {

namespace {

/// What crosses an edge depends on the texels up to two away.
constexpr int halo = 2;
constexpr int window_side = patch_side + 2 * halo;
constexpr int window_texels = window_side * window_side;
/// Whole numbers, held as floats so that each pass over them is vectorised.
using Window = std::array<float, window_texels>;

float whole(float number) {
    return static_cast<float>(static_cast<int>(number));
}

/// Steps one patch at a time from a copy of it and its rim. Everything rounds toward zero, so no direction is favoured.
class Sluice {
public:
    Sluice(const FluidRules& rules, const Terrain& terrain)
        : terrain_(terrain), grid_(Grid::of(terrain)), momentum_(whole(static_cast<float>(256 * rules.momentum)) / 256),
          mobility_(whole(static_cast<float>(256 * rules.mobility)) / 256),
          film_(static_cast<float>(std::round(rules.film * drops_per_metre))) {}

    /// Nothing if the patch is dry and will stay so.
    std::optional<Pool> step(PatchId id, const std::vector<Pool>& pools, const std::vector<Pool>& beneath) {
        corner_ = grid_.spot_in(id) + Spot{-halo, -halo};
        if (find_patch(pools, id) == nullptr && !is_lapped(pools)) {
            return std::nullopt;
        }
        depth_ = east_ = south_ = {};
        gather(pools, [&](int at, const Pool& pool, int index) {
            depth_[at] = pool.depth.cells[index];
            east_[at] = pool.east.cells[index];
            south_[at] = pool.south.cells[index];
        });
        find_levels();
        gather(beneath, [&](int at, const Pool& under, int index) {
            level_[at] += static_cast<float>(under.depth.cells[index]);
        });
        push(east_, 1);
        push(south_, window_side);
        ration();
        Pool pool{id};
        for (int row = 0; row < patch_side; ++row) {
            for (int column = 0; column < patch_side; ++column) {
                const int at = (row + halo) * window_side + column + halo;
                const int index = row * patch_side + column;
                pool.depth.cells[index] = static_cast<std::int16_t>(depth_[at] + east_[at - 1] +
                                                                    south_[at - window_side] - east_[at] - south_[at]);
                pool.east.cells[index] = static_cast<std::int16_t>(east_[at]);
                pool.south.cells[index] = static_cast<std::int16_t>(south_[at]);
            }
        }
        return pool;
    }

private:
    /// Calls `take(at, pool, index)` for each texel of the window that lies in one of the pools.
    template <class Taker>
    void gather(const std::vector<Pool>& pools, const Taker& take) const {
        const auto copy = [&]<int Width>(const Pool& pool, int at, int index, int rows) {
            for (int row = 0; row < rows; ++row) {
                for (int column = 0; column < Width; ++column) {
                    take(at + row * window_side + column, pool, index + row * patch_side + column);
                }
            }
        };
        // For the patches before, at and after this one: where their part starts in the window and in themselves.
        constexpr std::array in_window{0, halo, halo + patch_side};
        constexpr std::array in_patch{patch_side - halo, 0, 0};
        for (int near = 0; near < 9 && !pools.empty(); ++near) {
            const Spot part{near % 3, near / 3};
            const Spot first = corner_ + Spot{in_window[part.column], in_window[part.row]};
            if (const Pool* pool = grid_.contains(first) ? find_patch(pools, grid_.patch_of(first)) : nullptr) {
                const int at = in_window[part.row] * window_side + in_window[part.column];
                const int index = in_patch[part.row] * patch_side + in_patch[part.column];
                const int rows = part.row == 1 ? patch_side : halo;
                part.column == 1 ? copy.template operator()<patch_side>(*pool, at, index, rows)
                                 : copy.template operator()<halo>(*pool, at, index, rows);
            }
        }
    }

    bool is_lapped(const std::vector<Pool>& pools) const {
        int deepest = 0;
        gather(pools,
               [&](int, const Pool& pool, int index) { deepest = std::max<int>(deepest, pool.depth.cells[index]); });
        return static_cast<float>(deepest) > film_;
    }

    /// The floor is the ground, weighed 9:3:3:1 between the nearest samples, or else a lake's surface.
    void find_levels() {
        constexpr int samples = window_side / 2 + 1;
        std::array<std::array<int, window_side>, samples> across{};
        for (int row = 0; row < samples; ++row) {
            const auto height = [&](int column) {
                return static_cast<int>(drops_per_metre *
                                        terrain_.sample(corner_.column / 2 + column, corner_.row / 2 + row));
            };
            for (int column = 0, west = height(0); column < window_side; column += 2) {
                const int east = height(column / 2 + 1);
                across[row][column] = 3 * west + east;
                across[row][column + 1] = std::exchange(west, east) + 3 * east;
            }
        }
        const auto lake = static_cast<float>(static_cast<int>(drops_per_metre * terrain_.water_level));
        for (int row = 0; row < window_side; ++row) {
            const auto& near = across[(row + 1) / 2];
            const auto& far = across[row / 2 + 1 - row % 2];
            for (int column = 0; column < window_side; ++column) {
                const int at = row * window_side + column;
                const auto floor = (3 * near[column] + far[column]) / 16;
                level_[at] = std::max(static_cast<float>(floor), lake) + depth_[at];
                room_[at] = depth_[at] <= max_drops ? max_flow : 0;
            }
        }
        const bool is_inland =
            grid_.contains(corner_ + Spot{halo, halo}, 1) && grid_.contains(corner_ + Spot{window_side, window_side});
        for (int at = 0; !is_inland && at < window_texels; ++at) {
            room_[at] = grid_.contains(corner_ + Spot{at % window_side, at / window_side}) ? room_[at] : 0;
        }
    }

    /// Each edge keeps part of its last flow and gains a quarter of the fall across it.
    void push(Window& flows, int step) const {
        for (int at = 0; at < window_texels - window_side; ++at) {
            const float wanted = flows[at] * momentum_ + (level_[at] - level_[at + step]) / 4;
            flows[at] = whole(lesser(greater(wanted, -room_[at]), room_[at + step]));
        }
    }

    /// Cuts all that would leave a texel by one share, to what it can spare.
    void ration() {
        for (int at = window_side; at < window_texels - window_side; ++at) {
            const float spare = whole(greater(depth_[at] - film_, 0) * mobility_);
            const float leaving = greater(east_[at], 0) + greater(south_[at], 0) - lesser(east_[at - 1], 0) -
                                  lesser(south_[at - window_side], 0);
            share_[at] = spare / greater(greater(leaving, spare), 1);
        }
        for (int at = window_side; at < window_texels - 2 * window_side; ++at) {
            east_[at] = whole(greater(east_[at], 0) * share_[at] + lesser(east_[at], 0) * share_[at + 1]);
            south_[at] = whole(greater(south_[at], 0) * share_[at] + lesser(south_[at], 0) * share_[at + window_side]);
        }
    }

    static float greater(float a, float b) { return a > b ? a : b; }
    static float lesser(float a, float b) { return a < b ? a : b; }

    const Terrain& terrain_;
    Grid grid_;
    float momentum_;
    float mobility_;
    float film_;
    Spot corner_;
    Window depth_{};
    Window east_{};
    Window south_{};
    Window level_{};
    /// The most that may flow in across one edge.
    Window room_{};
    Window share_{};
};

} // namespace

Patches with_neighbours(const Grid& grid, const Patches& patches) {
    std::vector<PatchId> all;
    for (const PatchId id : patches) {
        for (int near = 0; near < 9; ++near) {
            const Spot spot = grid.spot_in(id) + Spot{(near % 3 - 1) * patch_side, (near / 3 - 1) * patch_side};
            if (grid.contains(spot)) {
                all.push_back(grid.patch_of(spot));
            }
        }
    }
    std::ranges::sort(all);
    return {all.begin(), all.end()};
}

Patches flow(std::vector<Pool>& pools, const Patches& stirred, const FluidRules& rules, const Terrain& terrain,
             const std::vector<Pool>& beneath) {
    if (pools.empty() || stirred.empty()) {
        return {};
    }
    const Grid grid = Grid::of(terrain);
    std::vector<Pool> next;
    next.reserve(stirred.size() + 8);
    Sluice sluice(rules, terrain);
    for (const PatchId id : with_neighbours(grid, stirred)) {
        const std::optional<Pool> pool = sluice.step(id, pools, beneath);
        const Pool* before = find_patch(pools, id);
        if (pool && (before != nullptr ? *pool != *before : *pool != Pool{id})) {
            next.push_back(*pool);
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
