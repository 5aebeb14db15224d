#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_slant_marks(const Hud& hud);
void draw_slant_row(const Hud& hud, Rect row);
void inspect_well(const Hud& hud, Rect room, const Well& well);
void draw_cutaway(const Hud& hud, Rect rect, const Well& well);
void draw_preventer(const Hud& hud, Rect row, const Well& well);
void draw_well_list(const Hud& hud, Rect heading, Rect room);
float well_list_height(const CompanyView& view);

} // namespace wildcatter::ui
