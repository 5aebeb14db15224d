#pragma once

#include "wildcatter/present/camera.hpp"
#include "wildcatter/render/gl.hpp"

namespace wildcatter::render {
/// The depth of every model as the sun sees it.
class ShadowMap {
public:
    explicit ShadowMap(int side);

    int side() const { return side_; }
    /// From the world to the sun's clip space, covering what is around the camera's focus.
    glm::mat4 fit(const present::Camera& camera, glm::vec3 toward_sun) const;
    /// Clears it and makes it the target.
    void begin() const;
    GLuint texture() const { return depth_.name(); }

private:
    int side_;
    Texture depth_;
    Framebuffer framebuffer_;
};

/// What the high preset draws into: a multisampled picture, and the occlusion found from its depth.
struct SmoothTargets {
    explicit SmoothTargets(glm::ivec2 window);

    glm::ivec2 size;
    Texture colour;
    Texture depth;
    Framebuffer multisampled;
    Texture occlusion;
    Framebuffer half_size;
};

} // namespace wildcatter::render
