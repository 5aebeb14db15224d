#include "present/batching/ground_mesh.hpp"

#include "present/batching/blinds.hpp"
#include "present/batching/sunshine.hpp"

namespace wildcatter::present {

namespace {

class GroundMesher {
public:
    GroundMesher(const Scene& scene, bool sets_sunless_apart)
        : scene_(scene), ground_(*scene.ground), sight_(scene), sunshine_(scene.light),
          sets_sunless_apart_(sets_sunless_apart) {
        constexpr std::size_t usual_vertices = 8192;
        mesh_.vertices.reserve(usual_vertices);
        traits_.reserve(usual_vertices);
    }

    void add(const CellDraw& cell) {
        slots_.fill(0);
        for (const BlockDraw& draw : cell.blocks) {
            if (const Sight::View view = view_of(ground_.bounds_of(cell.cell, draw.block));
                view != Sight::View::hidden) {
                add(cell.cell, draw, view);
            }
        }
    }

    GroundMesh finish() { return std::move(mesh_); }

private:
    /// What the six triangles about a vertex would each ask of it.
    struct Traits {
        Patch patch;
        int band = 0;
        bool is_sunless = false;
    };

    Sight::View view_of(const Bounds& box) const {
        // The reveal lifts the ground, and the cutaway presses it back, out of its bounds.
        if (scene_.fields || scene_.camera.cut()) {
            return Sight::View::whole;
        }
        Patch patch;
        for (int corner = 0; corner < 8; ++corner) {
            patch.take_in(sight_.patch_of(glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4))));
        }
        return sight_.view_of(patch);
    }

    bool is_hidden(const std::array<std::uint32_t, 3>& corners) const {
        Patch patch;
        for (const std::uint32_t corner : corners) {
            patch.take_in(traits_[corner].patch);
        }
        return sight_.hides(patch);
    }

    std::uint32_t index_of(std::size_t cell, std::uint32_t vertex) {
        if (slots_[vertex] == 0) {
            const GroundVertex& added = mesh_.vertices.emplace_back(ground_.vertex(cell, static_cast<int>(vertex)));
            // As in ground.glsl.
            const glm::vec3 relief = added.normal * glm::vec3(1.5F, 1, 1.5F);
            traits_.push_back({sight_.patch_of(added.position), colour_band(added),
                               sets_sunless_apart_ && sunshine_.misses(relief, sunshine_.skyline_of(added.skyline))});
            slots_[vertex] = static_cast<std::uint32_t>(mesh_.vertices.size());
        }
        return slots_[vertex] - 1;
    }

    bool is_crossed_by_an_edge(const std::array<std::uint32_t, 3>& corners) const {
        const int band = traits_[corners[0]].band;
        return band < 0 || traits_[corners[1]].band != band || traits_[corners[2]].band != band;
    }

    GroundShading shading_of(const Ground::Cell& cell, int block, const std::array<std::uint32_t, 3>& corners) const {
        using enum GroundShading;
        const bool has_lake = cell.wet[block] && std::ranges::any_of(corners, [&](std::uint32_t corner) {
                                  return is_wet(mesh_.vertices[corner]);
                              });
        if (!ground_.texels.empty() && scene_.underground == 0 && (cell.marked[block] || scene_.raw_map)) {
            if (cell.flooded[block]) {
                return has_lake ? wet_flooded : flooded;
            }
            return has_lake ? wet_mapped : mapped;
        }
        if (has_lake) {
            return wet;
        }
        // A spotlight needs the ground's own colour in each pixel.
        return scene_.spotlight || (cell.edged[block] && is_crossed_by_an_edge(corners)) ? edged : plain;
    }

    void add(std::size_t cell, BlockDraw draw, Sight::View view) {
        in_cell_.clear();
        add_triangles(in_cell_, 0, draw);
        for (std::size_t first = 0; first < in_cell_.size(); first += 3) {
            const std::array corners{index_of(cell, in_cell_[first]), index_of(cell, in_cell_[first + 1]),
                                     index_of(cell, in_cell_[first + 2])};
            if (view == Sight::View::partial && is_hidden(corners)) {
                continue;
            }
            const auto shading = static_cast<std::size_t>(shading_of(ground_.cells[cell], draw.block, corners));
            const bool is_sunless =
                shading < mesh_.sunless.size() &&
                std::ranges::all_of(corners, [&](std::uint32_t corner) { return traits_[corner].is_sunless; });
            std::ranges::copy(corners,
                              std::back_inserter(is_sunless ? mesh_.sunless[shading] : mesh_.indices[shading]));
        }
    }

    const Scene& scene_;
    const Ground& ground_;
    Sight sight_;
    Sunshine sunshine_;
    bool sets_sunless_apart_;
    GroundMesh mesh_;
    std::vector<Traits> traits_;
    /// For each vertex of the cell in hand, its place in the mesh, counting from 1.
    std::array<std::uint32_t, Ground::cell_vertices> slots_{};
    std::vector<std::uint32_t> in_cell_;
};

} // namespace

GroundMesh mesh_ground(const Scene& scene, bool sets_sunless_apart) {
    GroundMesher mesher(scene, sets_sunless_apart);
    for (const CellDraw& cell : scene.cells) {
        mesher.add(cell);
    }
    return mesher.finish();
}

} // namespace wildcatter::present
