#pragma once

#include "wildcatter/present/camera/camera.hpp"
#include "wildcatter/present/scene/detail.hpp"
#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/rules/earth/material_map.hpp"
#include "wildcatter/rules/setup/rule_set.hpp"

#include <array>
#include <functional>
#include <span>

namespace wildcatter::present {
struct GroundVertex {
    /// On a lake, at its surface.
    glm::vec3 position;
    glm::vec3 normal;
    /// Dryness, a patchy tone, the share of the sky that is open, and the true height above the water.
    glm::vec4 cover;
    /// The tangent of the skyline to the east, south-east, south-west and west: baked shadows for any hour.
    glm::vec4 skyline;
};

/// How much each of a skyline's four directions counts for a sun at this azimuth.
glm::vec4 skyline_weights(float azimuth);

/// The terrain as it is drawn: square cells, and the slab's sides.
struct Ground {
    static constexpr int cell_side = cell_quads + 1;
    static constexpr int cell_vertices = cell_side * cell_side;

    struct Cell {
        Bounds bounds;
        /// The blocks whose surface has moved from where nature left it.
        Blocks reshaped;
        /// Those with a lake or its shore; those that need the material map; and those of them with fluid or fire.
        Blocks wet;
        Blocks marked;
        Blocks flooded;
        /// Those that an edge between two of the land's colours may cross.
        Blocks edged;
        /// These count the changes to its vertices and to its texels.
        std::uint32_t mesh_revision = 0;
        std::uint32_t texel_revision = 0;
        /// Each block's lowest and highest vertex.
        std::array<glm::vec2, cell_blocks> heights{};
    };

    int cells_across = 0;
    float cell_size = 0;
    float water_level = 0;
    std::vector<Cell> cells;
    /// Cell after cell, each row by row. Empty in a sparse ground.
    std::vector<GroundVertex> vertices;
    Mesh slab;
    /// The top of the slab, which the reveal lifts off.
    Mesh lid;
    /// The material map, row by row; empty under rules without one.
    std::vector<Texel> texels;
    int texels_across = 0;
    /// A sparse ground works out each vertex when it is asked for, and keeps only the cells that have been reshaped.
    std::function<GroundVertex(int column, int row)> natural_vertex;
    std::vector<std::vector<GroundVertex>> reshaped_cells;

    bool is_sparse() const { return vertices.empty(); }
    /// `index` is its place in the cell's list.
    GroundVertex vertex(std::size_t cell, int index) const {
        return is_sparse() ? sparse_vertex(cell, index) : vertices[cell * cell_vertices + index];
    }
    GroundVertex sparse_vertex(std::size_t cell, int index) const;
    std::vector<GroundVertex> vertices_of(std::size_t cell) const;
    /// A cell's vertices, to be changed and then bound.
    std::span<GroundVertex> reshape(std::size_t cell);
    Bounds bounds_of(std::size_t cell, int block) const;
    std::size_t cell_at(Place place) const;
    /// Within that cell.
    std::size_t block_at(Place place) const;
    bool is_flooded(Place place) const {
        const Blocks& flooded = cells[cell_at(place)].flooded;
        return flooded.any() && flooded[block_at(place)];
    }
    GroundVertex nearest_vertex(Place place) const;
    /// The blocks of a cell that have a vertex which passes the test. It is given the vertex's place in the cell's
    /// list.
    static Blocks blocks_where(const std::function<bool(int)>& test);
    /// Fits a cell's bounds to its vertices.
    void bound(std::size_t index);
};

float water_or_land(const Terrain& terrain, int column, int row);
/// Along the rim the ground runs straight between the coarsest level's vertices, so every level meets the slab.
float drawn_height(const Terrain& terrain, int column, int row);
/// The normal at a sample, four spacings tall.
glm::vec3 upward_at(const Terrain& terrain, int column, int row);

/// Which side a vertex is on of each edge that ground.glsl draws; negative on an edge, or where soil and rock show.
int colour_band(const GroundVertex& vertex);
/// Whether a lake or its shore may show next to it.
inline bool is_wet(const GroundVertex& vertex) {
    return vertex.cover.w < 1.5F;
}

Ground make_ground(const Terrain& terrain, const Style& style);
/// The same ground in an eighth of the memory. The terrain must outlive it.
Ground make_sparse_ground(const Terrain& terrain, const Style& style);

} // namespace wildcatter::present
