#pragma once

#include "wildcatter/present/scene/scene.hpp"

#include <array>

namespace wildcatter::present {

/// Edges of colour, lakes, the material map and its fluids each cost something in every pixel, so only the triangles
/// that need them get them.
enum class GroundShading : std::uint8_t { plain, edged, wet, mapped, wet_mapped, flooded, wet_flooded };
inline constexpr std::size_t ground_shadings = 7;

/// The ground of one frame: only the vertices that it uses, and for each shading its triangles.
struct GroundMesh {
    std::vector<GroundVertex> vertices;
    std::array<std::vector<std::uint32_t>, ground_shadings> indices;
    /// If asked for: the plain and the edged triangles that no sun reaches, which are then not among the others.
    std::array<std::vector<std::uint32_t>, 2> sunless;
};

/// The scene's cells, less the triangles that lie behind the HUD.
GroundMesh mesh_ground(const Scene& scene, bool sets_sunless_apart = false);

} // namespace wildcatter::present
