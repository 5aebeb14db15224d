#pragma once

#include "wildcatter/present/scene/scene.hpp"

namespace wildcatter::present {

/// Tells where `sunlight_on` in shaders/common.glsl gives no light at all, so that no shadow can show.
class Sunshine {
public:
    explicit Sunshine(const Daylight& light)
        : direction_(light.direction), weights_(skyline_weights(light.azimuth)),
          highest_skyline_(direction_.y / glm::length(glm::vec2(direction_.x, direction_.z)) + 0.07F) {}

    /// The tangent of the skyline under the sun.
    float skyline_of(glm::vec4 skylines) const { return glm::dot(skylines, weights_); }
    bool is_behind_hills(float skyline) const { return skyline >= highest_skyline_; }
    bool misses(glm::vec3 normal, float skyline) const {
        return is_behind_hills(skyline) || glm::dot(normal, direction_) <= 0;
    }

private:
    glm::vec3 direction_;
    glm::vec4 weights_;
    float highest_skyline_;
};

} // namespace wildcatter::present
