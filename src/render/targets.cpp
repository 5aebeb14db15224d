#include "wildcatter/render/targets.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace wildcatter::render {
namespace {

Texture attach_samples(GLenum attachment, GLenum format, glm::ivec2 size, int samples) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, name);
    glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, samples, format, size.x, size.y, GL_TRUE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D_MULTISAMPLE, name, 0);
    return Texture(name);
}

Texture attach_texture(GLenum attachment, TextureFormat format, glm::ivec2 size, GLint filter) {
    Texture texture = make_texture(size, format, filter);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.name(), 0);
    return texture;
}

void copy_upside_down(GLuint from, GLuint to, glm::ivec2 low, glm::ivec2 high, glm::ivec2 size, GLbitfield buffers) {
    low = glm::clamp(low, {0, 0}, size);
    high = glm::clamp(high, low, size);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(low.x, low.y, high.x, high.y, low.x, size.y - low.y, high.x, size.y - high.y, buffers,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

} // namespace

ShadowMap::ShadowMap(int side) : side_(side), framebuffer_(make_framebuffer()) {
    depth_ = attach_texture(GL_DEPTH_ATTACHMENT, {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT},
                            {side, side}, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    is_complete_ = is_framebuffer_complete();
}

glm::mat4 ShadowMap::fit(const present::Camera& camera, glm::vec3 toward_sun) const {
    const present::Orbit& orbit = camera.orbit();
    // In steps, and snapped to whole texels below, so that edges do not crawl as the camera moves.
    const float radius = std::min(std::exp2(std::ceil(4 * std::log2(1.05F * orbit.distance + 120)) / 4), 1500.0F);
    const glm::vec3 ahead = -glm::vec3(std::sin(orbit.yaw), 0, std::cos(orbit.yaw));
    const glm::vec3 centre =
        orbit.focus + ahead * (0.35F * std::cos(orbit.pitch) * std::max(0.0F, std::min(radius, 2 * (1500 - radius))));
    const glm::mat4 view = glm::lookAt(glm::vec3(0), -toward_sun, {0, 1, 0});
    // A low sun sees the land foreshortened, so the map need not be as tall.
    const glm::vec3 half{radius, radius * std::min(1.0F, toward_sun.y + 0.25F), 2 * radius};
    const glm::vec3 texel = 2.0F * half / static_cast<float>(side_);
    const glm::vec3 middle = glm::round(glm::vec3(view * glm::vec4(centre, 1)) / texel) * texel;
    return glm::ortho(middle.x - half.x, middle.x + half.x, middle.y - half.y, middle.y + half.y, -middle.z - half.z,
                      -middle.z + half.z) *
           view;
}

void ShadowMap::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, side_, side_);
    glClear(GL_DEPTH_BUFFER_BIT);
}

SmoothTargets::SmoothTargets(glm::ivec2 window, int most) : size(window), half_size(make_framebuffer()) {
    occlusion = attach_texture(GL_COLOR_ATTACHMENT0, grey_format, (size + 1) / 2, GL_LINEAR);
    if (!is_framebuffer_complete()) {
        return;
    }
    for (const GLenum limit : {GL_MAX_COLOR_TEXTURE_SAMPLES, GL_MAX_DEPTH_TEXTURE_SAMPLES}) {
        GLint offered = 0;
        glGetIntegerv(limit, &offered);
        most = std::min(most, offered);
    }
    for (int wanted = most; wanted >= 2 && samples == 0; wanted /= 2) {
        multisampled = make_framebuffer();
        colour = attach_samples(GL_COLOR_ATTACHMENT0, GL_RGBA8, size, wanted);
        depth = attach_samples(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, size, wanted);
        if (is_framebuffer_complete()) {
            // A driver may give more than were asked for.
            glGetIntegerv(GL_SAMPLES, &samples);
        }
    }
}

SideTarget::SideTarget(glm::ivec2 pixels, bool has_depth)
    : size(pixels), framebuffer(make_framebuffer()),
      colour(attach_texture(GL_COLOR_ATTACHMENT0, {GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE}, size, GL_LINEAR)) {
    if (has_depth) {
        depth = attach_texture(GL_DEPTH_STENCIL_ATTACHMENT,
                               {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8}, size, GL_NEAREST);
    }
}

void SideTarget::copy_to_window(glm::ivec4 box, GLbitfield buffers) const {
    copy_upside_down(framebuffer.name(), 0, {box.x, box.y}, {box.x + box.z, box.y + box.w}, size, buffers);
}

void SideTarget::copy_from_window(GLbitfield buffers) const {
    copy_upside_down(0, framebuffer.name(), {0, 0}, size, size, buffers);
}

} // namespace wildcatter::render
