#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_radar_viewer(const Hud& hud, Rect heading, Rect room);

} // namespace wildcatter::ui
