#include "render/model_pass.hpp"

#include "wildcatter/present/geology/true_fields.hpp"

namespace wildcatter::render {

void ModelPass::follow(const present::Ground& ground) {
    sides_ = {present::FacedMesh(ground.slab), present::FacedMesh(ground.lid)};
}

void ModelPass::place_models(const present::Scene& scene, bool sets_sunless_apart) {
    placed_.clear();
    sunless_.clear();
    for (std::size_t mesh = 0; mesh < meshes_.size(); ++mesh) {
        meshes_[mesh].add_seen(scene, scene.instances[mesh], placed_, sets_sunless_apart ? &sunless_ : nullptr);
    }
    placed_buffers_.send(placed_.vertices);
}

void ModelPass::draw_slab(const present::Scene& scene, Counts& counts) {
    present::Instance lifted{.floor = {0, 0, -1e4F}};
    lifted.rows[1].w = scene.lift * present::lid_height;
    placed_.clear();
    sides_.at(scene.fields ? 1 : 0).add_seen(scene, {&lifted, 1}, placed_);
    placed_buffers_.send(placed_.vertices);
    draw_placed(counts);
}

void ModelPass::draw_casters(const present::Scene& scene, bool flattened, Counts& counts) {
    casters_.clear();
    for (std::size_t mesh = 0; mesh < meshes_.size(); ++mesh) {
        meshes_[mesh].add_casters(scene, scene.instances[mesh], flattened, casters_);
    }
    caster_buffers_.send(casters_.vertices);
    StreamBuffers::draw(casters_.indices, counts);
}

} // namespace wildcatter::render
