#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_goal(const Hud& hud, Rect& column);

} // namespace wildcatter::ui
