#pragma once

#include "wildcatter/present/camera/camera.hpp"
#include "wildcatter/render/gl.hpp"

namespace wildcatter::render {
/// The depth of every model as the sun sees it.
class ShadowMap {
public:
    explicit ShadowMap(int side);

    int side() const { return side_; }
    /// Whether the driver can draw into it.
    bool is_complete() const { return is_complete_; }
    /// From the world to the sun's clip space, covering what is around the camera's focus.
    glm::mat4 fit(const present::Camera& camera, glm::vec3 toward_sun) const;
    /// Clears it and makes it the target.
    void begin() const;
    GLuint texture() const { return depth_.name(); }

private:
    int side_;
    Texture depth_;
    Framebuffer framebuffer_;
    bool is_complete_ = false;
};

/// What the high preset draws into: a multisampled picture, and the occlusion found from its depth.
struct SmoothTargets {
    /// With as many samples as the driver can draw into, up to `most`.
    explicit SmoothTargets(glm::ivec2 window, int most = 4);

    glm::ivec2 size;
    Texture colour;
    Texture depth;
    Framebuffer multisampled;
    Texture occlusion;
    Framebuffer half_size;
    /// Zero if it offers no multisampling, and then none of these may be used.
    int samples = 0;
};

/// Mesa copies memory, in place of shading each pixel, only between pictures with the same order of channels and of
/// rows. So one that is kept for the window has this format, and is held upside down.
inline constexpr TextureFormat window_format{GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE};

/// What the world is drawn into when it is smaller than the window.
struct SmallTarget {
    explicit SmallTarget(glm::ivec2 pixels, TextureFormat format = colour_format);

    /// Stretches its picture over the window.
    void show(glm::ivec2 window) const;

    glm::ivec2 size;
    Framebuffer framebuffer;
    Texture colour;
    Texture depth;
};

} // namespace wildcatter::render
