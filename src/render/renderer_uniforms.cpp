#include "wildcatter/present/geology/true_fields.hpp"
#include "wildcatter/render/renderer.hpp"
#include "wildcatter/rules/rivalry/rivalry_rules.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace wildcatter::render {

namespace {

/// The `Frame` block of shaders/common.glsl, member for member.
struct FrameBlock {
    glm::mat4 view_projection;
    glm::mat4 clip_to_world;
    glm::mat4 shadow_matrix;
    glm::vec4 eye_and_time;
    glm::vec4 sun_direction;
    glm::vec4 sun_light;
    glm::vec4 sky_light;
    glm::vec4 zenith;
    glm::vec4 haze;
    glm::vec4 skyline_weights;
    /// Lamps, underground, where fog starts, and its density.
    glm::vec4 mood;
    /// The near and far planes, the focus's distance, and a shadow texel.
    glm::vec4 lens;
    glm::vec4 slab;
    glm::vec4 spot_position;
    glm::vec4 spot_direction;
    glm::vec4 radar_dark;
    glm::vec4 radar_bright;
    glm::vec4 cut;
    std::array<glm::vec4, max_rivals + 1> paints;
};

} // namespace

void Renderer::upload_frame(const present::Scene& scene) const {
    const present::Camera& camera = scene.camera;
    const present::Daylight& light = scene.light;
    const float distance = camera.orbit().distance;
    const glm::vec2 window_share = glm::vec2(window_) / glm::vec2(window_ + 2 * margin_);
    FrameBlock block{
        .view_projection = glm::scale(glm::mat4(1), {window_share, 1}) * camera.view_projection(),
        .clip_to_world = glm::inverse(camera.view_projection()),
        .shadow_matrix = shadow_map_ ? shadow_map_->fit(camera, light.direction) : glm::mat4(1),
        .eye_and_time = {camera.eye(), scene.time},
        .sun_direction = {light.direction,
                          light.direction.y / glm::length(glm::vec2(light.direction.x, light.direction.z))},
        .sun_light = {light.sun, 0},
        .sky_light = {light.ambient, 0},
        .zenith = {light.zenith, 0},
        .haze = {light.haze, 0},
        .skyline_weights = present::skyline_weights(light.azimuth),
        // Fog starts near the focus, so that a view from far off is not all haze.
        .mood = {light.lamps, scene.underground, 0.75F * distance, light.fog / (2400 + 1.6F * distance)},
        .lens = {camera.near_plane(), camera.far_plane(), distance,
                 shadow_map_ ? 1 / static_cast<float>(shadow_map_->side()) : 0},
        .slab = {scene.ground->cell_size * static_cast<float>(scene.ground->cells_across), scene.ground->water_level,
                 2 * cell_quads / scene.ground->cell_size, scene.lift * present::lid_height},
        .spot_position = {scene.spotlight.value_or(present::Spotlight{}).position, light.lamps},
        .spot_direction = {scene.spotlight.value_or(present::Spotlight{}).direction, 0},
        .radar_dark = {look_.style.radar.front().srgb, 0},
        .radar_bright = {look_.style.radar[look_.style.radar.size() * 2 / 3].srgb, 0}};

    if (const std::optional<present::Cut>& cut = camera.cut()) {
        const Place toward = cut->toward_viewer();
        block.cut = {toward.x, toward.z, dot(cut->origin, toward) + cut->lip, 0};
    }
    for (CompanyId company = 0; company < block.paints.size(); ++company) {
        block.paints.at(company) = {look_.style.paint_of(company).srgb, 1};
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, frame_.name());
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

} // namespace wildcatter::render
