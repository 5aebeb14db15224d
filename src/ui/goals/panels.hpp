#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_goal(const Hud& hud, Rect& column);
/// At the top of `room`. Returns false if it does not fit there.
bool draw_question(const Hud& hud, Rect room, const Question& question);

} // namespace wildcatter::ui
