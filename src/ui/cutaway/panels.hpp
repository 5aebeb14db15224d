#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

/// Where a spot of the cut's face is on the canvas. These three need the desk to have a section.
glm::vec2 on_face(const Hud& hud, glm::vec2 spot);
/// Says what each thing on the face is, how much of it is gone, and whose it is.
void label_face(const Hud& hud);
/// Those labels, with the depth scale and the marks for aiming and deepening.
void mark_face(const Hud& hud);

/// Under the cut, the see-through map, or a line being drawn for a cut.
inline constexpr float cut_bar_height = 36;
void draw_cut_bar(const Hud& hud, Rect rect);

/// A small, live cut through one well. A click on it opens the large one.
void draw_small_cut(const Hud& hud, Rect rect, const Well& well);

} // namespace wildcatter::ui
