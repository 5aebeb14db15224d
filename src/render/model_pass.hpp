#pragma once

#include "present/batching/model_batch.hpp"
#include "wildcatter/render/geometry.hpp"

namespace wildcatter::render {

/// Draws all of a scene's models, or all their shadows, at once with whatever program is in use.
class ModelPass {
public:
    /// The meshes must outlive it.
    explicit ModelPass(const std::vector<present::Mesh>& meshes) : meshes_(meshes.begin(), meshes.end()) {}

    /// The ground must live until it is given another.
    void follow(const present::Ground& ground);

    /// Sends the models' vertices. Faces that no sun reaches may be set apart, since they need no shadow map.
    void place_models(const present::Scene& scene, bool sets_sunless_apart);
    void draw_placed(Counts& counts) const { StreamBuffers::draw(placed_.indices, counts); }
    void draw_sunless(Counts& counts) const { StreamBuffers::draw(sunless_, counts); }
    /// The sides of the land, or of its lid in the reveal.
    void draw_slab(const present::Scene& scene, Counts& counts);
    void draw_casters(const present::Scene& scene, bool flattened, Counts& counts);

private:
    std::vector<present::FacedMesh> meshes_;
    /// The slab's and then the lid's.
    std::vector<present::FacedMesh> sides_;
    /// Kept between frames for their memory.
    present::TriangleBatch<present::PlacedVertex> placed_;
    std::vector<std::uint32_t> sunless_;
    present::TriangleBatch<present::ShadowVertex> casters_;
    StreamBuffers placed_buffers_{{4, 4, 4, 4}, sizeof(present::PlacedVertex)};
    StreamBuffers caster_buffers_{{4, 3}, sizeof(present::ShadowVertex)};
};

} // namespace wildcatter::render
