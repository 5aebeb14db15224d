#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_cockpit(const Hud& hud, Rect rect);

} // namespace wildcatter::ui
