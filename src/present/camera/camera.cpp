#include "wildcatter/present/camera/camera.hpp"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace wildcatter::present {
namespace {

constexpr float field_of_view = glm::radians(34.0F);

} // namespace

glm::vec3 top_at(const Terrain& terrain, Place place) {
    return {place.x, terrain.top(place), place.z};
}

glm::vec3 Orbit::backward() const {
    return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

Camera::Camera(const Orbit& orbit, glm::vec2 viewport, std::optional<Cut> cut)
    : orbit_(orbit), viewport_(viewport),
      view_projection_(glm::perspective(field_of_view, viewport.x / viewport.y, near_plane(), far_plane()) *
                       glm::lookAt(eye(), orbit.focus, up())),
      cut_(cut) {
    for (int side = 0; side < 6; ++side) {
        planes_[side] =
            glm::row(view_projection_, 3) + glm::row(view_projection_, side / 2) * (side % 2 == 0 ? 1.0F : -1.0F);
    }
}

std::optional<glm::vec2> Camera::project(glm::vec3 point) const {
    const glm::vec4 clip = view_projection_ * glm::vec4(point, 1);
    if (clip.w < near_plane()) {
        return std::nullopt;
    }
    return (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * 0.5F * viewport_;
}

glm::vec3 Camera::ray(glm::vec2 pixel) const {
    const glm::vec2 offset = (pixel - viewport_ / 2.0F) / pixels_per_metre(1);
    return glm::normalize(right() * offset.x - up() * offset.y - orbit_.backward());
}

float Camera::pixels_per_metre(float range) const {
    return viewport_.y / (2 * std::tan(field_of_view / 2) * std::max(range, 1.0F));
}

bool Camera::may_see(const Bounds& bounds) const {
    if (cut_) {
        const Place toward = cut_->toward_viewer();
        if (hides({toward.x > 0 ? bounds.low.x : bounds.high.x, toward.z > 0 ? bounds.low.z : bounds.high.z})) {
            return false;
        }
    }
    return std::ranges::all_of(planes_, [&](glm::vec4 plane) {
        const glm::vec3 innermost = glm::mix(bounds.low, bounds.high, glm::greaterThan(glm::vec3(plane), glm::vec3(0)));
        return glm::dot(plane, glm::vec4(innermost, 1)) >= 0;
    });
}

std::optional<glm::vec3> Camera::pick(const Terrain& terrain, glm::vec2 pixel) const {
    const glm::vec3 direction = ray(pixel);
    const glm::vec3 start = eye();
    const auto clearance = [&](glm::vec3 point) { return point.y - top_at(terrain, to_place(point)).y; };
    const auto step = static_cast<float>(terrain.spacing);
    const auto steps = static_cast<int>((orbit_.distance + 2 * terrain.extent()) / step);
    float before = clearance(start);
    for (int i = 1; i < steps; ++i) {
        const glm::vec3 point = start + direction * (step * static_cast<float>(i));
        const float after = clearance(point);
        const bool is_land = terrain.contains(to_place(point)) && !hides(to_place(point));
        if (cut_ && is_land && before <= 0) {
            return std::nullopt;
        }
        if ((before > 0) != (after > 0) && is_land) {
            return top_at(terrain, to_place(point - direction * (step * after / (after - before))));
        }
        before = after;
    }
    return std::nullopt;
}

glm::vec3 Camera::pick_level(float height, glm::vec2 pixel) const {
    const glm::vec3 direction = ray(pixel);
    const float range = (height - eye().y) / direction.y;
    const float farthest = 5 * orbit_.distance;
    return eye() + direction * (range > 0 && range < farthest ? range : farthest);
}

std::optional<glm::vec2> Camera::pick_face(glm::vec2 pixel) const {
    const glm::vec3 direction = ray(pixel);
    const double closing = cut_ ? -dot(to_place(direction), cut_->toward_viewer()) : 0;
    if (closing <= 0) {
        return std::nullopt;
    }
    const glm::vec3 point =
        eye() + direction * static_cast<float>((cut_->in_front(to_place(eye())) - cut_->lip) / closing);
    return glm::vec2(cut_->across(to_place(point)), point.y);
}

} // namespace wildcatter::present
