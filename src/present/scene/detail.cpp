#include "wildcatter/present/scene/detail.hpp"

#include "wildcatter/present/scene/ground.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace wildcatter::present {

namespace {

constexpr std::array<glm::ivec2, 4> side_steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

glm::ivec2 within_cell(int block) {
    return {block % blocks_across, block / blocks_across};
}

/// The level of every block of the map. Those out of view stay at the coarsest.
class Levels {
public:
    explicit Levels(const Ground& ground)
        : cells_across_(ground.cells_across), across_(cells_across_ * blocks_across),
          levels_(ground.cells.size() * cell_blocks, detail_levels - 1) {}

    int at(std::size_t cell, int block, glm::ivec2 step = {}) const { return levels_[index_of(cell, block, step)]; }
    void set(std::size_t cell, int block, int level) {
        levels_[index_of(cell, block, {})] = static_cast<std::uint8_t>(level);
    }

    /// Stitching bridges one level, so no block may be two coarser than a neighbour.
    void ease(const std::vector<CellDraw>& cells) {
        for (const CellDraw& cell : cells) {
            for (const BlockDraw& draw : cell.blocks) {
                for (const glm::ivec2 side : side_steps) {
                    set(cell.cell, draw.block,
                        std::min(at(cell.cell, draw.block), at(cell.cell, draw.block, side) + 1));
                }
            }
        }
    }

private:
    std::size_t index_of(std::size_t cell, int block, glm::ivec2 step) const {
        const glm::ivec2 first = glm::ivec2(cell % cells_across_, cell / cells_across_) * blocks_across;
        const glm::ivec2 spot = glm::clamp(first + within_cell(block) + step, 0, across_ - 1);
        return static_cast<std::size_t>(spot.y) * across_ + spot.x;
    }

    int cells_across_;
    int across_;
    std::vector<std::uint8_t> levels_;
};

} // namespace

void add_triangles(std::vector<std::uint32_t>& indices, std::size_t cell, BlockDraw draw) {
    const int step = 1 << draw.level;
    const glm::ivec2 first = within_cell(draw.block) * block_quads;
    const auto is_coarse = [&](unsigned side) { return (draw.coarser_sides >> side & 1U) != 0; };
    const auto vertex = [&](int column, int row) {
        if ((row == 0 && is_coarse(0)) || (row == block_quads && is_coarse(2))) {
            column -= column % (2 * step);
        }
        if ((column == block_quads && is_coarse(1)) || (column == 0 && is_coarse(3))) {
            row -= row % (2 * step);
        }
        return static_cast<std::uint32_t>(cell * Ground::cell_vertices) + (first.y + row) * Ground::cell_side +
               first.x + column;
    };
    const auto add_triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        if (a != b && b != c && a != c) {
            indices.insert(indices.end(), {a, b, c});
        }
    };
    for (int row = 0; row < block_quads; row += step) {
        for (int column = 0; column < block_quads; column += step) {
            add_triangle(vertex(column, row), vertex(column, row + step), vertex(column + step, row + step));
            add_triangle(vertex(column, row), vertex(column + step, row + step), vertex(column + step, row));
        }
    }
}

float range_to(const Camera& camera, const Bounds& bounds) {
    return glm::distance(camera.eye(), glm::clamp(camera.eye(), bounds.low, bounds.high));
}

std::vector<CellDraw> choose_cells(const Ground& ground, const Camera& camera, float quad_pixels) {
    std::vector<CellDraw> cells;
    Levels levels(ground);
    for (std::size_t cell = 0; cell < ground.cells.size(); ++cell) {
        if (!camera.may_see(ground.cells[cell].bounds)) {
            continue;
        }
        std::vector<BlockDraw>& blocks = cells.emplace_back(CellDraw{cell}).blocks;
        blocks.reserve(cell_blocks);
        for (int block = 0; block < cell_blocks; ++block) {
            if (const Bounds bounds = ground.bounds_of(cell, block); camera.may_see(bounds)) {
                const float finest = ground.cell_size / cell_quads * camera.pixels_per_metre(range_to(camera, bounds));
                const int level = std::ilogb(quad_pixels / finest) - (ground.cells[cell].reshaped[block] ? 2 : 0);
                levels.set(cell, block, std::clamp(level, 0, detail_levels - 1));
                blocks.push_back({block});
            }
        }
    }
    for (int pass = 0; pass < detail_levels - 2; ++pass) {
        levels.ease(cells);
    }
    for (CellDraw& cell : cells) {
        for (BlockDraw& draw : cell.blocks) {
            draw.level = levels.at(cell.cell, draw.block);
            for (unsigned side = 0; side < side_steps.size(); ++side) {
                draw.coarser_sides |= (levels.at(cell.cell, draw.block, side_steps[side]) > draw.level ? 1U : 0U)
                                      << side;
            }
        }
    }
    std::ranges::sort(cells, {},
                      [&](const CellDraw& cell) { return range_to(camera, ground.cells[cell.cell].bounds); });
    return cells;
}

} // namespace wildcatter::present
