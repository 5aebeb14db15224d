#include "ui/editor/dialogs.hpp"

#include "present/editor/drafting.hpp"

namespace wildcatter::ui {

namespace {

using request::Edit;

void offer_new_land(const Menus& menus, Rect room) {
    Canvas& canvas = menus.canvas;
    Scenario& land = menus.memory.draft;
    canvas.text(room.cut_top(24, 6), tr("Start on new land"), {Face::strong, colour::accent});
    request_button(
        menus, room.cut_bottom(42, 8), Edit{Edit::Act::begin_new},
        {.label = tr("Make a new level"), .icon = Icon::pencil, .name = "Make a new level", .primary = true});
    const Rect row = room.cut_bottom(32, 8);
    if (button(canvas, row.column(0, 2, 6),
               {.label = tr("Another"),
                .icon = Icon::shuffle,
                .tip = tr("Pick another map at random"),
                .name = "Another"})) {
        menus.memory.roll_seed();
        land.heightmap.reset();
    }
    menus.memory.folder_entries.reset();
    screen_button(menus, row.column(1, 2, 6), Screen::heightmap,
                  {.label = tr("From a picture"),
                   .icon = Icon::picture,
                   .tip = tr("A picture in which bright is high ground. A map maker's file of real heights works too."),
                   .name = "Browse"});
    draw_preview(menus, Rect::around(room.centre(), glm::vec2(std::min(room.w, room.h))),
                 present::land_of_new_draft(land));
}

void offer_levels(const Menus& menus, Rect room) {
    Canvas& canvas = menus.canvas;
    const std::vector<Level>& own = menus.facts.own_levels;
    canvas.text(room.cut_top(24, 6), tr("Or change a level"), {Face::strong, colour::accent});
    rows(canvas, room, 32, own.size() + menus.facts.campaign.size(), menus.memory.first_row,
         [&](Rect row, std::size_t index) {
             const bool is_own = index < own.size();
             const Level& level = is_own ? own[index] : menus.facts.campaign[index - own.size()];
             Rgba ink;
             if (button_face(
                     canvas, row,
                     {.tip = is_own ? level.file.string() : tr("You work on a copy."), .name = "Open " + level.id},
                     ink)) {
                 menus.requests.emplace_back(Edit{Edit::Act::open, level.file});
             }
             row = row.inset(10, 0);
             lead_icon(canvas, row, is_own ? Icon::pencil : Icon::flag, colour::accent);
             row.cut_right(canvas.text(row, is_own ? tr("Your own") : "", {Face::small, colour::muted, Align::right}),
                           8);
             canvas.text(row, is_own ? level.title() : tr(level.title()), {Face::body, ink});
         });
}

} // namespace

void draw_new_scenario(const Menus& menus, Rect /*heading*/, Rect room) {
    offer_new_land(menus, room.cut_left(330, 30));
    offer_levels(menus, room);
}

void draw_unsaved_scenario(const Menus& menus, Rect /*heading*/, Rect room) {
    const Rect buttons = room.cut_bottom(40, 12);
    menus.canvas.paragraph(room, tr("The level in the editor has changes that are not saved."));
    request_button(menus, buttons.column(0, 3, 6), Edit{Edit::Act::save_and_leave},
                   {.label = tr("Save"), .icon = Icon::save, .name = "Save", .primary = true});
    if (button(menus.canvas, buttons.column(1, 3, 6), {.label = tr("Stay"), .name = "Stay"})) {
        menus.memory.back();
    }
    request_button(
        menus, buttons.column(2, 3, 6), Edit{Edit::Act::leave_unsaved},
        {.label = tr("Leave unsaved"), .tip = tr("All since the last save is lost."), .name = "Leave unsaved"});
}

} // namespace wildcatter::ui
