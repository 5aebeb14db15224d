#pragma once

#include "wildcatter/ui/canvas/canvas.hpp"

#include <glm/glm.hpp>

#include <optional>
#include <string>

namespace wildcatter::app {

/// Stands in for the mouse, for a player who has only keys or a gamepad. It hops from control to control, and glides
/// over the land, a map or a scan.
class FreePointer {
public:
    enum class Device : std::uint8_t { none, keys, pad };

    /// The canvas must outlive the pointer.
    explicit FreePointer(const ui::Canvas& canvas) : canvas_(canvas) {}

    bool is_out() const { return device_ != Device::none; }
    glm::vec2 pixel() const { return pixel_; }
    /// How to use it, for its first few seconds; empty after that.
    std::string legend() const;

    /// Returns whether it was out already. If not, it starts at the control that stands out most.
    bool bring_out(Device device);
    void put_away();
    void tab(bool backward);
    /// An arrow has gone down. Returns the steps that it gives a slider, if it is on one.
    int push(glm::vec2 way);
    void let_up(glm::vec2 way);
    void press(bool down);
    /// `has_land` is false in a menu. Returns whether the pointer is elsewhere than at the last call.
    bool update(float seconds, glm::vec2 stick, bool has_land);

private:
    void go_to(const ui::Landmark* control);

    const ui::Canvas& canvas_;
    Device device_ = Device::none;
    glm::vec2 pixel_{0};
    glm::vec2 reported_{-1};
    bool has_land_ = false;
    /// The arrows that are making it glide, and for how long they have.
    glm::vec2 gliding_{0};
    float glided_for_ = 0;
    bool is_pressed_ = false;
    /// It has hopped to this control, and follows it if it moves. Empty once it has glided off.
    std::string panel_;
    std::string control_;
    float out_for_ = 0;
};

} // namespace wildcatter::app
