#include "wildcatter/present/scene/scene.hpp"

#include "present/batching/blinds.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace wildcatter::present {
namespace {

/// The ground is blue by night, so a pool needs more red than its lamp has to look as warm.
constexpr glm::vec4 lamplight{1.3F, 0.9F, 0.12F, 0};

float scale_of(const Instance& where) {
    return std::max(glm::length(glm::vec3(where.rows[0])), glm::length(glm::vec3(where.rows[1])));
}

} // namespace

void add_disc(Sprites& sprites, glm::vec3 centre, glm::vec3 right, glm::vec3 up, glm::vec4 colour, float softness) {
    // The outermost twentieth of a soft edge is under 1% opaque.
    const float reach = 1 - 0.05F * softness;
    for (glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}) {
        corner *= reach;
        sprites.push_back({centre + right * corner.x + up * corner.y, {corner, softness}, colour});
    }
}

Instance stand(const Ground& ground, glm::vec3 position, float yaw, glm::vec3 scale) {
    const GroundVertex under = ground.nearest_vertex(to_place(position));
    const glm::vec2 slope = -glm::vec2(under.normal.x, under.normal.z) / under.normal.y;
    const glm::mat4 transform = glm::scale(glm::rotate(glm::translate(glm::mat4(1), position), yaw, {0, 1, 0}), scale);
    return {.rows = glm::mat3x4(glm::transpose(transform)),
            .floor = {slope, under.position.y - slope.x * under.position.x - slope.y * under.position.z},
            .skyline = under.skyline};
}

std::size_t Scene::grade_at(float range, float scale) const {
    const float fineness = scale * camera.pixels_per_metre(range) / distant_below;
    return std::ranges::count_if(std::array{1.35F, 0.75F, 0.42F}, [&](float needed) { return fineness < needed; });
}

bool Scene::may_show(std::initializer_list<glm::vec3> points, float radius) const {
    const auto is_behind_eye = [&](glm::vec3 point) {
        return (camera.view_projection() * glm::vec4(point, 1)).w < -radius;
    };
    if (std::ranges::all_of(points, is_behind_eye)) {
        return false;
    }
    Patch patch;
    for (const glm::vec3 point : points) {
        const glm::vec4 clip = camera.view_projection() * glm::vec4(point, 1);
        if (clip.w < camera.near_plane() + radius) {
            return true;
        }
        const glm::vec2 pixel = (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * 0.5F * camera.viewport();
        // Perspective stretches a ball toward the edges of a wide picture.
        const float pixels = 1.25F * radius * camera.pixels_per_metre(clip.w - radius);
        patch.take_in(Patch{pixel, pixel}.widened(pixels));
    }
    return !is_out_of_sight(patch, camera.viewport(), blinds);
}

bool Scene::may_show(const Model& model, const Instance& where) const {
    if (camera.hides(to_place(locate(where, {0, 0, 0})))) {
        return false;
    }
    const glm::vec3 top = locate(where, {0, model.highest, 0});
    const float height = top.y - glm::dot(where.floor, {top.x, top.z, 1});
    const float shadow = model.blueprint.shadow ? height / std::max(light.direction.y, 0.3F) : 0;
    return may_show({locate(where, {0, model.lowest, 0}), top, top - light.direction * shadow},
                    model.radius * scale_of(where));
}

void Scene::add(const Model& model, const Instance& where, Pose pose) {
    const float lit = light.lamps * (1 - where.paint.a);
    if (may_show(model, where)) {
        Instance lamplit = where;
        lamplit.paint.a -= model.blueprint.lamps.empty() || where.paint.a > 0 ? 0 : 0.7F * lit;
        std::size_t mesh =
            model.first_mesh + grade_at(glm::distance(camera.eye(), locate(where, {0, 0, 0})), scale_of(where));
        instances[mesh].push_back(lamplit);
        for (const Joint& joint : model.blueprint.joints) {
            instances[mesh += mesh_grades].emplace_back(lamplit).rows =
                glm::transpose(joint.transform(pose)) * where.rows;
        }
    }
    if (lit < 0.01F) {
        return;
    }
    for (const Lamp& lamp : model.blueprint.lamps) {
        const glm::vec3 bulb = locate(where, lamp.at);
        const glm::vec4 glow{lamp.colour.srgb * lit, 0};
        // Drawn a little toward the eye, so that the lamp's own post does not cut its halo.
        const glm::vec3 halo = bulb + glm::cross(camera.right(), camera.up()) * lamp.halo * 0.6F;
        if (may_show({halo}, lamp.halo)) {
            add_disc(sprites, halo, camera.right() * lamp.halo, camera.up() * lamp.halo, glow * 0.55F, 1);
            // The bulb itself, once it is more than a pixel across.
            if (lamp.halo * camera.pixels_per_metre(glm::distance(camera.eye(), bulb)) > 6) {
                add_disc(sprites, halo, camera.right() * lamp.halo * 0.2F, camera.up() * lamp.halo * 0.2F, glow, 0.5F);
            }
        }
        const glm::vec3 below{bulb.x, glm::dot(where.floor, {bulb.x, bulb.z, 1}), bulb.z};
        if (lamp.pool > 0 && may_show({below}, lamp.pool)) {
            // Square to the screen, its edges cross the fewest of a software renderer's blocks.
            const glm::vec3 right = camera.right();
            const auto radius = [&](glm::vec2 way) {
                return glm::vec3(way.x, glm::dot(glm::vec2(where.floor), way), way.y) * lamp.pool;
            };
            add_disc(pools, below, radius({right.x, right.z}), radius({right.z, -right.x}),
                     glow * lamplight * (1 - underground), 1);
        }
    }
}

} // namespace wildcatter::present
