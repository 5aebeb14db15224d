#pragma once

#include "wildcatter/render/gl.hpp"

namespace wildcatter::render {

/// The HUD's triangles, in pixels from the top left. Its opaque boxes are not among them, but in `Scene::masks`.
struct HudPicture {
    struct Corner {
        glm::vec2 position;
        glm::vec2 texel;
        glm::vec4 colour;
        /// How many of the opaque boxes were drawn before it. Any later one hides it.
        float layer;
    };

    struct Batch {
        /// Zero for plain colour.
        GLuint texture = 0;
        /// The left, top, width and height.
        glm::ivec4 clip{};
        std::size_t corners = 0;
    };

    std::vector<Corner> corners;
    /// The batches take theirs in turn.
    std::vector<std::uint32_t> indices;
    std::vector<Batch> batches;
};

} // namespace wildcatter::render
