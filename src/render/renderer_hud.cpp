#include "wildcatter/render/renderer.hpp"

namespace wildcatter::render {

namespace {

/// The HUD has the nearest sliver of the depth buffer to itself, and its later layers lie nearer.
void place_layers(glm::ivec2 window, std::size_t layers) {
    GLint program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    glUniform3f(glGetUniformLocation(program, "window_and_layers"), static_cast<float>(window.x),
                static_cast<float>(window.y), static_cast<float>(layers));
}

} // namespace

void Renderer::draw_masks(std::span<const present::Mask> masks) {
    HudPicture boxes;
    // Nearest first, so that no pixel is painted twice.
    for (std::size_t layer = masks.size(); layer-- > 0;) {
        const auto& [box, colour] = masks[layer];
        const auto first = static_cast<std::uint32_t>(boxes.corners.size());
        for (const glm::ivec2 corner : {glm::ivec2(0, 0), {0, box.w}, {box.z, box.w}, {box.z, 0}}) {
            boxes.corners.push_back({glm::ivec2(box) + corner, {}, colour, static_cast<float>(layer) + 0.5F});
        }
        boxes.indices.insert(boxes.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    layers_ = masks.size();
    use("hud", {"FLAT"});
    place_layers(window_, layers_);
    hud_.send(boxes);
    HudBuffers::draw(0, boxes.indices.size(), counts_);
}

void Renderer::mask(std::span<const present::Mask> masks) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_masks(masks);
}

void Renderer::draw_without_world(glm::ivec2 window, std::span<const present::Mask> masks) {
    window_ = window;
    overhang(false);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    mask(masks);
}

Counts Renderer::draw_hud(const HudPicture& picture) {
    const Switch blend(GL_BLEND, true);
    const Switch both_sides(GL_CULL_FACE, false);
    const Switch scissor(GL_SCISSOR_TEST, true);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    hud_.send(picture);
    std::size_t first = 0;
    for (const HudPicture::Batch& batch : picture.batches) {
        use("hud", batch.texture != 0 ? std::vector<std::string>{"TEXTURED"} : std::vector<std::string>{});
        place_layers(window_, layers_);
        glBindTexture(GL_TEXTURE_2D, batch.texture);
        glScissor(batch.clip.x, window_.y - batch.clip.y - batch.clip.w, batch.clip.z, batch.clip.w);
        HudBuffers::draw(std::exchange(first, first + batch.corners), batch.corners, counts_);
    }
    return counts_;
}

} // namespace wildcatter::render
