#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

namespace wildcatter::present {

/// The parameters of the master material.
struct Surface {
    /// Linear.
    glm::vec3 albedo{1};
    /// How far the instance's paint colours it.
    float paint = 0;
    /// How brightly it shines once the lamps are lit.
    float glow = 0;
};

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    Surface surface;
};

/// Flat and convex, with its corners anticlockwise as seen from outside.
using Polygon = std::vector<glm::vec3>;

/// Zero for a polygon with no area.
glm::vec3 normal_of(const Polygon& corners);

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    /// This many of the indices, from the first, cast a shadow.
    std::size_t shadow_indices = 0;

    void add_face(const Polygon& corners, const Surface& surface);
};

} // namespace wildcatter::present
