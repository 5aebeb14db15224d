#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"

#include <fmt/format.h>

#include <deque>

namespace wildcatter::ui {

namespace {

struct Lesson {
    Icon icon;
    const char* title;
    const char* text;
};

constexpr std::array<Lesson, 7> lessons{{
    {Icon::derrick, tr_later("Drill a seep"),
     tr_later("Black seeps mark shallow oil. Put a rig on one: it drills, strikes and pumps by itself.")},
    {Icon::truck, tr_later("Get it to a buyer"),
     tr_later("Where there are roads, connect each well by road and your trucks do the rest. Pipelines cost more "
              "and need no trucks.")},
    {Icon::money, tr_later("Sell high"),
     tr_later("The price wanders, and every barrel you sell pushes it down. Tanks let you wait, and standing orders "
              "sell for you. ")},
    {Icon::radar, tr_later("Look deeper"),
     tr_later("Most oil is hidden. Draw a radar line, and look for bright, flat patches. Noise grows with depth, so "
              "some of them are not oil.")},
    {Icon::probe, tr_later("Make sure"),
     tr_later("A probe gives the exact depth and pressure under one spot, for a fraction of the price of a rig.")},
    {Icon::energy, tr_later("Fight the decline"),
     tr_later("Pressure falls as a field empties, and lifting oil uses some of it. A well can burn your own oil as "
              "fuel, to push more up. Press Best on it to burn just enough.")},
    {Icon::info, tr_later("Ask the well"),
     tr_later("Click one: it says what would help. If it blows out, seal it and dam the oil.")},
}};

constexpr std::array<Lesson, 6> match_lessons{{
    {Icon::clock, tr_later("The closing bell"),
     tr_later("The richest company at the bell wins, or the last one standing. Your worth counts cash, stock, "
              "equipment, shares and what your wells will still yield.")},
    {Icon::land, tr_later("Land"),
     tr_later("A lease allows only a few rigs, so growing takes land. The least bid rises with your worth and with the "
              "leases that you hold. A slanted well reaches oil under a neighbour.")},
    {Icon::deal, tr_later("Supply contracts"),
     tr_later("The lowest sealed bid wins a fixed price, well above the market's. The oil must be in the buyer's yard "
              "when it is due, which takes tanks. Each barrel short costs a penalty.")},
    {Icon::odds, tr_later("Shares"),
     tr_later("Each company has ten blocks, and a block grows with its business. Buy a rival's to share in its gains, "
              "or sell your own for cash.")},
    {Icon::flag, tr_later("Takeovers"),
     tr_later("Six blocks start a countdown, and then the buyer gets everything: wells, leases, surveys and debts. The "
              "target can buy blocks back meanwhile. With five of its own it is safe.")},
    {Icon::rivals, tr_later("Quotas"),
     tr_later("On a shared field, agree a quota and the county pays a bounty on what you lift. It pays most when the "
              "quota halves your flow.")},
}};

constexpr std::array<Lesson, 6> ground_lessons{{
    {Icon::layers, tr_later("Cut it open"),
     tr_later("Below cuts the land through the selected well. Oil is black where holes have proved it, and misty where "
              "radar only hints. Drag to move the cut, and click its face to aim a rig.")},
    {Icon::wrench, tr_later("Hard rock"),
     tr_later("Grey on a scan, with a dark shadow beneath. It wears out steel bits and slows them. Slant round it, or "
              "buy a diamond bit.")},
    {Icon::fire, tr_later("Gas caps"),
     tr_later("A yellow dome on top of the oil. Strike it and the pressure bleeds away, or the well blows out. Strike "
              "beside it and the gas drives your oil, and can be burned as fuel.")},
    {Icon::oil, tr_later("Water drive"),
     tr_later("Salt water under a field holds its pressure up. Pump too hard and the well draws water for good, so go "
              "gently "
              "unless a rival is taking the oil.")},
    {Icon::radar, tr_later("Salt water alone"),
     tr_later("On a cheap radar it passes for oil. A better radar shows it blue, and a probe always tells.")},
    {Icon::down, tr_later("Pumping water in"),
     tr_later("A dry or spent well near a field can push water into it. That raises the pressure for every well on the "
              "field, a neighbour's too.")},
}};

constexpr std::array<Lesson, 5> career_lessons{{
    {Icon::calendar, tr_later("Seasons"),
     tr_later("Each season you drill one lease against the clock. You keep all that you earn, and are paid for your "
              "wells at the end.")},
    {Icon::wrench, tr_later("The town"),
     tr_later("Upgrades from the workshop last for good. Crew from the saloon stay for one season. Keep enough for a "
              "lease, and to drill it.")},
    {Icon::gavel, tr_later("The land auction"),
     tr_later("Oil runs across borders, so bid beside leases that did well. A survey tells for sure; a rumour is "
              "cheaper, and may be false.")},
    {Icon::rivals, tr_later("Neighbours"),
     tr_later("A rival on the next lease drills on your map, and some fields run under the fence. Rivals that you "
              "outbid remember it.")},
    {Icon::star, tr_later("The railway"),
     tr_later("Its shares are auctioned at the exchange, and pay a dividend. Whoever holds the most after the last "
              "season wins the county.")},
}};

void draw_lessons(Canvas& canvas, Rect room, std::span<const Lesson> page) {
    const Rect icons = room.cut_left(28, 10);
    for (const Lesson& lesson : page) {
        canvas.icon({icons.centre().x, room.y + 14}, lesson.icon, colour::accent, Face::large_icon);
        canvas.text(room.cut_top(22), tr(lesson.title), {Face::strong});
        canvas.paragraph(room, tr(lesson.text), {Face::body, colour::muted}, 9);
    }
}

void draw_match_page(const Menus& menus, Rect room) {
    draw_lessons(menus.canvas, room, match_lessons);
}

void draw_ground_page(const Menus& menus, Rect room) {
    draw_lessons(menus.canvas, room, ground_lessons);
}

void draw_career_page(const Menus& menus, Rect room) {
    if (menus.look != nullptr) {
        draw_postcard(menus.canvas, room.cut_right(300, 24), *menus.look, "badlands", 1);
    }
    draw_lessons(menus.canvas, room, career_lessons);
}

using Controls = std::vector<std::pair<const char*, std::string>>;

void draw_control_list(Canvas& canvas, Rect room, const char* title, const Controls& controls) {
    canvas.fill(room, colour::sunken);
    room = room.inset(14, 8);
    canvas.text(room.cut_top(24), title, {Face::strong, colour::accent});
    for (const auto& [what, how] : controls) {
        Rect row = room.cut_top(25);
        row.cut_left(canvas.text(row, what, {Face::small, colour::muted}), 8);
        // Words that are two spaces apart are keys.
        std::string_view rest = how;
        std::deque<std::pair<Rect, std::string_view>> caps;
        for (std::size_t split = rest.rfind("  "); split != std::string_view::npos; split = rest.rfind("  ")) {
            const std::string_view key = rest.substr(split + 2);
            caps.emplace_front(row.cut_right(std::max(20.0F, canvas.width(key, Face::small) + 10), 3).inset(0, 2), key);
            rest = rest.substr(0, split);
        }
        canvas.text(row, rest, {Face::small, colour::text, Align::right});
        for (const auto& [cap, key] : caps) {
            canvas.fill(cap, colour::raised);
            canvas.frame(cap, colour::walnut);
            canvas.text(cap, key, {Face::small, colour::text, Align::centre});
        }
    }
}

void draw_controls_page(const Menus& menus, Rect room) {
    using enum present::Action;
    const auto keys = [&](std::initializer_list<present::Action> actions) {
        std::string text;
        for (const present::Action action : actions) {
            text += "  " + menus.keys[action];
        }
        return text;
    };
    const Controls controls{{tr("Move the view"), tr("Drag, or{0}", keys({pan_up, pan_left, pan_down, pan_right}))},
                            {tr("Turn the view"), tr("Right drag, or{0}", keys({turn_left, turn_right}))},
                            {tr("Zoom"), tr("Wheel, or{0}", keys({zoom_in, zoom_out}))},
                            {tr("Select or build"), tr("Click")},
                            {tr("Cancel"), tr("Right click, or Esc")},
                            {tr("Rig, probe, radar, tank"), keys({rig, probe, radar, tank})},
                            {tr("Road, dig, copter, trucks"), keys({road, dig, helicopter, trucks})},
                            {tr("Cut the land open"), keys({underground})},
                            {tr("Odds, land, rivals"), keys({odds, land, standings})},
                            {tr("Scans, wells, charts"), keys({scans, wells, charts})},
                            {tr("Sell"), keys({sell})},
                            {tr("Undo a placement"), keys({undo})},
                            {tr("Pause"), keys({pause})},
                            {tr("Speed"), keys({normal_speed, fast, fastest})},
                            {tr("Quicksave, quickload"), keys({quicksave, quickload})},
                            {tr("Fullscreen"), keys({fullscreen})},
                            {tr("Menu"), "  Esc"}};
    draw_control_list(menus.canvas, room.column(0, 3, 8), tr("Mouse and keys"), controls);
    draw_control_list(menus.canvas, room.column(1, 3, 8), tr("Keyboard alone"),
                      {{tr("Next button"), std::string("  ") + tr("Tab")},
                       {tr("Nearest button"), tr("Arrows")},
                       {tr("Point at the land"), tr("Arrows, off the panels")},
                       {tr("Press or click"), std::string("  ") + tr("Enter")},
                       {tr("Drag"), tr("Hold Enter, and arrows")},
                       {tr("Move a slider"), tr("Left and right")},
                       {tr("Scroll a list"), tr("Page Up, Page Down")},
                       {tr("Back"), "  Esc"}});
    draw_control_list(menus.canvas, room.column(2, 3, 8), tr("Gamepad"),
                      {{tr("Point"), tr("Left stick")},
                       {tr("Nearest button"), tr("Direction pad")},
                       {tr("Press or click"), "  A"},
                       {tr("Drag"), tr("Hold A, and left stick")},
                       {tr("Move the view"), tr("Right stick")},
                       {tr("Turn the view"), tr("Shoulders")},
                       {tr("Zoom or scroll"), tr("Triggers")},
                       {tr("Sell"), "  X"},
                       {tr("Pause"), "  Y"},
                       {tr("Back, or the menu"), "  B"}});
}

void draw_basics_page(const Menus& menus, Rect room) {
    if (menus.look != nullptr) {
        draw_postcard(menus.canvas, room.cut_right(230, 16), *menus.look, "", 0);
    }
    draw_lessons(menus.canvas, room, lessons);
}

} // namespace

void draw_help(const Menus& menus, Rect heading, Rect room) {
    const std::size_t page = menus.memory.tab;
    draw_tabs(menus, heading,
              {tr_later("Basics"), tr_later("Controls"), tr_later("Pressure"), tr_later("Burning"), tr_later("Market"),
               tr_later("Ground"), tr_later("Career"), tr_later("Match")});
    if (menus.memory.tab != page) {
        menus.memory.dials.fill(0.5F);
    }
    std::array{draw_basics_page, draw_controls_page, draw_pressure_page, draw_eroei_page,
               draw_market_page, draw_ground_page,   draw_career_page,   draw_match_page}
        .at(menus.memory.tab)(menus, room);
}

} // namespace wildcatter::ui
