#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_slant_marks(const Hud& hud);
void draw_slant_row(const Hud& hud, Rect row);
void inspect_well(const Hud& hud, Rect room, const Well& well);
/// A small cut through a well that has stopped drilling, and what can be done about gas and water there.
void draw_ground_row(const Hud& hud, Rect rect, const Well& well);
/// The same for one that is still on its way down.
void draw_drilling(const Hud& hud, Rect rect, const Well& well);
void draw_preventer(const Hud& hud, Rect row, const Well& well);
void draw_well_list(const Hud& hud, Rect heading, Rect room);
float well_list_height(const CompanyView& view);

/// The parts of that list.
inline constexpr float well_row_height = 23;
void draw_well_table(const Hud& hud, Rect room);
void draw_field_table(const Hud& hud, Rect room);
void draw_chores(const Hud& hud, Rect row);
/// Cuts a box off the left of `row` that ticks all these wells, or unticks them if they all are.
void tick_box(const Hud& hud, Rect& row, std::span<const SiteId> wells, const std::string& name);

} // namespace wildcatter::ui
