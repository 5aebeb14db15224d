#pragma once

#include "wildcatter/present/cutaway/section.hpp"
#include "wildcatter/present/scene/look.hpp"

namespace wildcatter::present {

struct FlatVertex {
    glm::vec2 spot{0};
    /// sRGB and opacity.
    glm::vec4 colour{0};

    bool operator==(const FlatVertex&) const = default;
};

/// A face as coloured triangles, which cost a software renderer far less than a texture would.
struct Painting {
    /// Opaque, and none over another.
    std::vector<FlatVertex> beds;
    /// Blended over the beds, in order.
    std::vector<FlatVertex> marks;

    bool operator==(const Painting&) const = default;
};

/// Bare ground: the beds, and the turf and lakes along their top.
Painting paint_strata(const Style& style, const CutFace& face);
/// The same, with all that is known to be in it.
Painting paint_section(const Style& style, const Section& section);

/// The height up to which a share of a pocket's area lies.
float level_in(const Pocket& pocket, double share);

} // namespace wildcatter::present
