#include "wildcatter/present/earth/earthscape.hpp"

namespace wildcatter::present {

namespace {

/// A block whose surface has moved this far is drawn in finer detail.
constexpr float noticeable = 0.5F;

/// How far the surface at a sample, fluid and all, lies above where nature left it.
float lift_at(const MaterialMap& map, glm::ivec2 sample) {
    const Spot spot{2 * sample.x, 2 * sample.y};
    if (!map.grid().contains(spot, 2)) {
        return 0;
    }
    int drops = 0;
    for (const Spot corner : {Spot{0, 0}, {-1, 0}, {0, -1}, {-1, -1}}) {
        drops += map.oil(spot + corner) + map.water(spot + corner);
    }
    return water_or_land(map.land.terrain, sample.x, sample.y) - water_or_land(map.natural, sample.x, sample.y) +
           static_cast<float>(drops) / (4 * drops_per_metre);
}

} // namespace

void Earthscape::paint(const MaterialMap& map, PatchId patch) {
    const Grid grid = map.grid();
    for (int index = 0; index < patch_texels; ++index) {
        const Spot spot = grid.spot_in(patch, index);
        ground_.texels[grid.index_of(spot)] = map.texel(spot);
    }
    ++ground_.cells[ground_.cell_at(grid.centre(grid.spot_in(patch)))].texel_revision;
}

void Earthscape::remesh(const MaterialMap& map, std::size_t index) {
    constexpr int side = Ground::cell_side + 2;
    const glm::ivec2 first = glm::ivec2(index % ground_.cells_across, index / ground_.cells_across) * cell_quads;
    std::array<float, std::size_t{side} * side> lifts{};
    for (int at = 0; at < side * side; ++at) {
        lifts[at] = lift_at(map, first + glm::ivec2(at % side, at / side) - 1);
    }

    Ground::Cell& cell = ground_.cells[index];
    const auto lift_index = [](int vertex) {
        return (vertex / Ground::cell_side + 1) * side + vertex % Ground::cell_side + 1;
    };
    cell.reshaped = Ground::blocks_where([&](int vertex) { return std::abs(lifts[lift_index(vertex)]) > noticeable; });
    const std::span<GroundVertex> vertices = ground_.reshape(index);
    for (int i = 0; i < Ground::cell_vertices; ++i) {
        const glm::ivec2 sample = first + glm::ivec2(i % Ground::cell_side, i / Ground::cell_side);
        const int at = lift_index(i);
        GroundVertex& vertex = vertices[i];
        vertex.position.y = drawn_height(map.natural, sample.x, sample.y) + lifts[at];
        // Earthworks are sharper than hills, so their slope is taken over half the distance.
        vertex.normal =
            glm::normalize(upward_at(map.natural, sample.x, sample.y) +
                           2.0F * glm::vec3(lifts[at - 1] - lifts[at + 1], 0, lifts[at - side] - lifts[at + side]));
        vertex.cover.w = map.land.terrain.sample(sample.x, sample.y) - ground_.water_level;
    }
    ground_.bound(index);
    ++cell.mesh_revision;
}

void Earthscape::mark_cells(const MaterialMap& map) {
    for (Ground::Cell& cell : ground_.cells) {
        cell.marked = cell.flooded = {};
    }
    static_assert(patch_side == 2 * block_quads, "a patch is drawn as one block");
    for_each_field(map.earth, [&]<class Patch>(std::string_view, const std::vector<Patch>& patches) {
        for (const Patch& patch : patches) {
            const Place place = map.grid().centre(map.grid().spot_in(patch.id));
            Ground::Cell& cell = ground_.cells[ground_.cell_at(place)];
            cell.marked.set(ground_.block_at(place));
            if (!std::is_same_v<Patch, Scar>) {
                cell.flooded.set(ground_.block_at(place));
            }
        }
    });
}

Earthscape::Changes Earthscape::follow(const CompanyView& view) {
    const Land& land = view.land;
    if (land.texel_stamps == texel_stamps_) {
        return {};
    }
    const MaterialMap map = view.map();
    const Grid grid = map.grid();
    const bool is_first = texel_stamps_.empty();
    ground_.texels_across = grid.side;
    ground_.texels.resize(land.cover.size());
    shape_stamps_.resize(grid.patches());
    texel_stamps_.resize(grid.patches());
    const std::vector<Ground::Cell> before = ground_.cells;
    mark_cells(map);

    Changes changes;
    std::set<std::size_t> stale;
    for (PatchId patch = 0; patch < grid.patches(); ++patch) {
        if (!is_first && land.texel_stamps[patch] == texel_stamps_[patch]) {
            continue;
        }
        paint(map, patch);
        const std::size_t own = ground_.cell_at(grid.centre(grid.spot_in(patch)));
        if (ground_.cells[own].marked.none() && before[own].marked.none()) {
            continue;
        }
        changes.scarred.insert(own);
        // The cells next door share the vertices on its edge, and their normals read past it.
        for (const Spot corner :
             {Spot{-3, -3}, {patch_side + 3, -3}, {-3, patch_side + 3}, {patch_side + 3, patch_side + 3}}) {
            const std::size_t cell = ground_.cell_at(grid.centre(grid.spot_in(patch) + corner));
            stale.insert(cell);
            if (land.shape_stamps[patch] != shape_stamps_[patch]) {
                changes.reshaped.insert(cell);
            }
        }
    }
    for (const std::size_t cell : stale) {
        remesh(map, cell);
    }
    shape_stamps_ = land.shape_stamps;
    texel_stamps_ = land.texel_stamps;
    return changes;
}

} // namespace wildcatter::present
