#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_time_lapse(const Hud& hud, Rect rect);
void draw_reveal(const Hud& hud, Rect room, const Reveal& truth);

} // namespace wildcatter::ui
