#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_world_marks(const Hud& hud);

/// As the rig's tray opens, moves the view so that it hides no seep that is pointed out.
void uncover_seeps(const Hud& hud, Rect tray);
void mark_instruction(const Hud& hud, const present::Instruction& instruction);

/// These two go at the top of `room`, after every other panel. The voice is the one message that ranks highest.
void draw_voice(const Hud& hud, Rect room);
void draw_instruction(const Hud& hud, Rect room, const present::Instruction& instruction);
void draw_log(const Hud& hud, Rect heading, Rect room);
void draw_way_to_editor(const Hud& hud, Rect rect);
void draw_top_bar(const Hud& hud, Rect rect);
void draw_minimap(const Hud& hud, Rect rect);
void draw_land_picture(const Hud& hud, Rect rect);
float map_buttons_height(const Hud& hud);
void draw_map_buttons(const Hud& hud, Rect rect);
void draw_odds_legend(const Hud& hud, Rect rect);
void read_out_odds(const Hud& hud);
/// Brings out the buttons that have become useful.
void lift_veils(const Hud& hud);
float toolbar_width(const Hud& hud);
void draw_toolbar(const Hud& hud, Rect rect);
float tool_tray_height(const CompanyView& view, Tool tool);
void draw_tool_tray(const Hud& hud, Rect rect);

/// One way of using a tool.
struct Mode {
    /// Its id, and its picture's.
    std::string name;
    std::string title;
    std::string gist;
    std::string help;
};
void draw_modes(const Hud& hud, Rect room, std::span<const Mode> modes);
void draw_inspector(const Hud& hud, Rect column);
void draw_inspector_heading(const Hud& hud, Rect heading, SiteId site);

} // namespace wildcatter::ui
