#include "wildcatter/present/scene/grading.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <array>

namespace wildcatter::present {

namespace {

struct Coarseness {
    /// How far a round part's sides may stray from its circle, in metres.
    float tolerance;
    /// The least that a face must show to be drawn, and to cast a shadow, in square metres.
    float least;
    float least_in_shadow;
    bool has_sparse_lattices;
    /// The share of a lattice's storeys that are kept.
    float storeys;
};

constexpr float no_shadow = 1e9F;
constexpr std::array<Coarseness, mesh_grades> coarseness_of{{
    {0.01F, 0, 5, false, 1},
    {0.3F, 5, 24, false, 1},
    {0.8F, 15, 64, true, 1},
    {1.5F, 34, no_shadow, true, 0.6F},
}};

/// One part, or its mirror image.
struct Solid {
    const PaintedPart* source = nullptr;
    std::vector<Polygon> faces;
    /// Empty unless it is convex and can hide things. Its inside is where each is negative.
    std::vector<glm::vec4> planes;
    float lowest = 1e9F;

    Solid(const PaintedPart& painted, std::vector<Polygon> own) : source(&painted), faces(std::move(own)) {
        const Shape shape = painted.part.shape;
        if (shape != Shape::box && shape != Shape::cylinder && shape != Shape::roof) {
            return;
        }
        for (const Polygon& face : faces) {
            planes.emplace_back(normal_of(face), -glm::dot(normal_of(face), face.front()));
            lowest = std::min(lowest, std::ranges::min(face, {}, [](glm::vec3 corner) { return corner.y; }).y);
        }
    }

    bool contains(glm::vec3 point) const {
        return point.y > lowest &&
               std::ranges::all_of(planes, [&](glm::vec4 plane) { return glm::dot(plane, glm::vec4(point, 1)) < 0; });
    }
};

Part simplified(Part part, const Coarseness& coarseness) {
    if (part.shape == Shape::lattice) {
        part.sides = static_cast<int>(std::ceil(coarseness.storeys * static_cast<float>(part.sides)));
    } else {
        const float enough =
            glm::pi<float>() * std::sqrt(std::max(part.size.x, part.size.z) / (4 * coarseness.tolerance));
        part.sides = std::min(part.sides, std::max(4, static_cast<int>(std::round(enough))));
    }
    return part;
}

std::vector<Solid> solids_of(std::span<const PaintedPart> parts, const Coarseness& coarseness) {
    std::vector<Solid> solids;
    for (const PaintedPart& painted : parts) {
        std::vector<Polygon> faces = faces_of(simplified(painted.part, coarseness), coarseness.has_sparse_lattices);
        solids.emplace_back(painted, faces);
        if (painted.part.pair) {
            for (Polygon& face : faces) {
                std::ranges::reverse(face);
                std::ranges::for_each(face, [](glm::vec3& corner) { corner.z = -corner.z; });
            }
            solids.emplace_back(painted, std::move(faces));
        }
    }
    return solids;
}

/// The area that is not inside another part, weighted by how well a camera above can see it.
float area_on_show(const Polygon& face, std::span<const Solid> solids) {
    constexpr int steps = 4;
    const glm::vec3 normal = normal_of(face);
    float area = 0;
    for (std::size_t corner = 2; corner < face.size(); ++corner) {
        const glm::vec3 first = face[corner - 1] - face[0];
        const glm::vec3 second = face[corner] - face[0];
        const float piece = glm::length(glm::cross(first, second)) / (2 * steps * steps);
        for (int sample = 0; sample < steps * steps; ++sample) {
            // The middles of the equal triangles that it divides into; those past the diagonal are folded back.
            glm::vec2 at = (glm::vec2(sample % steps, sample / steps) + 1.0F / 3) / static_cast<float>(steps);
            at = at.x + at.y > 1 ? 1.0F - at : at;
            const glm::vec3 point = face[0] + first * at.x + second * at.y + normal * 0.02F;
            if (std::ranges::none_of(solids, [&](const Solid& solid) { return solid.contains(point); })) {
                // Only a slope uncovers what is below the ground.
                area += point.y < 0 ? piece / 4 : piece;
            }
        }
    }
    return area * std::clamp(1 + normal.y, 0.05F, 1.2F);
}

struct RatedFace {
    const Polygon* corners;
    const PaintedPart* source;
    float area;
    /// For a face of a ball that is large enough to see: the area from which it is drawn, however coarse the grade.
    float enough = 1e9F;
};

} // namespace

Mesh grade_mesh(std::span<const PaintedPart> parts, std::size_t grade, bool casts_shadow) {
    const Coarseness& coarseness = coarseness_of.at(grade);
    const std::vector<Solid> solids = solids_of(parts, coarseness);
    std::vector<RatedFace> faces;
    float largest = 0;
    for (const Solid& solid : solids) {
        float whole = 0;
        float own_largest = 0;
        for (const Polygon& face : solid.faces) {
            const float area = faces.emplace_back(RatedFace{&face, solid.source, area_on_show(face, solids)}).area;
            whole += area;
            own_largest = std::max(own_largest, area);
        }
        largest = std::max(largest, own_largest);
        // Each of a ball's faces is small however large the ball, so they are judged together.
        if (solid.source->part.shape == Shape::ball && whole >= 2 * coarseness.least) {
            for (RatedFace& face : std::span(faces).last(solid.faces.size())) {
                face.enough = own_largest / 4;
            }
        }
    }
    // A small thing keeps its main faces until it is too small to see at all.
    const float least = largest < coarseness.least / 2 ? coarseness.least : std::min(coarseness.least, largest / 2);
    Mesh mesh;
    for (const bool casts : {true, false}) {
        for (const auto& [corners, source, area, enough] : faces) {
            // A tower is nothing but thin faces, and a lit window is seen from much farther than its size suggests.
            const bool is_tower = source->part.shape == Shape::lattice && source->part.size.y > 15;
            const bool is_drawn = is_tower || area >= enough || area * (1 + source->surface.glow) >= least;
            // A footing is mostly buried, and flattening it would draw its buried edge as a shadow.
            const bool is_footing = std::ranges::all_of(*corners, [](glm::vec3 corner) { return corner.y < 1.6F; });
            if (is_drawn && (casts_shadow && area >= coarseness.least_in_shadow && !is_footing) == casts) {
                mesh.add_face(*corners, source->surface);
            }
        }
        mesh.shadow_indices = casts ? mesh.indices.size() : mesh.shadow_indices;
    }
    mesh.vertices.shrink_to_fit();
    mesh.indices.shrink_to_fit();
    return mesh;
}

} // namespace wildcatter::present
