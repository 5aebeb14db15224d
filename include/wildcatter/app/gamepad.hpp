#pragma once

#include "wildcatter/present/controls/settings.hpp"
#include "wildcatter/rules/commands.hpp"

#include <glm/glm.hpp>

#include <array>
#include <memory>
#include <vector>

union SDL_Event;

namespace wildcatter::app {

/// Every gamepad that is plugged in, read as one.
class Gamepads {
public:
    /// SDL must be running for as long as these are. Without gamepad support they only read as centred.
    Gamepads();

    void take(const SDL_Event& event);
    /// The left stick steers; the triggers, or A and X, drive and brake.
    command::Steer steering() const;
    /// The left stick flies; the triggers, or A and X, climb and sink.
    command::MoveStick flying() const;
    /// Right and down are positive.
    glm::vec2 left_stick() const;
    glm::vec2 right_stick() const;
    /// The right trigger less the left.
    float triggers() const;

    /// In the air the right shoulder fires and the left changes the charge, as these actions' keys do.
    static std::optional<present::Action> flight_action(const SDL_Event& event);
    /// Whether the event is a press of B.
    static bool is_back(const SDL_Event& event);

private:
    std::vector<std::shared_ptr<void>> open_;
    double stick_ = 0;
    double stick_down_ = 0;
    double forward_ = 0;
    double backward_ = 0;
    /// In SDL's order.
    std::array<double, 6> axes_{};
};

} // namespace wildcatter::app
