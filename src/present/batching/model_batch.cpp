#include "present/batching/model_batch.hpp"

#include "present/batching/blinds.hpp"
#include "present/batching/sunshine.hpp"

namespace wildcatter::present {

namespace {

/// As in caster.glsl.
constexpr float least_sun_on_floor = 0.4F;

/// A point, or with a `w` of zero a direction, in the model's own space.
glm::vec4 in_own_space(const Instance& copy, glm::vec4 world) {
    const glm::vec3 shift(copy.rows[0].w, copy.rows[1].w, copy.rows[2].w);
    return {(glm::vec3(world) - shift * world.w) * glm::inverse(glm::mat3(copy.rows)), world.w};
}

void add_fan(std::vector<std::uint32_t>& indices, std::size_t first_vertex, std::uint32_t corners) {
    const auto first = static_cast<std::uint32_t>(first_vertex);
    for (std::uint32_t corner = 2; corner < corners; ++corner) {
        indices.push_back(first);
        indices.push_back(first + corner - 1);
        indices.push_back(first + corner);
    }
}

glm::vec3 flattening_of(glm::vec3 floor, glm::vec3 sun) {
    const glm::vec3 way = sun / std::max(glm::dot({-floor.x, 1, -floor.y}, sun), least_sun_on_floor);
    return {way.x, 1 + floor.x * way.x + floor.y * way.z, way.z};
}

/// As in caster.glsl.
glm::vec3 flatten(glm::vec3 point, glm::vec3 floor, glm::vec3 sun) {
    const glm::vec3 normal(-floor.x, 1, -floor.y);
    point -=
        sun * (std::max(glm::dot(normal, point) - floor.z, 0.0F) / std::max(glm::dot(normal, sun), least_sun_on_floor));
    return {point.x, glm::dot(floor, {point.x, point.z, 1}), point.z};
}

template <class Move>
bool is_hidden(const Sight& sight, std::span<const Vertex> face, const Move& move) {
    Patch patch;
    for (const Vertex& corner : face) {
        patch.take_in(sight.patch_of(move(corner.position)));
    }
    return sight.hides(patch);
}

} // namespace

FacedMesh::FacedMesh(const Mesh& mesh) : mesh_(&mesh) {
    Bounds bounds{glm::vec3(1e9F), glm::vec3(-1e9F)};
    for (const Vertex& vertex : mesh.vertices) {
        bounds = {glm::min(bounds.low, vertex.position), glm::max(bounds.high, vertex.position)};
    }
    middle_ = (bounds.low + bounds.high) / 2.0F;
    half_size_ = (bounds.high - bounds.low) / 2.0F;
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        const std::uint32_t first = mesh.indices[index];
        if (faces_.empty() || faces_.back().first != first) {
            const Vertex& corner = mesh.vertices[first];
            faces_.push_back({{corner.normal, -glm::dot(corner.normal, corner.position)}, first, 2});
        }
        ++faces_.back().corners;
        casting_faces_ = index < mesh.shadow_indices ? faces_.size() : casting_faces_;
    }
}

float FacedMesh::radius_of(const Instance& copy) const {
    const glm::mat3 rows(copy.rows);
    return glm::length(half_size_ * glm::mat3(glm::abs(rows[0]), glm::abs(rows[1]), glm::abs(rows[2])));
}

void FacedMesh::add_seen(const Scene& scene, std::span<const Instance> copies, TriangleBatch<PlacedVertex>& batch,
                         std::vector<std::uint32_t>* sunless) const {
    if (copies.empty()) {
        return;
    }
    const Sunshine sunshine(scene.light);
    const Sight sight(scene);
    for (const Instance& copy : copies) {
        const Sight::View view = sight.view_of(sight.patch_of(locate(copy, middle_), radius_of(copy)));
        if (view == Sight::View::hidden) {
            continue;
        }
        const glm::vec4 eye = in_own_space(copy, {scene.camera.eye(), 1});
        const glm::mat4x3 moved = glm::transpose(copy.rows);
        // Its last row gives the height above the floor.
        glm::mat4 placing(moved);
        for (int column = 0; column < 4; ++column) {
            placing[column].w = glm::dot({-copy.floor.x, 1, -copy.floor.y}, moved[column]);
        }
        placing[3].w -= copy.floor.z;
        const float skyline = sunshine.skyline_of(copy.skyline);
        for (const Face& face : faces_) {
            if (glm::dot(face.plane, eye) > 0) {
                const std::span corners = std::span(mesh_->vertices).subspan(face.first, face.corners);
                if (view == Sight::View::partial &&
                    is_hidden(sight, corners, [&](glm::vec3 corner) { return moved * glm::vec4(corner, 1); })) {
                    continue;
                }
                const Surface& surface = corners.front().surface;
                const glm::vec4 normal(glm::mat3(moved) * glm::vec3(face.plane), skyline);
                const glm::vec4 albedo(surface.albedo * glm::mix(glm::vec3(1), glm::vec3(copy.paint), surface.paint),
                                       surface.glow);
                add_fan(sunless != nullptr && sunshine.misses(normal, skyline) ? *sunless : batch.indices,
                        batch.vertices.size(), face.corners);
                for (const Vertex& corner : corners) {
                    batch.vertices.push_back({placing * glm::vec4(corner.position, 1), normal, albedo, copy.paint});
                }
            }
        }
    }
}

void FacedMesh::add_casters(const Scene& scene, std::span<const Instance> copies, bool flattened,
                            TriangleBatch<ShadowVertex>& batch) const {
    if (copies.empty() || casting_faces_ == 0) {
        return;
    }
    const Sunshine sunshine(scene.light);
    const Sight sight(scene);
    for (const Instance& copy : copies) {
        const float skyline = sunshine.skyline_of(copy.skyline);
        if (flattened && sunshine.is_behind_hills(skyline)) {
            continue;
        }
        const auto on_floor = [&](glm::vec3 corner) {
            return flatten(locate(copy, corner), copy.floor, scene.light.direction);
        };
        Sight::View view = Sight::View::whole;
        if (flattened && !scene.camera.cut()) {
            view = sight.view_of(sight.patch_of(on_floor(middle_), radius_of(copy) * (1 + 1 / least_sun_on_floor)));
        }
        if (view == Sight::View::hidden) {
            continue;
        }
        const glm::vec3 toward_sun =
            flattened ? flattening_of(copy.floor, scene.light.direction) : scene.light.direction;
        const glm::vec4 sun = in_own_space(copy, {toward_sun, 0});
        for (const Face& face : std::span(faces_).first(casting_faces_)) {
            const std::span corners = std::span(mesh_->vertices).subspan(face.first, face.corners);
            if (glm::dot(face.plane, sun) > 0 && (view == Sight::View::whole || !is_hidden(sight, corners, on_floor))) {
                add_fan(batch.indices, batch.vertices.size(), face.corners);
                for (const Vertex& corner : corners) {
                    batch.vertices.push_back({{locate(copy, corner.position), skyline}, copy.floor});
                }
            }
        }
    }
}

} // namespace wildcatter::present
