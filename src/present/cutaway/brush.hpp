#pragma once

#include "wildcatter/present/cutaway/painting.hpp"

namespace wildcatter::present {

inline glm::vec4 with_opacity(glm::vec4 colour, float share) {
    return {glm::vec3(colour), colour.a * share};
}

/// Adds shapes to a list of triangles. Their edges fade out over a pixel, so they are smooth on every preset.
class Brush {
public:
    Brush(std::vector<FlatVertex>& triangles, float pixel) : triangles_(triangles), pixel_(pixel) {}

    /// These two have hard edges.
    void triangle(FlatVertex a, FlatVertex b, FlatVertex c) const { triangles_.insert(triangles_.end(), {a, b, c}); }
    void quad(FlatVertex a, FlatVertex b, FlatVertex c, FlatVertex d) const {
        triangles_.insert(triangles_.end(), {a, b, c, a, c, d});
    }
    void line(FlatVertex from, FlatVertex to, float width) const;
    void line(glm::vec2 from, glm::vec2 to, float width, glm::vec4 colour) const {
        line({from, colour}, {to, colour}, width);
    }
    /// An ellipse that is solid out to a share of its radii, and fades from there.
    void blob(glm::vec2 centre, glm::vec2 radii, glm::vec4 colour, float solid = 1) const;
    /// A small, hard-edged diamond.
    void chip(glm::vec2 centre, glm::vec2 radii, glm::vec4 colour) const;

private:
    std::vector<FlatVertex>& triangles_;
    float pixel_;
};

/// The parts of `paint_section`.
void paint_pocket(const Brush& brush, const Style& style, const Section& section, const Pocket& pocket);
void paint_bore(const Brush& brush, const Style& style, const Section& section, const Bore& bore);

} // namespace wildcatter::present
