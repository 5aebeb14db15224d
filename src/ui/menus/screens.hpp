#pragma once

#include "ui/canvas/ornaments.hpp"
#include "ui/canvas/widgets.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/ui/menus/menus.hpp"

namespace wildcatter::ui {

void draw_title(const Menus& menus);
/// Each of these is given what is left of its title row, and the room below.
void draw_pause(const Menus& menus, Rect heading, Rect room);
void draw_new_game(const Menus& menus, Rect heading, Rect room);
void draw_heightmap_browser(const Menus& menus, Rect heading, Rect room);
void draw_load(const Menus& menus, Rect heading, Rect room);
void draw_save(const Menus& menus, Rect heading, Rect room);
void draw_name_taken(const Menus& menus, Rect heading, Rect room);
void draw_unsaved(const Menus& menus, Rect heading, Rect room);
void draw_settings(const Menus& menus, Rect heading, Rect room);
void draw_scores(const Menus& menus, Rect heading, Rect room);
void draw_help(const Menus& menus, Rect heading, Rect room);
void draw_campaign(const Menus& menus, Rect heading, Rect room);
void draw_briefing(const Menus& menus, Rect heading, Rect room);
void draw_careers(const Menus& menus, Rect heading, Rect room);
void draw_daily(const Menus& menus, Rect heading, Rect room);
/// What its room needs, at this width.
float pause_height(const Menus& menus, float width);
float save_height(const Menus& menus, float width);
float load_height(const Menus& menus, float width);
float scores_height(const Menus& menus, float width);
float settings_height(const Menus& menus, float width);
float briefing_height(const Menus& menus, float width);

/// The handbook's pages with live diagrams.
void draw_pressure_page(const Menus& menus, Rect room);
void draw_eroei_page(const Menus& menus, Rect room);
void draw_market_page(const Menus& menus, Rect room);
/// Never the map of anything else, even while this one is being drawn.
void draw_preview(const Menus& menus, Rect map, const Scenario& scenario);

void screen_button(const Menus& menus, Rect rect, Screen screen, const Button& button);
void request_button(const Menus& menus, Rect rect, Request request, const Button& button);
void draw_tabs(const Menus& menus, Rect heading, const std::vector<std::string>& labels);
/// Cuts one row of a form off `room`, labels it, and returns the place for its control.
Rect form_row(Canvas& canvas, Rect& room, std::string_view label, std::string tip = "");

/// For a list with nothing in it yet: a picture, what will come there, and a way to bring that about.
void draw_empty_list(const Menus& menus, Rect room, const std::string& picture, std::string_view text);
void copy_code_button(const Menus& menus, Rect rect, const std::string& code);
/// Asks before it deletes.
void delete_button(const Menus& menus, Rect rect, const io::Path& file, const std::string& name);
std::string format_date(std::filesystem::file_time_type written);
/// "Player: season 3 of 14".
std::string progress_of(const CareerListing& career);

/// The level's title, or the rules and the seed.
inline std::string world_of(const Listing& listing) {
    return listing.rules.empty() ? tr(listing.world) : tr("{0}, map {1}", tr(listing.rules), listing.seed);
}

} // namespace wildcatter::ui
