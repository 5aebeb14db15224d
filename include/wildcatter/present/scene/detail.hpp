#pragma once

#include "wildcatter/present/camera/camera.hpp"
#include "wildcatter/rules/setup/rule_set.hpp"

#include <bitset>
#include <cstdint>
#include <vector>

namespace wildcatter::present {

struct Ground;

/// Each level has half the quads along a side of the one before.
inline constexpr int detail_levels = 4;

/// A cell is drawn block by block, so that fine detail and costly shaders are kept to the blocks that need them.
/// At the coarsest level a block is one quad.
inline constexpr int block_quads = 1 << (detail_levels - 1);
inline constexpr int blocks_across = cell_quads / block_quads;
inline constexpr int cell_blocks = blocks_across * blocks_across;
using Blocks = std::bitset<cell_blocks>;

/// How one block is drawn this frame.
struct BlockDraw {
    /// Within its cell, row by row.
    int block = 0;
    int level = 0;
    /// A bit for each side, north, east, south and west, whose neighbour is one level coarser.
    unsigned coarser_sides = 0;
};

struct CellDraw {
    std::size_t cell = 0;
    /// Those in view.
    std::vector<BlockDraw> blocks;
};

/// Appends a block's triangles, as indices into the ground's vertices. A side next to a coarser block skips every other
/// vertex, so the two meet without a crack.
void add_triangles(std::vector<std::uint32_t>& indices, std::size_t cell, BlockDraw draw);

/// The cells in view, nearest first, each block just fine enough that its quads are under `quad_pixels` wide.
std::vector<CellDraw> choose_cells(const Ground& ground, const Camera& camera, float quad_pixels);

/// From the eye to the nearest point of a box.
float range_to(const Camera& camera, const Bounds& bounds);

} // namespace wildcatter::present
