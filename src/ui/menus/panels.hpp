#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_replay_bar(const Hud& hud, Rect rect, const ReplayStatus& replay);

} // namespace wildcatter::ui
