#pragma once

#include "wildcatter/present/controls/desk.hpp"

namespace wildcatter::present {
enum class Button : std::uint8_t { left, middle, right };

/// What the mouse does to the world. Events that begin over a panel must not be sent here.
class Pointer {
public:
    /// What the pointer acts on, valid for one call.
    struct Target {
        Desk& desk;
        CompanyView view;
        const Look& look;
        Camera camera;
    };

    void press(const Target& target, Button button, glm::vec2 pixel);
    void move(const Target& target, glm::vec2 pixel);
    void release(const Target& target, Button button, glm::vec2 pixel);
    /// Forgets a drag whose release will never come.
    void let_go() { held_.reset(); }
    bool is_dragging() const { return held_.has_value(); }

    static void wheel(const Target& target, float notches, glm::vec2 pixel);
    /// Updates what the desk points at. Call it each frame, with nothing while the pointer is over a panel.
    static void hover(const Target& target, std::optional<glm::vec2> pixel);

private:
    static void click(const Target& target, glm::vec2 pixel);

    void drag_cut(const Target& target, glm::vec2 moved);

    std::optional<Button> held_;
    bool dragged_ = false;
    /// Whether this drag draws a radar line from its start.
    bool stroking_ = false;
    /// Whether this drag pushes the cut through the land, rather than sliding along it.
    std::optional<bool> pushing_;
    glm::vec2 pressed_at_{0};
    glm::vec2 last_{0};
    glm::vec3 grabbed_{0};
};

} // namespace wildcatter::present
