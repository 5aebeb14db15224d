#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/core/limits.hpp"
#include "wildcatter/present/space.hpp"

#include <cstdint>
#include <string>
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

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    /// This many of the indices, from the first, cast a shadow.
    std::size_t shadow_indices = 0;

    /// Only the faces of at least `least` square metres. Those of at least `least_in_shadow` come first and cast.
    Mesh coarsened(float least, float least_in_shadow) const;

    /// Adds a flat, convex face whose corners run anticlockwise as seen from outside.
    void add_face(const std::vector<glm::vec3>& corners, const Surface& surface);
};

enum class Shape : std::uint8_t { box, cylinder, cone, tube, ball, roof, beam, lattice };

constexpr auto names_of(Shape /*tag*/) {
    return std::to_array<std::string_view>({"box", "cylinder", "cone", "tube", "ball", "roof", "beam", "lattice"});
}

/// One primitive of a model. docs/assets.md describes the keys.
struct Part {
    Shape shape = Shape::box;
    std::string material;
    /// The middle of its base.
    glm::vec3 at{0};
    glm::vec3 size{1};
    /// Degrees about x, then y, then z.
    glm::vec3 rotate{0};
    /// A beam runs from `at` to here.
    glm::vec3 to{0};
    /// The top's width as a share of the base's.
    float taper = 1;
    /// The thickness of a beam or of a lattice's legs.
    float gauge = 1;
    /// Of a round shape; for a lattice, its storeys.
    int sides = 8;
    /// Adds a mirror image on the other side of z = 0.
    bool pair = false;
    std::string joint;
    WILDCATTER_FIELDS(shape, material, at, size, rotate, to, taper, gauge, sides, pair, joint)
    void check() const;
};

void add_part(Mesh& mesh, const Part& part, const Surface& surface);

} // namespace wildcatter::present
