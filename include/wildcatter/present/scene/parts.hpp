#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/present/scene/mesh.hpp"

#include <string>

namespace wildcatter::present {

enum class Shape : std::uint8_t { box, cylinder, cone, tube, ball, roof, beam, lattice };
constexpr auto names_of(Shape /*tag*/) {
    return std::to_array<std::string_view>({"box", "cylinder", "cone", "tube", "ball", "roof", "beam", "lattice"});
}

/// One primitive of a model. docs/authors/assets.md describes the keys.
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

/// The faces of a part, in its model's space, without its mirror image.
/// A `sparse` lattice has only its legs and the outsides of its diagonals.
std::vector<Polygon> faces_of(const Part& part, bool sparse);

} // namespace wildcatter::present
