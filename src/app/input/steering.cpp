#include "app/input/input_reader.hpp"
#include "wildcatter/present/advice/knacks.hpp"
#include "wildcatter/present/controls/desk.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"
#include "wildcatter/rules/quote.hpp"

#include <algorithm>
#include <cmath>

namespace wildcatter::app {

using present::Action;
using ui::Screen;

namespace {

/// Of the camera while a key is held, each second: screens, radians and e-foldings.
constexpr float pan_speed = 0.8F;
constexpr float turn_speed = 1.7F;
constexpr float zoom_speed = 1.6F;

/// In a shared game, a setting that has been sent will replace the one that shows.
template <class Setting>
bool is_on_its_way(const present::Desk& desk) {
    return !desk.pending.empty() && std::holds_alternative<Setting>(desk.pending.back());
}

} // namespace

bool InputReader::is_steering() const {
    return shell_.screen() == Screen::none && !shell_.match->desk.watching &&
           present::is_steering(shell_.match->view());
}

glm::vec2 InputReader::reins() const {
    // In coarse steps, as a gamepad's stick is, which keeps a replay short.
    constexpr float steps = 4;
    if (!holds_reins_ || !mouse_) {
        return {};
    }
    const glm::vec2 share = *mouse_ / glm::vec2(shell_.window.pixels());
    return glm::round(steps * glm::clamp(glm::vec2(5 * (share.x - 0.5F), 6 * (0.66F - share.y)), -1.0F, 1.0F)) / steps;
}

void InputReader::steer(float seconds) {
    const CompanyView view = shell_.match->view();
    const bool has_hands = !shell_.match->desk.watching;
    if (view.wheel() && has_hands) {
        steer_truck(*view.wheel());
    } else if (view.company.helicopter.stick && has_hands) {
        steer_helicopter(*view.company.helicopter.stick);
        climb_ -= std::clamp(climb_, -seconds, seconds);
    } else {
        steer_camera(seconds);
    }
}

void InputReader::hover() {
    present::Pointer::hover(target(), points_at_world() ? mouse_ : std::nullopt);
}

float InputReader::axis(Action less, Action more) const {
    return static_cast<float>(held_.count(more)) - static_cast<float>(held_.count(less));
}

void InputReader::steer_truck(const Wheel& wheel) {
    command::Steer steer = shell_.gamepads.steering();
    steer.throttle = std::clamp(steer.throttle + reins().y + axis(Action::pan_down, Action::pan_up), -1.0, 1.0);
    steer.turn = std::clamp(steer.turn + reins().x + axis(Action::pan_left, Action::pan_right), -1.0, 1.0);
    if (shell_.screen() == Screen::none &&
        (steer.throttle != wheel.throttle || steer.turn != wheel.turn ||
         is_on_its_way<command::Steer>(shell_.match->desk)) &&
        quote(shell_.match->view(), steer).allowed()) {
        // First, in case the player is also getting out in this frame.
        shell_.match->desk.outbox.insert(shell_.match->desk.outbox.begin(), steer);
    }
}

void InputReader::steer_helicopter(const Stick& stick) {
    const command::MoveStick pad = shell_.gamepads.flying();
    const command::MoveStick move{
        std::clamp(pad.pitch + reins().y + axis(Action::pan_down, Action::pan_up), -1.0, 1.0),
        std::clamp(pad.turn + reins().x + axis(Action::pan_left, Action::pan_right), -1.0, 1.0),
        std::clamp(pad.climb + glm::sign(climb_) + axis(Action::turn_left, Action::turn_right), -1.0, 1.0)};
    if (shell_.screen() == Screen::none &&
        (Stick{move.pitch, move.turn, move.climb} != stick || is_on_its_way<command::MoveStick>(shell_.match->desk)) &&
        quote(shell_.match->view(), move).allowed()) {
        shell_.match->desk.outbox.insert(shell_.match->desk.outbox.begin(), move);
    }
}

void InputReader::steer_camera(float seconds) {
    if (!shows_world()) {
        held_.clear();
        shell_.match->pointer.let_go();
        return;
    }

    glm::vec2 pan{axis(Action::pan_left, Action::pan_right), axis(Action::pan_down, Action::pan_up)};
    if (shell_.settings.edge_scrolling && mouse_ && !pressing_panel_ && !shell_.match->pointer.is_dragging()) {
        const float margin = 4 * shell_.gui.canvas().scale();
        const glm::vec2 edge =
            glm::step(glm::vec2(shell_.window.pixels()) - margin, *mouse_) - glm::step(*mouse_, glm::vec2(margin));
        pan += glm::vec2(edge.x, -edge.y);
    }
    pan += shell_.gamepads.right_stick() * glm::vec2(1, -1);
    present::Desk& desk = shell_.match->desk;
    if (pan != glm::vec2(0)) {
        desk.camera.pan(pan_speed * seconds * pan / std::max(1.0F, glm::length(pan)));
        desk.knacks.insert(present::Knack::pan);
    }
    if (const float turning = axis(Action::turn_left, Action::turn_right); turning != 0) {
        desk.camera.rotate(turn_speed * seconds * turning, 0);
        desk.knacks.insert(present::Knack::orbit);
    }
    if (const float zoom = axis(Action::zoom_in, Action::zoom_out); zoom != 0) {
        desk.camera.zoom(std::exp(zoom_speed * seconds * zoom));
        desk.knacks.insert(present::Knack::zoom);
    }
}

} // namespace wildcatter::app
