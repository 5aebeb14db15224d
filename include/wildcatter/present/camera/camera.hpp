#pragma once

#include "wildcatter/present/camera/cut.hpp"
#include "wildcatter/rules/geology/terrain.hpp"

#include <array>
#include <optional>

namespace wildcatter::present {
/// A camera's position, as seen from what it looks at.
struct Orbit {
    glm::vec3 focus{0};
    float distance = 700;
    /// Zero looks north; radians.
    float yaw = 0;
    /// Above the horizontal; radians.
    float pitch = 0.6F;

    /// The unit step from the focus to the eye.
    glm::vec3 backward() const;
};

/// One frame's view. Screen positions are pixels from the top left.
class Camera {
public:
    Camera() : Camera({}, {1, 1}) {}
    Camera(const Orbit& orbit, glm::vec2 viewport, std::optional<Cut> cut = std::nullopt);

    const Orbit& orbit() const { return orbit_; }
    const std::optional<Cut>& cut() const { return cut_; }
    /// Whether a place has been cut away.
    bool hides(Place place) const { return cut_ && cut_->hides(place); }
    glm::vec2 viewport() const { return viewport_; }
    glm::vec3 eye() const { return orbit_.focus + backward_ * orbit_.distance; }
    glm::vec3 right() const { return right_; }
    glm::vec3 up() const { return glm::cross(backward_, right_); }
    const glm::mat4& view_projection() const { return view_projection_; }
    float near_plane() const { return 0.04F * orbit_.distance; }
    float far_plane() const { return orbit_.distance + 20'000; }

    /// Nothing if the point is behind the camera.
    std::optional<glm::vec2> project(glm::vec3 point) const;
    /// The unit direction from the eye through a pixel.
    glm::vec3 ray(glm::vec2 pixel) const;
    float pixels_per_metre(float range) const;
    /// False only if no part of the box can be in view.
    bool may_see(const Bounds& bounds) const;

    /// Where a pixel's ray first meets the ground or a lake.
    std::optional<glm::vec3> pick(const Terrain& terrain, glm::vec2 pixel) const;
    /// Where it meets a level plane; a ray that misses stops a long way off.
    glm::vec3 pick_level(float height, glm::vec2 pixel) const;
    /// Where it meets the plane of the cut's face, if there is one.
    std::optional<glm::vec2> pick_face(glm::vec2 pixel) const;

private:
    Orbit orbit_;
    /// Every model and particle asks for these, so their sines are taken once.
    glm::vec3 backward_ = orbit_.backward();
    glm::vec3 right_{std::cos(orbit_.yaw), 0, -std::sin(orbit_.yaw)};
    glm::vec2 viewport_;
    glm::mat4 view_projection_;
    std::array<glm::vec4, 6> planes_{};
    std::optional<Cut> cut_;
};

/// The ground or the lake over it.
glm::vec3 top_at(const Terrain& terrain, Place place);

} // namespace wildcatter::present
