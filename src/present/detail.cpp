#include "wildcatter/present/detail.hpp"

#include "wildcatter/present/ground.hpp"

#include <algorithm>

namespace wildcatter::present {
namespace {

constexpr std::array<glm::ivec2, 4> side_steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

} // namespace

std::vector<std::uint16_t> block_indices(int block, int level, unsigned coarser_sides) {
    const int step = 1 << level;
    const auto is_coarse = [&](unsigned side) { return (coarser_sides >> side & 1U) != 0; };
    const auto vertex = [&](int column, int row) {
        if ((row == 0 && is_coarse(0)) || (row == cell_quads && is_coarse(2))) {
            column -= column % (2 * step);
        }
        if ((column == cell_quads && is_coarse(1)) || (column == 0 && is_coarse(3))) {
            row -= row % (2 * step);
        }
        return static_cast<std::uint16_t>(row * Ground::cell_side + column);
    };
    std::vector<std::uint16_t> indices;
    const auto add_triangle = [&](std::uint16_t a, std::uint16_t b, std::uint16_t c) {
        if (a != b && b != c && a != c) {
            indices.insert(indices.end(), {a, b, c});
        }
    };
    const glm::ivec2 first = glm::ivec2(block % blocks_across, block / blocks_across) * block_quads;
    for (int row = first.y; row < first.y + block_quads; row += step) {
        for (int column = first.x; column < first.x + block_quads; column += step) {
            add_triangle(vertex(column, row), vertex(column, row + step), vertex(column + step, row + step));
            add_triangle(vertex(column, row), vertex(column + step, row + step), vertex(column + step, row));
        }
    }
    return indices;
}

float range_to(const Camera& camera, const Bounds& bounds) {
    return glm::distance(camera.eye(), glm::clamp(camera.eye(), bounds.low, bounds.high));
}

std::vector<CellDraw> choose_cells(const Ground& ground, const Camera& camera, float quad_pixels) {
    const int across = ground.cells_across;
    std::vector<float> ranges;
    std::vector<int> levels;
    for (const Ground::Cell& cell : ground.cells) {
        ranges.push_back(range_to(camera, cell.bounds));
        const float finest = ground.cell_size / cell_quads * camera.pixels_per_metre(ranges.back());
        levels.push_back(
            std::clamp(std::ilogb(quad_pixels / finest) - (cell.is_reshaped ? 2 : 0), 0, detail_levels - 1));
    }
    const auto level_beside = [&](int cell, glm::ivec2 side) {
        const glm::ivec2 at = glm::clamp(glm::ivec2(cell % across, cell / across) + side, 0, across - 1);
        return levels[static_cast<std::size_t>(at.y) * across + at.x];
    };
    // Stitching bridges one level, so no cell may be two coarser than a neighbour.
    for (int pass = 0; pass < detail_levels - 2; ++pass) {
        for (int cell = 0; cell < across * across; ++cell) {
            for (const glm::ivec2 side : side_steps) {
                levels[cell] = std::min(levels[cell], level_beside(cell, side) + 1);
            }
        }
    }
    std::vector<CellDraw> draws;
    for (int cell = 0; cell < across * across; ++cell) {
        if (camera.may_see(ground.cells[cell].bounds)) {
            CellDraw& draw = draws.emplace_back(CellDraw{static_cast<std::size_t>(cell), levels[cell]});
            for (unsigned side = 0; side < 4; ++side) {
                draw.coarser_sides |= (level_beside(cell, side_steps[side]) > draw.level ? 1U : 0U) << side;
            }
        }
    }
    std::ranges::sort(draws, {}, [&](const CellDraw& draw) { return ranges[draw.cell]; });
    return draws;
}

} // namespace wildcatter::present
