#include "wildcatter/present/camera/camera_rig.hpp"

#include <algorithm>

namespace wildcatter::present {
CameraRig::CameraRig(const Terrain& terrain, CompanyId company) : terrain_(&terrain) {
    // The seeps lie nearly side by side, where no panel can cover either.
    const auto clearing = [&](std::size_t which) {
        return terrain.clearings[std::min(std::size_t{2} * company + which, terrain.clearings.size() - 1)];
    };
    const Place first = clearing(0);
    const Place second = clearing(1);
    const Place between = second - first;
    const auto across = static_cast<float>(std::atan2(between.x < 0 ? between.z : -between.z, std::abs(between.x)));
    goal_ = {.distance = 720, .yaw = across + (across > 0.3F ? -0.3F : 0.3F), .pitch = 0.52F};
    const Place middle = (first + second) * 0.5;
    if (terrain.camps.size() > 1) {
        // From outside the homestead, toward the town and the rivals.
        const Place out = middle - Place{terrain.extent(), terrain.extent()} * 0.5;
        goal_.yaw = static_cast<float>(std::atan2(out.x, out.z)) + 0.2F;
        look_at(middle - out * 0.08, 820);
    } else if (terrain.buyers.empty()) {
        look_at(middle);
    } else {
        // Far enough back to take in the town behind them.
        look_at(middle + (terrain.buyers.front() - middle) * 0.16, 900);
    }
    settle();
}

Camera CameraRig::camera(glm::vec2 viewport) const {
    Orbit orbit = now_;
    const auto is_buried = [&] {
        const glm::vec3 eye = orbit.focus + orbit.backward() * orbit.distance;
        // The margin keeps the corners of the near plane out of the hillside too.
        return eye.y < top_at(*terrain_, to_place(eye)).y + 12 + 0.05F * orbit.distance;
    };
    while (!is_underground() && is_buried()) {
        orbit.focus.y += 0.25F;
    }
    return {orbit, viewport};
}

bool CameraRig::is_still() const {
    return glm::distance(now_.focus, goal_.focus) + std::abs(now_.distance - goal_.distance) +
               500 * (std::abs(now_.yaw - goal_.yaw) + std::abs(now_.pitch - goal_.pitch)) <
           0.1F;
}

void CameraRig::confine() {
    const auto extent = static_cast<float>(terrain_->extent());
    goal_.focus.x = std::clamp(goal_.focus.x, 0.0F, extent);
    goal_.focus.z = std::clamp(goal_.focus.z, 0.0F, extent);
    goal_.pitch = std::clamp(goal_.pitch, is_underground() ? -0.6F : 0.14F, 1.45F);
}

void CameraRig::follow_ground() {
    confine();
    goal_.focus.y = top_at(*terrain_, to_place(goal_.focus)).y - depth_;
}

void CameraRig::pan(glm::vec2 screens) {
    const glm::vec3 right{std::cos(goal_.yaw), 0, -std::sin(goal_.yaw)};
    goal_.focus += (right * screens.x + glm::vec3(right.z, 0, -right.x) * screens.y) * goal_.distance;
    follow_ground();
}

void CameraRig::drag(glm::vec3 metres) {
    goal_.focus = now_.focus + glm::vec3(metres.x, 0, metres.z);
    confine();
    now_.focus = goal_.focus;
}

void CameraRig::rotate(float yaw, float pitch) {
    goal_.yaw += yaw;
    goal_.pitch += pitch;
    confine();
}

void CameraRig::zoom(float factor, std::optional<glm::vec3> about) {
    const float farthest = 2.3F * static_cast<float>(terrain_->extent()) + (is_underground() ? 4000.0F : 0.0F);
    const float distance = std::clamp(goal_.distance * factor, nearest, farthest);
    if (about && !is_underground()) {
        goal_.focus = glm::mix(*about, goal_.focus, distance / goal_.distance);
    }
    goal_.distance = distance;
    confine();
    // Zooming out about a hilltop or a hollow must not carry the focus far from the ground.
    const float ground = top_at(*terrain_, to_place(goal_.focus)).y - depth_;
    goal_.focus.y = std::clamp(goal_.focus.y, ground - 0.15F * distance, ground + 0.15F * distance);
}

void CameraRig::look_at(Place place, std::optional<float> distance) {
    goal_.focus = {place.x, 0, place.z};
    goal_.distance = is_underground() ? goal_.distance : distance.value_or(goal_.distance);
    follow_ground();
}

void CameraRig::go_underground(float depth_in_view) {
    surface_view_ = surface_view_.value_or(goal_);
    goal_.pitch = 0.24F;
    goal_.distance = 500 + 2.3F * depth_in_view;
    set_depth(0.42F * depth_in_view);
}

void CameraRig::chase(std::optional<Stance> quarry, std::optional<float> altitude) {
    if (quarry) {
        come_up();
        before_chase_ = before_chase_.value_or(goal_);
        const auto behind = static_cast<float>(std::atan2(-quarry->facing.x, -quarry->facing.z));
        goal_.yaw += std::remainder(behind - goal_.yaw, turn);
        goal_.pitch = altitude ? 0.27F : 0.6F;
        look_at(quarry->place + quarry->facing * (altitude ? 70 : 26), altitude ? 240 : 205);
        goal_.focus.y = altitude ? *altitude - 30 : goal_.focus.y;
    } else if (const std::optional<Orbit> before = std::exchange(before_chase_, std::nullopt)) {
        goal_ = {goal_.focus, before->distance, goal_.yaw + std::remainder(before->yaw - goal_.yaw, turn),
                 before->pitch};
        follow_ground();
    }
}

void CameraRig::come_up() {
    if (surface_view_) {
        goal_.pitch = surface_view_->pitch;
        goal_.distance = surface_view_->distance;
        surface_view_.reset();
        set_depth(0);
    }
}

void CameraRig::set_depth(float depth) {
    depth_ = is_underground() ? std::clamp(depth, 0.0F, deepest) : 0;
    follow_ground();
}

void CameraRig::glide_to(glm::vec3 focus) {
    goal_.focus = focus;
    confine();
}

Viewpoint CameraRig::viewpoint() const {
    return {{goal_.focus.x, goal_.focus.y, goal_.focus.z},
            goal_.distance,
            goal_.yaw,
            goal_.pitch,
            is_underground() ? std::optional<Metres>(depth_) : std::nullopt};
}

void CameraRig::restore(const Viewpoint& viewpoint) {
    if (viewpoint.depth) {
        surface_view_ = surface_view_.value_or(goal_);
        set_depth(static_cast<float>(*viewpoint.depth));
    } else {
        come_up();
    }
    goal_ = {to_vec(viewpoint.focus), static_cast<float>(viewpoint.distance), static_cast<float>(viewpoint.yaw),
             static_cast<float>(viewpoint.pitch)};
    // Whatever the file says, this brings it within the usual bounds.
    zoom(1);
    settle();
}

void CameraRig::update(float seconds) {
    const float share = easing(seconds, 9);
    now_ = {glm::mix(now_.focus, goal_.focus, share), glm::mix(now_.distance, goal_.distance, share),
            glm::mix(now_.yaw, goal_.yaw, share), glm::mix(now_.pitch, goal_.pitch, share)};
}

} // namespace wildcatter::present
