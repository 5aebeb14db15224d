#include "wildcatter/present/scene/mesh.hpp"

namespace wildcatter::present {

glm::vec3 normal_of(const Polygon& corners) {
    // The diagonals, which for a triangle are two of its sides.
    const glm::vec3 area = glm::cross(corners[2] - corners[0], corners.back() - corners[1]);
    return glm::length(area) < 1e-9F ? glm::vec3(0) : glm::normalize(area);
}

void Mesh::add_face(const Polygon& corners, const Surface& surface) {
    const glm::vec3 normal = normal_of(corners);
    if (normal == glm::vec3(0)) {
        return;
    }
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const glm::vec3 corner : corners) {
        vertices.push_back({corner, normal, surface});
    }
    for (std::uint32_t corner = 2; corner < corners.size(); ++corner) {
        indices.insert(indices.end(), {first, first + corner - 1, first + corner});
    }
}

} // namespace wildcatter::present
