#pragma once

#include "wildcatter/core/geometry.hpp"

#include <glm/glm.hpp>

#include <cmath>
#include <numbers>

namespace wildcatter::present {
/// Drawing works in floats; these cross over from the simulation's doubles.

inline constexpr float turn = 2 * std::numbers::pi_v<float>;

inline glm::vec3 to_vec(Point point) {
    return {point.x, point.y, point.z};
}

inline Place to_place(glm::vec3 point) {
    return {point.x, point.z};
}

/// How far to move toward a goal this frame, so that easing looks the same at any frame rate.
inline float easing(float seconds, float rate) {
    return 1 - std::exp(-seconds * rate);
}

struct Bounds {
    glm::vec3 low{0};
    glm::vec3 high{0};
};

} // namespace wildcatter::present
