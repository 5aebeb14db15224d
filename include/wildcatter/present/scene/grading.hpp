#pragma once

#include "wildcatter/present/scene/parts.hpp"

#include <span>

namespace wildcatter::present {

/// Each mesh comes in this many grades, from the whole of it down to what can be seen from far off.
inline constexpr std::size_t mesh_grades = 4;

struct PaintedPart {
    Part part;
    Surface surface;
};

/// Builds parts that move as one. A coarser grade has fewer sides and braces, and no face that would show little.
Mesh grade_mesh(std::span<const PaintedPart> parts, std::size_t grade, bool casts_shadow);

} // namespace wildcatter::present
