#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_earth_marks(const Hud& hud);
void label_earth_tool(const Hud& hud, Place place, const Command& command);
void draw_blowout(const Hud& hud, Rect& column);

/// A tray is given the room for its modes, and the row below.
void draw_dig_tray(const Hud& hud, Rect room, Rect row);
void draw_helicopter_tray(const Hud& hud, Rect room, Rect row);
void draw_preventer_row(const Hud& hud, Rect row);

/// Caps a gusher, or snuffs it if it burns.
void rescue_button(const Hud& hud, Rect rect, const Well& well);

} // namespace wildcatter::ui
