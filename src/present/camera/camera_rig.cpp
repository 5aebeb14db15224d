#include "wildcatter/present/camera/camera_rig.hpp"

#include <algorithm>

namespace wildcatter::present {
namespace {

/// The camera stands this far round from square to the cut, so that the land reads as a solid block.
constexpr float cut_skew = 0.13F;
constexpr float cut_distance = 1200;
/// Below the land in the middle of the cut: what the camera looks at, and the foot of the face.
constexpr float cut_focus_depth = 110;
constexpr float cut_face_height = 350;

Place cut_direction(float yaw) {
    return {std::cos(yaw + cut_skew), -std::sin(yaw + cut_skew)};
}

} // namespace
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
    while (!is_underground() && opening_ == 0 && is_buried()) {
        orbit.focus.y += 0.25F;
    }
    if (opening_ == 0) {
        return {orbit, viewport};
    }
    Cut cut = eased_cut_;
    cut.along = cut_direction(orbit.yaw);
    cut.origin = to_place(orbit.focus) + cut.toward_viewer() * (0.6F * orbit.distance * (1 - opening_));
    return {orbit, viewport, cut};
}

bool CameraRig::is_still() const {
    return glm::distance(now_.focus, goal_.focus) + std::abs(now_.distance - goal_.distance) +
               500 * (std::abs(now_.yaw - goal_.yaw) + std::abs(now_.pitch - goal_.pitch)) +
               (is_cut() ? std::abs(eased_cut_.range - cut_range_) : 0) <
           0.1F;
}

void CameraRig::confine() {
    const auto extent = static_cast<float>(terrain_->extent());
    goal_.focus.x = std::clamp(goal_.focus.x, 0.0F, extent);
    goal_.focus.z = std::clamp(goal_.focus.z, 0.0F, extent);
    goal_.pitch = std::clamp(goal_.pitch, is_underground() ? -0.6F : 0.14F, is_cut() ? 0.7F : 1.45F);
}

void CameraRig::follow_ground() {
    confine();
    goal_.focus.y = top_at(*terrain_, to_place(goal_.focus)).y - depth_;
    goal_.focus.y -= is_cut() && is_cut_raised_ ? 0.075F * goal_.distance : 0;
}

void CameraRig::pan(glm::vec2 screens) {
    const float yaw = goal_.yaw + (is_cut() ? cut_skew : 0);
    const glm::vec3 right{std::cos(yaw), 0, -std::sin(yaw)};
    // A field is crossed in a moment at the usual pace.
    screens.y *= is_cut() ? 0.25F : 1;
    goal_.focus += (right * screens.x + glm::vec3(right.z, 0, -right.x) * screens.y) * goal_.distance;
    follow_ground();
}

void CameraRig::drag(glm::vec3 metres) {
    goal_.focus = now_.focus + glm::vec3(metres.x, 0, metres.z);
    confine();
    now_.focus = goal_.focus;
    if (is_cut()) {
        follow_ground();
    }
}

void CameraRig::rotate(float yaw, float pitch) {
    goal_.yaw += yaw;
    goal_.pitch += pitch;
    confine();
}

void CameraRig::zoom(float factor, std::optional<glm::vec3> about) {
    const float farthest = 2.3F * static_cast<float>(terrain_->extent()) + (is_underground() ? 4000.0F : 0.0F);
    const float distance = std::clamp(goal_.distance * factor, nearest, farthest);
    if (is_cut()) {
        const float ground = top_at(*terrain_, to_place(goal_.focus)).y;
        const glm::vec3 focus = glm::mix(about.value_or(goal_.focus), goal_.focus, distance / goal_.distance);
        // The nearer the camera, the farther up and down the face it may look.
        const float freedom = 230 * std::max(0.0F, 1 - distance / cut_distance);
        depth_ = std::clamp(ground - focus.y, cut_focus_depth - freedom / 2, cut_focus_depth + freedom);
        const Cut cut = intended_cut();
        goal_.distance = std::min(distance, 2 * cut_distance);
        look_at(cut.place_at(distance > goal_.distance ? 0 : cut.across(to_place(focus))));
        return;
    }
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
    goal_.distance = is_underground() || is_cut() ? goal_.distance : distance.value_or(goal_.distance);
    follow_ground();
}

void CameraRig::go_underground(float depth_in_view) {
    if (is_cut()) {
        come_up();
        opening_ = 0;
    }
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

void CameraRig::open_cut(Metres range) {
    cut_range_ = std::clamp(range, 50.0, 20'000.0);
    if (!is_cut()) {
        come_up();
        before_cut_ = goal_;
        goal_.pitch = 0.25F;
        goal_.distance = cut_distance;
        depth_ = cut_focus_depth;
        follow_ground();
        eased_cut_ = intended_cut();
    }
}

void CameraRig::cut_along(Place direction) {
    const float yaw = static_cast<float>(std::atan2(-direction.z, direction.x)) - cut_skew;
    goal_.yaw += std::remainder(yaw - goal_.yaw, turn / 2);
}

Cut CameraRig::intended_cut() const {
    const Place origin = to_place(goal_.focus);
    return {origin, cut_direction(goal_.yaw), cut_range_,
            static_cast<float>(std::min(terrain_->top(origin) - cut_face_height, terrain_->water_level - 120))};
}

void CameraRig::raise_cut(bool raised) {
    if (std::exchange(is_cut_raised_, raised) != raised && is_cut()) {
        follow_ground();
    }
}

void CameraRig::come_up() {
    if (const std::optional<Orbit> before = is_cut() ? before_cut_ : surface_view_) {
        goal_.pitch = before->pitch;
        goal_.distance = before->distance;
        surface_view_.reset();
        before_cut_.reset();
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

void CameraRig::lean_toward(std::optional<Place> place) {
    leaning_.reset();
    if (place) {
        // Room above it for a gusher, and below it for the headline.
        leaning_ = Orbit{top_at(*terrain_, *place) + glm::vec3(0, 38, 0), 640, goal_.yaw + 0.22F, 0.36F};
    }
}

Viewpoint CameraRig::viewpoint() const {
    return {.focus = {goal_.focus.x, goal_.focus.y, goal_.focus.z},
            .distance = goal_.distance,
            .yaw = goal_.yaw,
            .pitch = goal_.pitch,
            .depth = is_underground() ? std::optional<Metres>(depth_) : std::nullopt,
            .cut = is_cut() ? std::optional(cut_range_) : std::nullopt};
}

void CameraRig::restore(const Viewpoint& viewpoint) {
    come_up();
    if (viewpoint.depth) {
        surface_view_ = surface_view_.value_or(goal_);
        set_depth(static_cast<float>(*viewpoint.depth));
    } else if (viewpoint.cut) {
        open_cut(*viewpoint.cut);
    }
    goal_ = {to_vec(viewpoint.focus), static_cast<float>(viewpoint.distance), static_cast<float>(viewpoint.yaw),
             static_cast<float>(viewpoint.pitch)};
    // Whatever the file says, this brings it within the usual bounds.
    zoom(1);
    settle();
}

void CameraRig::settle() {
    now_ = goal_;
    eased_cut_ = intended_cut();
    opening_ = is_cut() ? 1 : 0;
}

void CameraRig::update(float seconds) {
    const float share = easing(seconds, 9);
    opening_ = is_cut() ? glm::mix(opening_, 1.0F, share) : std::max(0.0F, opening_ - 4 * seconds);
    eased_cut_.range = glm::mix(eased_cut_.range, cut_range_, share);
    eased_cut_.foot = glm::mix(eased_cut_.foot, intended_cut().foot, share);
    const Orbit heading = leaning_.value_or(goal_);
    const float step = leaning_ ? easing(seconds, 3.5F) : share;
    now_ = {glm::mix(now_.focus, heading.focus, step), glm::mix(now_.distance, heading.distance, step),
            glm::mix(now_.yaw, heading.yaw, step), glm::mix(now_.pitch, heading.pitch, step)};
}

} // namespace wildcatter::present
