#include "ui/menus/screens.hpp"

#include <fmt/core.h>

namespace wildcatter::ui {

namespace {

struct Lesson {
    Icon icon;
    const char* title;
    const char* text;
};

constexpr std::array<Lesson, 7> lessons{{
    {Icon::derrick, "Drill a seep",
     "Black seeps mark shallow oil. Put a rig on one: it drills, strikes and pumps by itself."},
    {Icon::truck, "Get it to a buyer",
     "Under the standard rules, connect each well by road and your trucks do the rest. Pipelines cost more and need no "
     "trucks."},
    {Icon::money, "Sell high",
     "The price wanders, and every barrel you sell pushes it down. Tanks let you wait, and standing orders sell for "
     "you. Your score is the oil sold."},
    {Icon::radar, "Look deeper",
     "Most oil is hidden. Draw a radar line, and look for bright, flat lenses. Noise grows with depth, so some of them "
     "are ghosts."},
    {Icon::probe, "Make sure",
     "A probe gives the exact depth and pressure under one spot, for a fraction of the price of a rig."},
    {Icon::energy, "Fight the decline",
     "Pressure falls as a field empties, and lifting oil uses some of it. Energy burns your own oil to push more up. "
     "EROEI is barrels lifted for each one burned: below 1, stop."},
    {Icon::info, "Ask the well", "Click one: it says what would help. If it blows out, cap it and dam the oil."},
}};

void draw_controls(const Menus& menus, Rect room) {
    using enum present::Action;
    const auto keys = [&](std::initializer_list<present::Action> actions) {
        std::string text;
        for (const present::Action action : actions) {
            text += (text.empty() ? "" : "  ") + menus.keys[action];
        }
        return text;
    };
    const std::vector<std::pair<const char*, std::string>> controls{
        {"Pan", "Drag, or " + keys({pan_up, pan_left, pan_down, pan_right})},
        {"Orbit", "Right drag, or " + keys({turn_left, turn_right})},
        {"Zoom", "Wheel, or " + keys({zoom_in, zoom_out})},
        {"Select or build", "Click"},
        {"Cancel", "Right click, or Esc"},
        {"Rig, probe, radar, tank", keys({rig, probe, radar, tank})},
        {"Road, dig, heli, trucks", keys({road, dig, helicopter, trucks})},
        {"Underground", keys({underground})},
        {"Odds, land, rivals", keys({odds, land, standings})},
        {"Scans, wells, charts", keys({scans, wells, charts})},
        {"Sell", keys({sell})},
        {"Undo a placement", keys({undo})},
        {"Pause", keys({pause})},
        {"Speed", keys({normal_speed, fast, fastest})},
        {"Quicksave, quickload", keys({quicksave, quickload})},
        {"Fullscreen", keys({fullscreen})},
        {"Menu", "Esc"}};
    menus.canvas.fill(room, colour::sunken, corner_radius);
    room = room.inset(14, 9);
    for (const auto& [what, how] : controls) {
        Rect row = room.cut_top(26);
        row.cut_left(menus.canvas.text(row, what, {Face::small, colour::muted}), 8);
        menus.canvas.text(row, how, {Face::small, colour::text, Align::right});
    }
}

} // namespace

void draw_help(const Menus& menus, Rect heading, Rect room) {
    const std::size_t page = menus.memory.tab;
    draw_tabs(menus, heading, {"Basics", "Pressure", "EROEI", "Market"});
    if (menus.memory.tab != page) {
        menus.memory.dials.fill(0.5F);
    }
    if (menus.memory.tab > 0) {
        std::array{draw_pressure_page, draw_eroei_page, draw_market_page}.at(menus.memory.tab - 1)(menus, room);
        return;
    }
    draw_controls(menus, room.cut_right(290, 24));
    const Rect icons = room.cut_left(28, 10);
    for (const Lesson& lesson : lessons) {
        menus.canvas.icon({icons.centre().x, room.y + 14}, lesson.icon, colour::accent, Face::large_icon);
        menus.canvas.text(room.cut_top(22), lesson.title, {Face::strong});
        menus.canvas.paragraph(room, lesson.text, {Face::body, colour::muted}, 9);
    }
}

} // namespace wildcatter::ui
