#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_haulage_marks(const Hud& hud);
void mark_jams(const Hud& hud);
/// The routes of the player's trucks, the load of its pipelines and the oil that waits for them.
void mark_flow(const Hud& hud);
void label_road_tool(const Hud& hud, Place place, const Command& command);
void draw_rush(const Hud& hud, Rect& column);
void draw_dashboard(const Hud& hud, Rect rect, const Vehicle& truck);
void inspect_haulage(const Hud& hud, Rect room, SiteId site);
void draw_haulage(const Hud& hud, Rect heading, Rect room);
float haulage_height(const CompanyView& view);

} // namespace wildcatter::ui
