#include "render/still_ground.hpp"

namespace wildcatter::render {

namespace {

constexpr GLbitfield all_buffers = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;

template <class Floats>
auto as_floats(const Floats& value) {
    return std::bit_cast<std::array<float, sizeof value / sizeof(float)>>(value);
}

} // namespace

bool StillGround::has_settled(const present::Scene& scene, std::size_t kept_panels) {
    Hash now;
    now.add(as_floats(scene.camera.view_projection()))
        .add(as_floats(scene.camera.viewport()))
        .add(as_floats(scene.light));
    now.add(kept_panels).add(scene.raw_map).add(scene.blinds.size());
    for (const auto& [box, colour] : scene.masks) {
        now.add(as_floats(glm::vec4(box))).add(as_floats(colour));
    }
    for (const present::CellDraw& draw : scene.cells) {
        const present::Ground::Cell& cell = scene.ground->cells[draw.cell];
        now.add(cell.mesh_revision).add(cell.texel_revision).add(draw.blocks.size());
    }
    const bool is_same = std::exchange(last_, now) == now;
    is_kept_ = is_kept_ && is_same;
    return is_same;
}

void StillGround::keep(glm::ivec2 window, present::GroundMesh restless) {
    if (!target_ || target_->size != window) {
        target_.emplace(window);
    }
    target_->copy_from_window(all_buffers);
    restless_ = std::move(restless);
    is_kept_ = true;
}

bool StillGround::restore() const {
    if (is_kept_) {
        target_->copy_to_window({0, 0, target_->size}, all_buffers);
    }
    return is_kept_;
}

} // namespace wildcatter::render
