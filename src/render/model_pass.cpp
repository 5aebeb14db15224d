#include "render/model_pass.hpp"

#include "wildcatter/present/geology/true_fields.hpp"

namespace wildcatter::render {

void ModelPass::follow(const present::Ground& ground) {
    sides_ = {present::FacedMesh(ground.slab), present::FacedMesh(ground.lid)};
}

void ModelPass::draw_placed(Counts& counts) const {
    placed_buffers_.send(placed_.vertices);
    StreamBuffers::draw(placed_.indices, counts);
}

void ModelPass::draw_models(const present::Scene& scene, Counts& counts) {
    placed_.clear();
    for (std::size_t mesh = 0; mesh < meshes_.size(); ++mesh) {
        meshes_[mesh].add_seen(scene, scene.instances[mesh], placed_);
    }
    draw_placed(counts);
}

void ModelPass::draw_slab(const present::Scene& scene, Counts& counts) {
    present::Instance lifted{.floor = {0, 0, -1e4F}};
    lifted.rows[1].w = scene.lift * present::lid_height;
    placed_.clear();
    sides_.at(scene.fields ? 1 : 0).add_seen(scene, {&lifted, 1}, placed_);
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
