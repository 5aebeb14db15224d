#include "present/cutaway/brush.hpp"

namespace wildcatter::present {

void Brush::line(FlatVertex from, FlatVertex to, float width) const {
    const glm::vec2 way = to.spot - from.spot;
    if (way == glm::vec2(0)) {
        return;
    }
    const glm::vec2 side = glm::normalize(glm::vec2(-way.y, way.x));
    const float core = std::max(0.0F, width - pixel_) / 2;
    const auto strip = [&](float one, float one_opacity, float other, float other_opacity) {
        quad({from.spot + side * one, with_opacity(from.colour, one_opacity)},
             {to.spot + side * one, with_opacity(to.colour, one_opacity)},
             {to.spot + side * other, with_opacity(to.colour, other_opacity)},
             {from.spot + side * other, with_opacity(from.colour, other_opacity)});
    };
    strip(-core - pixel_, 0, -core, 1);
    if (core > 0) {
        strip(-core, 1, core, 1);
    }
    strip(core, 1, core + pixel_, 0);
}

void Brush::blob(glm::vec2 centre, glm::vec2 radii, glm::vec4 colour, float solid) const {
    const int sides = std::clamp(static_cast<int>(0.6F * radii.x / pixel_), 6, 16);
    const glm::vec2 inner = glm::max(glm::min(radii * solid, radii - pixel_), 0.0F);
    const glm::vec4 clear = with_opacity(colour, 0);
    glm::vec2 before{1, 0};
    for (int side = 1; side <= sides; ++side) {
        const float angle = turn * static_cast<float>(side) / static_cast<float>(sides);
        const glm::vec2 out{std::cos(angle), std::sin(angle)};
        if (solid > 0) {
            triangle({centre, colour}, {centre + before * inner, colour}, {centre + out * inner, colour});
            quad({centre + before * inner, colour}, {centre + before * radii, clear}, {centre + out * radii, clear},
                 {centre + out * inner, colour});
        } else {
            triangle({centre, colour}, {centre + before * radii, clear}, {centre + out * radii, clear});
        }
        before = out;
    }
}

void Brush::chip(glm::vec2 centre, glm::vec2 radii, glm::vec4 colour) const {
    quad({centre - glm::vec2(radii.x, 0), colour}, {centre - glm::vec2(0, radii.y), colour},
         {centre + glm::vec2(radii.x, 0), colour}, {centre + glm::vec2(0, radii.y), colour});
}

} // namespace wildcatter::present
