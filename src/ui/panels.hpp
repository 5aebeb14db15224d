#pragma once

#include "chart.hpp"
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
/// As the rig's tray opens, moves the view so that it hides no seep that is pointed out.
void uncover_seeps(const Hud& hud, Rect tray);
void draw_haulage_marks(const Hud& hud);
void label_road_tool(const Hud& hud, Place place, const Command& command);
void draw_earth_marks(const Hud& hud);
void label_earth_tool(const Hud& hud, Place place, const Command& command);
void mark_instruction(const Hud& hud, const present::Instruction& instruction);
/// These two go at the top of `room`, after every other panel.
void draw_instruction(const Hud& hud, Rect room, const present::Instruction& instruction);
/// Returns whether it was dismissed.
bool draw_banner(Canvas& canvas, Rect room, Icon icon, std::string_view text, Face face);

void draw_top_bar(const Hud& hud, Rect rect);
/// These six cut what they need off the top of the column.
void draw_offer(const Hud& hud, Rect& column);
void draw_auction(const Hud& hud, Rect& column);
void draw_goal(const Hud& hud, Rect& column);
void draw_blowout(const Hud& hud, Rect& column);
void draw_rush(const Hud& hud, Rect& column);
void draw_alerts(const Hud& hud, Rect& column);
void draw_minimap(const Hud& hud, Rect rect);
void draw_land_picture(const Hud& hud, Rect rect);
void draw_map_buttons(const Hud& hud, Rect rect);
void draw_odds_legend(const Hud& hud, Rect rect);
void read_out_odds(const Hud& hud);
void draw_slant_marks(const Hud& hud);
void draw_slant_row(const Hud& hud, Rect row);
void draw_reveal(const Hud& hud, Rect room, const Reveal& truth);
float toolbar_width(const CompanyView& view);
void draw_toolbar(const Hud& hud, Rect rect);
float tool_tray_height(const CompanyView& view, Tool tool);
void draw_tool_tray(const Hud& hud, Rect rect);
/// One way of using a tool.
struct Mode {
    std::string name;
    std::string gist;
    std::string help;
};
void draw_modes(const Hud& hud, Rect room, std::span<const Mode> modes);
/// Each is given the room for its modes, and the row below.
void draw_dig_tray(const Hud& hud, Rect room, Rect row);
void draw_helicopter_tray(const Hud& hud, Rect room, Rect row);
void draw_preventer_row(const Hud& hud, Rect row);
void draw_cockpit(const Hud& hud, Rect rect);
void draw_replay_bar(const Hud& hud, Rect rect, const ReplayStatus& replay);
void draw_dashboard(const Hud& hud, Rect rect, const Vehicle& truck);
/// On a chart of the chosen buyer's price over the last `span` seconds.
void mark_news(const Hud& hud, const Plotted& plot, Seconds span);
void inspect_haulage(const Hud& hud, Rect room, SiteId site);
void draw_market(const Hud& hud, Rect rect);
void draw_inspector(const Hud& hud, Rect column);
void inspect_well(const Hud& hud, Rect room, const Well& well);
void draw_inspector_heading(const Hud& hud, Rect heading, SiteId site);
void inspect_rival_well(const Hud& hud, Rect column, const Rivals::Sighting& seen);
/// Cuts a button off `room` if the well's field is shared.
void draw_sharing_row(const Hud& hud, Rect& room, const Well& well);
void draw_cutaway(const Hud& hud, Rect rect, const Well& well);
void draw_preventer(const Hud& hud, Rect row, const Well& well);
/// Caps a gusher, or snuffs it if it burns.
void rescue_button(const Hud& hud, Rect rect, const Well& well);

/// Each sheet is given what is left of its title row, and the room below.
void draw_radar_viewer(const Hud& hud, Rect heading, Rect room);
void draw_well_list(const Hud& hud, Rect heading, Rect room);
float well_list_height(const CompanyView& view);
void draw_charts(const Hud& hud, Rect heading, Rect room);
void draw_orders(const Hud& hud, Rect heading, Rect room);
void draw_haulage(const Hud& hud, Rect heading, Rect room);
float haulage_height(const CompanyView& view);
void draw_bank(const Hud& hud, Rect heading, Rect room);
void draw_land(const Hud& hud, Rect heading, Rect room);
void draw_standings(const Hud& hud, Rect heading, Rect room);

/// The table of companies, cut off the top of `room`, and their net worth or oil sold over time.
void draw_ranking(const Hud& hud, Rect& room);
void draw_race(const Hud& hud, Rect rect, bool of_oil);

/// Muted for nobody.
inline Rgba paint_of(const Hud& hud, std::optional<CompanyId> company) {
    return company ? Rgba(hud.look.style.paint_of(*company).srgb, 1) : colour::muted;
}

/// A button that does what a key does, and names the key in its tooltip.
void action_button(const Hud& hud, Rect rect, Action action, Button button);
/// A button that gives a command, greyed out with the reason when that would be refused.
bool command_button(const Hud& hud, Rect rect, const Command& command, Button button);
/// The same, with the price after its label and the route shown on the land while the mouse is over it.
void route_button(const Hud& hud, Rect rect, const Command& command, Button button);
/// Cuts a button off `room` for a road to the site, or for a pipeline where there are no roads.
void connect_button(const Hud& hud, Rect rect, SiteId site);
void demolish_button(const Hud& hud, Rect rect, SiteId site);

} // namespace wildcatter::ui
