#include "wildcatter/app/gamepad.hpp"

#include <SDL.h>

#include <cmath>

namespace wildcatter::app {

namespace {

/// A worn stick rests as far as 0.244 from its middle. Past the dead zone the push rises from nothing, and is the
/// stick's own from twice as far out. Coarse steps keep a replay short.
double stepped(double value) {
    constexpr double dead_zone = 0.25;
    constexpr double steps = 8;
    const double push = std::round(steps * std::clamp(2 * (std::abs(value) - dead_zone), 0.0, std::abs(value))) / steps;
    return value < 0 ? 0 - push : push;
}

} // namespace

Gamepads::Gamepads() {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::take(const SDL_Event& event) {
    const auto set = [&](int control, std::array<int, 3> controls, double value) {
        for (const auto& [own, target] :
             {std::pair(controls[0], &stick_), {controls[1], &forward_}, {controls[2], &backward_}}) {
            *target = control == own ? value : *target;
        }
    };
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        open_.emplace_back(SDL_GameControllerOpen(event.cdevice.which),
                           [](void* pad) { SDL_GameControllerClose(static_cast<SDL_GameController*>(pad)); });
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        stick_ = stick_down_ = forward_ = backward_ = 0;
        axes_ = {};
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (event.caxis.axis < axes_.size()) {
            axes_.at(event.caxis.axis) = event.caxis.value / 32768.0;
        }
        stick_down_ = event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY ? event.caxis.value / 32768.0 : stick_down_;
        set(event.caxis.axis,
            {SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_CONTROLLER_AXIS_TRIGGERLEFT},
            event.caxis.value / 32768.0);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        set(event.cbutton.button, {-1, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X},
            event.type == SDL_CONTROLLERBUTTONDOWN ? 1 : 0);
        break;
    default: break;
    }
}

command::Steer Gamepads::steering() const {

    return {stepped(forward_ - backward_), stepped(stick_)};
}

command::MoveStick Gamepads::flying() const {
    return {stepped(-stick_down_), stepped(stick_), stepped(forward_ - backward_)};
}

glm::vec2 Gamepads::left_stick() const {
    return {stepped(axes_[SDL_CONTROLLER_AXIS_LEFTX]), stepped(axes_[SDL_CONTROLLER_AXIS_LEFTY])};
}

glm::vec2 Gamepads::right_stick() const {
    return {stepped(axes_[SDL_CONTROLLER_AXIS_RIGHTX]), stepped(axes_[SDL_CONTROLLER_AXIS_RIGHTY])};
}

float Gamepads::triggers() const {
    return static_cast<float>(
        stepped(axes_[SDL_CONTROLLER_AXIS_TRIGGERRIGHT] - axes_[SDL_CONTROLLER_AXIS_TRIGGERLEFT]));
}

std::optional<present::Action> Gamepads::flight_action(const SDL_Event& event) {
    if (event.type != SDL_CONTROLLERBUTTONDOWN) {
        return std::nullopt;
    }
    switch (event.cbutton.button) {
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return present::Action::radar;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return present::Action::rig;
    default: return std::nullopt;
    }
}

bool Gamepads::is_back(const SDL_Event& event) {
    return event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button == SDL_CONTROLLER_BUTTON_B;
}

} // namespace wildcatter::app
