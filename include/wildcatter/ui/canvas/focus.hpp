#pragma once

#include "wildcatter/ui/canvas/canvas.hpp"

#include <glm/glm.hpp>

#include <span>
#include <string_view>

/// Finds the way among a frame's controls, for a player without a mouse. Points are in pixels, and null is for none.
namespace wildcatter::ui {

/// The topmost.
const Landmark* control_under(std::span<const Landmark> marks, glm::vec2 point);
/// The one that stands out most, and of equals the first to be read.
const Landmark* first_control(std::span<const Landmark> marks);
/// In reading order, panel by panel. Null past either end.
const Landmark* next_control(std::span<const Landmark> marks, const Landmark* from, bool backward);
/// The nearest that lies this way, and least to one side.
const Landmark* control_toward(std::span<const Landmark> marks, Rect from, glm::vec2 way);

/// Draws a pointer, in units, and rings the control under it.
void draw_focus(Canvas& canvas, glm::vec2 point, std::string_view legend);

} // namespace wildcatter::ui
