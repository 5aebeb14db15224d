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

/// A picture beside the window's own. Mesa copies memory, in place of shading each pixel, only between pictures with
/// the same order of channels and of rows. So it has a window's channels, and is copied upside down.
struct SideTarget {
    explicit SideTarget(glm::ivec2 pixels, bool has_depth = true);

    /// The box is the window's left, top, width and height. Each leaves the window bound.
    void copy_to_window(glm::ivec4 box, GLbitfield buffers = GL_COLOR_BUFFER_BIT) const;
    void copy_from_window(GLbitfield buffers) const;

    glm::ivec2 size;
    Framebuffer framebuffer;
    Texture colour;
    Texture depth;
};

} // namespace wildcatter::render
