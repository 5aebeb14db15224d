#pragma once

#include "wildcatter/present/scene/scene.hpp"

#include <span>

namespace wildcatter::present {

/// A corner of a model, in its place in the world.
struct PlacedVertex {
    /// And in w, its height above the ground.
    glm::vec4 position;
    /// Of any length. In w, the tangent of the skyline under the sun.
    glm::vec4 normal;
    /// With the paint in it. In w, its glow.
    glm::vec4 albedo;
    /// As `Instance::paint`.
    glm::vec4 paint;
};

struct ShadowVertex {
    /// And in w, the tangent of the skyline under the sun.
    glm::vec4 position;
    /// As `Instance::floor`.
    glm::vec3 floor;
};

template <class Corner>
struct TriangleBatch {
    std::vector<Corner> vertices;
    std::vector<std::uint32_t> indices;

    void clear() {
        vertices.clear();
        indices.clear();
    }
};

/// A mesh whose copies can join a batch, each with only the faces that are turned the right way. A software renderer
/// pays for each instance, and shades every vertex before it finds that half of them face away.
class FacedMesh {
public:
    /// Each of the mesh's faces must have been added whole, by `Mesh::add_face`. The mesh must outlive this.
    explicit FacedMesh(const Mesh& mesh);

    /// The faces that the eye can see. Given `sunless`, the indices of those that no sun reaches go there.
    void add_seen(const Scene& scene, std::span<const Instance> copies, TriangleBatch<PlacedVertex>& batch,
                  std::vector<std::uint32_t>* sunless = nullptr) const;
    /// The faces that cast a shadow and are turned to the sun. A shadow that is to be `flattened` is not let run far.
    void add_casters(const Scene& scene, std::span<const Instance> copies, bool flattened,
                     TriangleBatch<ShadowVertex>& batch) const;

private:
    struct Face {
        /// Positive for a point in front of it.
        glm::vec4 plane;
        std::uint32_t first = 0;
        std::uint32_t corners = 0;
    };

    /// Of a ball about `middle_` that holds the copy.
    float radius_of(const Instance& copy) const;

    const Mesh* mesh_;
    /// Of the box that holds it.
    glm::vec3 middle_;
    glm::vec3 half_size_;
    std::vector<Face> faces_;
    std::size_t casting_faces_ = 0;
};

} // namespace wildcatter::present
