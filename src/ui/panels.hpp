#pragma once

#include "widgets.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/flow.hpp"
#include "wildcatter/ui/hud.hpp"

namespace wildcatter::ui {

using present::Action;
using present::format_rate;
using present::Sheet;
using present::Tool;

void draw_world_marks(const Hud& hud);
void draw_top_bar(const Hud& hud, Rect rect);
/// These two cut what they need off the top of the column.
void draw_goal(const Hud& hud, Rect& column);
void draw_alerts(const Hud& hud, Rect& column);
void draw_minimap(const Hud& hud, Rect rect);
void draw_toolbar(const Hud& hud, Rect rect);
void draw_tool_tray(const Hud& hud, Rect rect);
void draw_replay_bar(const Hud& hud, Rect rect, const ReplayStatus& replay);
void draw_market(const Hud& hud, Rect rect);
void draw_inspector(const Hud& hud, Rect column);
void inspect_well(const Hud& hud, Rect room, const Well& well);

/// Each sheet is given what is left of its title row, and the room below.
void draw_radar_viewer(const Hud& hud, Rect heading, Rect room);
void draw_well_list(const Hud& hud, Rect heading, Rect room);
void draw_charts(const Hud& hud, Rect heading, Rect room);
void draw_orders(const Hud& hud, Rect heading, Rect room);
void draw_bank(const Hud& hud, Rect heading, Rect room);

/// A button that does what a key does, and names the key in its tooltip.
void action_button(const Hud& hud, Rect rect, Action action, Button button);
/// A button that gives a command, greyed out with the reason when that would be refused.
bool command_button(const Hud& hud, Rect rect, const Command& command, Button button);
void demolish_button(const Hud& hud, Rect rect, SiteId site);

} // namespace wildcatter::ui
