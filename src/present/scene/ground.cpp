#include "wildcatter/present/scene/ground.hpp"

#include "wildcatter/core/noise.hpp"
#include "wildcatter/present/scene/detail.hpp"

#include <algorithm>
#include <span>

namespace wildcatter::present {
namespace {

/// The slow-changing parts of a vertex are worked out at every other sample.
constexpr int bake_step = 2;

struct Baked {
    glm::vec3 cover{0};
    glm::vec4 skyline{0};
};

float skyline_toward(const Terrain& terrain, int column, int row, glm::ivec2 direction) {
    const float stride = glm::length(glm::vec2(direction)) * static_cast<float>(terrain.spacing);
    const float eye = water_or_land(terrain, column, row) + 1;
    float steepest = 0;
    for (const int steps : {3, 6, 10, 15, 22, 31, 43, 58, 78, 104}) {
        const float rise = terrain.sample(column + direction.x * steps, row + direction.y * steps) - eye;
        steepest = std::max(steepest, rise / (stride * static_cast<float>(steps)));
    }
    return steepest;
}

std::vector<Baked> bake(const Terrain& terrain, int across) {
    const float top =
        std::max(*std::ranges::max_element(terrain.heights) - static_cast<float>(terrain.water_level), 40.0F);
    std::vector<Baked> baked;
    baked.reserve(static_cast<std::size_t>(across) * across);
    for (int index = 0; index < across * across; ++index) {
        const int column = index % across * bake_step;
        const int row = index / across * bake_step;
        const Place place = Place{static_cast<double>(column), static_cast<double>(row)} * terrain.spacing;
        const auto toward = [&](int east, int south) { return skyline_toward(terrain, column, row, {east, south}); };
        const glm::vec4 skyline{toward(1, 0), toward(1, 1), toward(-1, 1), toward(-1, 0)};
        const float enclosure = (glm::dot(skyline, glm::vec4(1)) + toward(1, -1) + toward(-1, -1)) / 6;
        const double altitude = (terrain.sample(column, row) - terrain.water_level) / top;
        const double dryness = 0.22 + 0.6 * altitude + 0.62 * layered_noise(1, place, 430, 3);
        baked.push_back({{dryness, 0.5 + layered_noise(2, place, 150, 2), 1 / (1 + 1.6F * enclosure)}, skyline});
    }
    // Groves shade and moisten the ground beneath them.
    const double pitch = bake_step * terrain.spacing;
    for (const Tree& tree : terrain.trees) {
        for (int near = 0; near < 49; ++near) {
            const int column =
                std::clamp(static_cast<int>(std::lround(tree.place.x / pitch)) + near % 7 - 3, 0, across - 1);
            const int row =
                std::clamp(static_cast<int>(std::lround(tree.place.z / pitch)) + near / 7 - 3, 0, across - 1);
            const auto shade =
                static_cast<float>(std::max(0.0, 1 - distance(tree.place, {column * pitch, row * pitch}) / 28));
            baked[static_cast<std::size_t>(row) * across + column].cover -= glm::vec3(0.15F, 0, 0.085F) * shade;
        }
    }
    return baked;
}

GroundVertex vertex_at(const Terrain& terrain, const std::vector<Baked>& baked, int across, int column, int row) {
    Baked mean;
    for (int corner = 0; corner < 4; ++corner) {
        const Baked& near = baked[static_cast<std::size_t>((row + corner / 2) / bake_step) * across +
                                  (column + corner % 2) / bake_step];
        mean = {mean.cover + near.cover / 4.0F, mean.skyline + near.skyline / 4.0F};
    }
    const auto spacing = static_cast<float>(terrain.spacing);
    return {
        {static_cast<float>(column) * spacing, drawn_height(terrain, column, row), static_cast<float>(row) * spacing},
        glm::normalize(upward_at(terrain, column, row)),
        {mean.cover, terrain.sample(column, row) - terrain.water_level},
        mean.skyline};
}

/// The tops of the bands of the slab's side under one rim sample: water, turf, then the strata, and last its foot.
std::vector<glm::vec3> section_at(const Terrain& terrain, const Style& style, glm::ivec2 sample, float lowest) {
    const Place place = Place{static_cast<double>(sample.x), static_cast<double>(sample.y)} * terrain.spacing;
    const float land = terrain.sample(sample.x, sample.y);
    std::vector<glm::vec3> section;
    const auto add = [&](float height) {
        section.emplace_back(place.x, section.empty() ? height : std::min(height, section.back().y - 0.01F), place.z);
    };
    add(water_or_land(terrain, sample.x, sample.y));
    add(land);
    add(land - 4);
    float depth = 4;
    for (std::size_t i = 0; i < style.strata.size(); ++i) {
        depth += style.strata[i].thickness;
        // The upper beds follow the hills; lower down they fold more gently, and the foot is level.
        const float following = 1 - static_cast<float>(i + 1) / static_cast<float>(style.strata.size());
        const auto fold =
            static_cast<float>(26 * layered_noise(3, place, 520, 2) + 13 * layered_noise(4 + i, place, 210, 2));
        add(glm::mix(lowest, land, following * following) - depth +
            fold * std::min(1.0F, 3 * following) * std::min(1.0F, depth / 50));
    }
    return section;
}

Mesh make_slab(const Terrain& terrain, const Style& style, std::size_t most_strata) {
    constexpr int span = 1 << (detail_levels - 1);
    const int last = terrain.samples - 1;
    const float lowest = *std::ranges::min_element(terrain.heights);
    std::vector<glm::vec3> colours{style.ground.water.linear(), style.ground.lush.linear() * 0.7F};
    std::ranges::transform(style.strata, std::back_inserter(colours),
                           [](const Stratum& bed) { return bed.colour.linear(); });

    colours.resize(2 + std::min(most_strata, style.strata.size()));

    Mesh slab;
    glm::ivec2 sample{0, last};
    for (const glm::ivec2 direction : {glm::ivec2(1, 0), {0, -1}, {-1, 0}, {0, 1}}) {
        for (int walked = 0; walked < last; walked += span) {
            const std::vector<glm::vec3> left = section_at(terrain, style, sample, lowest);
            sample += direction * span;
            const std::vector<glm::vec3> right = section_at(terrain, style, sample, lowest);
            for (std::size_t band = 0; band < colours.size(); ++band) {
                slab.add_face({left[band + 1], right[band + 1], right[band], left[band]}, {colours[band]});
            }
        }
    }
    return slab;
}

/// It gives each vertex's place in its cell's list.
template <class Visitor>
void for_each_vertex_of(int block, const Visitor& visit) {
    const int first = (block / blocks_across * Ground::cell_side + block % blocks_across) * block_quads;
    for (int row = 0; row <= block_quads; ++row) {
        for (int column = 0; column <= block_quads; ++column) {
            visit(first + row * Ground::cell_side + column);
        }
    }
}

/// With neither its vertices kept nor its cells bound.
Ground lay_out_ground(const Terrain& terrain, const Style& style) {
    const int across = (terrain.samples - 1) / bake_step + 1;
    Ground ground{.cells_across = (terrain.samples - 1) / cell_quads,
                  .cell_size = static_cast<float>(cell_quads * terrain.spacing),
                  .water_level = static_cast<float>(terrain.water_level),
                  .slab = make_slab(terrain, style, style.strata.size()),
                  .lid = make_slab(terrain, style, 2),
                  .natural_vertex = [&terrain, across, baked = bake(terrain, across)](int column, int row) {
                      return vertex_at(terrain, baked, across, column, row);
                  }};
    ground.cells.resize(static_cast<std::size_t>(ground.cells_across) * ground.cells_across);
    ground.reshaped_cells.resize(ground.cells.size());
    return ground;
}

Ground with_bounds(Ground ground) {
    for (std::size_t cell = 0; cell < ground.cells.size(); ++cell) {
        ground.bound(cell);
    }
    return ground;
}

} // namespace

int colour_band(const GroundVertex& vertex) {
    const float dryness = vertex.cover.x;
    const float tone = vertex.cover.y;
    const bool is_steep = glm::length(glm::vec2(vertex.normal.x, vertex.normal.z)) + 0.14F * (tone - 0.5F) > 0.39F;
    if (is_steep || (dryness > 0.52F && dryness < 0.53F) || (tone > 0.56F && tone < 0.575F)) {
        return -1;
    }
    return (dryness > 0.52F ? 1 : 0) + (tone > 0.56F ? 2 : 0);
}

float water_or_land(const Terrain& terrain, int column, int row) {
    return std::max(terrain.sample(column, row), static_cast<float>(terrain.water_level));
}

float drawn_height(const Terrain& terrain, int column, int row) {
    constexpr int span = 1 << (detail_levels - 1);
    const int last = terrain.samples - 1;
    const glm::ivec2 along{row % last == 0 ? 1 : 0, column % last == 0 ? 1 : 0};
    const int past = (column * along.x + row * along.y) % span;
    const glm::ivec2 from = glm::ivec2(column, row) - along * past;
    const glm::ivec2 to = from + along * span;
    return glm::mix(water_or_land(terrain, from.x, from.y), water_or_land(terrain, to.x, to.y),
                    static_cast<float>(past) / span);
}

glm::vec3 upward_at(const Terrain& terrain, int column, int row) {
    return {water_or_land(terrain, column - 2, row) - water_or_land(terrain, column + 2, row), 4 * terrain.spacing,
            water_or_land(terrain, column, row - 2) - water_or_land(terrain, column, row + 2)};
}

GroundVertex Ground::sparse_vertex(std::size_t cell, int index) const {
    const glm::ivec2 first = glm::ivec2(cell % cells_across, cell / cells_across) * cell_quads;
    return reshaped_cells[cell].empty() ? natural_vertex(first.x + index % cell_side, first.y + index / cell_side)
                                        : reshaped_cells[cell][index];
}

std::vector<GroundVertex> Ground::vertices_of(std::size_t cell) const {
    std::vector<GroundVertex> own;
    own.reserve(cell_vertices);
    for (int index = 0; index < cell_vertices; ++index) {
        own.push_back(vertex(cell, index));
    }
    return own;
}

std::span<GroundVertex> Ground::reshape(std::size_t cell) {
    return is_sparse() ? std::span(reshaped_cells[cell] = vertices_of(cell))
                       : std::span(vertices).subspan(cell * cell_vertices, cell_vertices);
}

Bounds Ground::bounds_of(std::size_t cell, int block) const {
    const float side = cell_size / blocks_across;
    const glm::vec2 heights = cells[cell].heights.at(block);
    const glm::vec3 low = cells[cell].bounds.low + glm::vec3(block % blocks_across, 0, block / blocks_across) * side;
    return {{low.x, heights.x, low.z}, {low.x + side, heights.y, low.z + side}};
}

void Ground::bound(std::size_t index) {
    Cell& cell = cells[index];
    const std::vector<GroundVertex> own = vertices_of(index);
    cell.bounds = {own.front().position, own.front().position};
    for (const GroundVertex& vertex : own) {
        cell.bounds = {glm::min(cell.bounds.low, vertex.position), glm::max(cell.bounds.high, vertex.position)};
    }

    std::array<int, cell_vertices> bands{};
    std::ranges::transform(own, bands.begin(), colour_band);
    // Two vertices of a block differ only if two neighbours do.
    cell.edged = blocks_where([&](int vertex) {
        return bands[vertex] < 0 || (vertex % cell_side > 0 && bands[vertex] != bands[vertex - 1]) ||
               (vertex >= cell_side && bands[vertex] != bands[vertex - cell_side]);
    });
    cell.wet = blocks_where([&](int vertex) { return is_wet(own[vertex]); });
    for (int block = 0; block < cell_blocks; ++block) {
        glm::vec2& heights = cell.heights.at(block) = {cell.bounds.high.y, cell.bounds.low.y};
        for_each_vertex_of(block, [&](int vertex) {
            heights = {std::min(heights.x, own[vertex].position.y), std::max(heights.y, own[vertex].position.y)};
        });
    }
}

Blocks Ground::blocks_where(const std::function<bool(int)>& test) {
    Blocks blocks;
    for (int block = 0; block < cell_blocks; ++block) {
        for_each_vertex_of(block, [&](int vertex) { blocks[block] = blocks[block] || test(vertex); });
    }
    return blocks;
}

glm::vec4 skyline_weights(float azimuth) {
    const float position = azimuth < 135
                               ? (azimuth - 90) / 45
                               : 1 + (std::min(azimuth, 225.0F) - 135) / 90 + std::max(azimuth - 225, 0.0F) / 45;
    return glm::max(1.0F - glm::abs(position - glm::vec4(0, 1, 2, 3)), 0.0F);
}

std::size_t Ground::cell_at(Place place) const {
    const glm::ivec2 cell = glm::clamp(glm::ivec2(glm::vec2(place.x, place.z) / cell_size), 0, cells_across - 1);
    return static_cast<std::size_t>(cell.y) * cells_across + cell.x;
}

std::size_t Ground::block_at(Place place) const {
    const glm::ivec2 block =
        glm::clamp(glm::ivec2(glm::vec2(place.x, place.z) / cell_size * static_cast<float>(blocks_across)), 0,
                   cells_across * blocks_across - 1) %
        blocks_across;
    return static_cast<std::size_t>(block.y) * blocks_across + block.x;
}

GroundVertex Ground::nearest_vertex(Place place) const {
    const std::size_t cell = cell_at(place);
    const glm::vec2 offset =
        glm::vec2(place.x - cells[cell].bounds.low.x, place.z - cells[cell].bounds.low.z) / cell_size;
    const glm::ivec2 sample =
        glm::clamp(glm::ivec2(glm::round(offset * static_cast<float>(cell_quads))), 0, cell_quads);
    return vertex(cell, sample.y * cell_side + sample.x);
}

Ground make_ground(const Terrain& terrain, const Style& style) {
    Ground ground = lay_out_ground(terrain, style);
    std::vector<GroundVertex> all;
    all.reserve(ground.cells.size() * Ground::cell_vertices);
    for (std::size_t cell = 0; cell < ground.cells.size(); ++cell) {
        std::ranges::copy(ground.vertices_of(cell), std::back_inserter(all));
    }
    ground.vertices = std::move(all);
    ground.natural_vertex = nullptr;
    return with_bounds(std::move(ground));
}

Ground make_sparse_ground(const Terrain& terrain, const Style& style) {
    return with_bounds(lay_out_ground(terrain, style));
}

} // namespace wildcatter::present
