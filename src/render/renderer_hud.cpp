#include "render/kept_panels.hpp"
#include "wildcatter/render/renderer.hpp"

#include <ranges>

namespace wildcatter::render {

namespace {

void add_box(HudPicture& boxes, std::size_t layer, const present::Mask& mask) {
    const auto& [box, colour] = mask;
    const auto first = static_cast<std::uint32_t>(boxes.corners.size());
    for (const glm::ivec2 corner : {glm::ivec2(0, 0), {0, box.w}, {box.z, box.w}, {box.z, 0}}) {
        boxes.corners.push_back({glm::ivec2(box) + corner, {}, colour, static_cast<float>(layer) + 0.5F});
    }
    boxes.indices.insert(boxes.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

} // namespace

std::span<const glm::ivec4> Renderer::kept_blinds() const {
    return panels_ ? panels_->blinds : std::span<const glm::ivec4>();
}

void Renderer::use_hud(const std::vector<std::string>& options, Rows rows) {
    use("hud", options);
    GLint program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    // The HUD has the nearest sliver of the depth buffer to itself, and its later layers lie nearer.
    glUniform4f(glGetUniformLocation(program, "window_layers_and_down"), static_cast<float>(window_.x),
                static_cast<float>(window_.y), static_cast<float>(layers_), rows == Rows::upright ? -1 : 1);
}

void Renderer::draw_boxes(const HudPicture& boxes, Rows rows) {
    const Switch both_sides(GL_CULL_FACE, false);
    use_hud({"FLAT"}, rows);
    hud_.send(boxes);
    HudBuffers::draw(0, boxes.indices.size(), counts_);
}

void Renderer::draw_batches(const HudPicture& picture, Rows rows) {
    const Switch blend(GL_BLEND, true);
    const Switch both_sides(GL_CULL_FACE, false);
    const Switch scissor(GL_SCISSOR_TEST, true);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    hud_.send(picture);
    std::size_t first = 0;
    for (const auto& [texture, clip, corners] : picture.batches) {
        use_hud(texture != 0 ? std::vector<std::string>{"TEXTURED"} : std::vector<std::string>{}, rows);
        glBindTexture(GL_TEXTURE_2D, texture);
        glScissor(clip.x, rows == Rows::upright ? window_.y - clip.y - clip.w : clip.y, clip.z, clip.w);
        HudBuffers::draw(std::exchange(first, first + corners), corners, counts_);
    }
}

void Renderer::keep_panels(glm::ivec2 window, std::span<const present::Mask> masks, const HudPicture& picture) {
    if (!is_software_) {
        return;
    }
    counts_ = {};
    if (!panels_ || panels_->target.size != window) {
        panels_ = std::make_unique<KeptPanels>(window);
    }
    panels_->blinds = present::blinds_among(masks);
    panels_->patches = patches_of(picture);
    const PanelChanges::Repaint repaint = panels_->changes.follow(masks, panels_->blinds, picture, panels_->patches);
    if (repaint.masks.empty()) {
        return;
    }
    window_ = window;
    layers_ = masks.size();
    reset_switches();
    begin_picture(panels_->target.framebuffer.name());
    HudPicture boxes;
    for (const auto& [layer, mask] : repaint.masks | std::views::reverse) {
        add_box(boxes, layer, mask);
    }
    // The stencil keeps a triangle out of the tiles that are right already.
    const Switch stencil(GL_STENCIL_TEST, true);
    glStencilFunc(GL_ALWAYS, 1, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    draw_boxes(boxes, Rows::upside_down);
    glStencilFunc(GL_EQUAL, 1, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    draw_batches(repaint.picture, Rows::upside_down);
    // A software renderer starts on them now, while this thread builds the scene.
    glFlush();
}

void Renderer::keep_world_out(std::span<const present::Mask> masks, bool of_all) {
    HudPicture boxes;
    for (std::size_t layer = masks.size(); layer-- > 0;) {
        const glm::ivec4 box = masks[layer].box;
        if (std::ranges::count(kept_blinds(), box) > 0 ||
            (of_all && !present::is_behind(kept_blinds(), present::Patch::of(box)))) {
            add_box(boxes, layer, masks[layer]);
        }
    }
    layers_ = masks.size();
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_boxes(boxes, Rows::upright);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void Renderer::draw_masks(std::span<const present::Mask> masks) {
    HudPicture boxes;
    // Nearest first, so that no pixel is painted twice.
    for (std::size_t layer = masks.size(); layer-- > 0;) {
        if (!present::is_behind(kept_blinds(), present::Patch::of(masks[layer].box))) {
            add_box(boxes, layer, masks[layer]);
        }
    }
    layers_ = masks.size();
    draw_boxes(boxes, Rows::upright);
}

void Renderer::mask(std::span<const present::Mask> masks) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_masks(masks);
}

void Renderer::draw_without_world(glm::ivec2 window, std::span<const present::Mask> masks) {
    panels_.reset();
    window_ = window;
    overhang(false);
    reset_switches();
    mask(masks);
}

Counts Renderer::draw_hud(const HudPicture& picture) {
    if (kept_blinds().empty()) {
        draw_batches(picture, Rows::upright);
        return counts_;
    }
    const std::vector<glm::ivec4> blinds = std::exchange(panels_->blinds, {});
    std::vector<bool> is_loose(picture.indices.size() / 3);
    for (std::size_t triangle = 0; triangle < is_loose.size(); ++triangle) {
        is_loose[triangle] = !present::is_behind(blinds, panels_->patches.at(triangle));
    }
    draw_batches(choose_triangles(picture, is_loose), Rows::upright);
    for (const glm::ivec4 blind : blinds) {
        panels_->target.copy_to_window(blind);
    }
    return counts_;
}

} // namespace wildcatter::render
