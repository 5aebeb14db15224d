#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"
#include "wildcatter/present/text/amounts.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

/// The newest game or career that is whole. Returns whether there is one.
bool draw_continue(const Menus& menus, Rect rect) {
    if (!menus.facts.saves || !menus.facts.careers) {
        return false;
    }
    const std::vector<Listing>& saves = *menus.facts.saves;
    const std::vector<CareerListing>& careers = *menus.facts.careers;
    const auto is_whole = [](const auto& listing) { return listing.fault.empty(); };
    const auto save = std::ranges::find_if(saves, is_whole);
    const auto career = std::ranges::find_if(careers, is_whole);
    if (saves.empty() && career == careers.end()) {
        return false;
    }
    Card card(menus.canvas, "Last game", rect, 16);
    Rect& room = card.room;
    const Button label{.label = tr("Continue"), .icon = Icon::play, .name = "Continue", .primary = true};
    const Rect place = room.cut_bottom(40, 6);
    menus.canvas.text(room.cut_top(28, 2), tr("Welcome back"), {Face::large, colour::accent});
    if (career != careers.end() && (save == saves.end() || career->written > save->written)) {
        request_button(menus, place, request::OpenCareer{career->path}, label);
        menus.canvas.paragraph(room, progress_of(*career), {Face::small});
    } else if (save != saves.end()) {
        request_button(menus, place, request::Load{save->path}, label);
        menus.canvas.paragraph(room,
                               tr("{0}: {1}, {2} sold", world_of(*save), format_duration(save->summary.played),
                                  present::in_barrels(save->summary.score)),
                               {Face::small});
    }
    if (save != saves.begin()) {
        const Rect warning = room.cut_top(18);
        menus.canvas.tip(warning, saves.front().fault);
        menus.canvas.text(warning, tr("{0} is damaged or too new.", saves.front().name), {Face::small, colour::bad});
    }
    return save != saves.end() || career != careers.end();
}

void offer_tutorial(const Menus& menus, Rect rect) {
    Card card(menus.canvas, "Welcome", rect, 16);
    Rect row = card.room.cut_bottom(38);
    menus.canvas.text(card.room.cut_top(30, 6), tr("New to oil?"), {Face::large, colour::accent});
    menus.canvas.paragraph(card.room, tr("Start an easy career. It guides you to your first well."));
    request_button(menus, row.cut_right(80, 6), request::Simple::decline_tutorial,
                   {.label = tr("Skip"), .tip = tr("Every career begins with it."), .name = "Skip"});
    request_button(menus, row, request::NewCareer{menus.memory.draft.company, Skill::easy},
                   {.label = tr("Play the tutorial"),
                    .icon = Icon::play,
                    .name = "Play the tutorial",
                    .primary = true,
                    .is_highlighted = true});
}

void draw_logo(Canvas& canvas, Rect& room) {
    const float side = std::clamp(room.h - 450, 110.0F, 200.0F);
    draw_roundel(canvas, Rect::around(room.cut_top(side, 4).centre(), {side, side}));
    canvas.text(room.cut_top(56), "WILDCATTER", {Face::logo, colour::text, Align::centre});
    draw_rule(canvas, room.cut_top(8, 4).inset(20, 0));
    canvas.text(room.cut_top(22, 16), tr("The oil is down there. Somewhere."),
                {Face::strong, colour::accent, Align::centre});
}

} // namespace

void draw_title(const Menus& menus) {
    Canvas& canvas = menus.canvas;
    Rect land = canvas.screen().inset(20, 12);
    const Rect column = land.cut_left(420, 12);
    // The saves are read in the background, so this has room of its own: no button may move under the mouse.
    Rect corner = land.cut_left(340);
    corner = Rect::around(corner.centre(), {corner.w, std::min(corner.h, 680.0F)});
    if (menus.facts.progress.is_newcomer()) {
        offer_tutorial(menus, corner.cut_bottom(150, 8));
    }
    const bool can_continue = draw_continue(menus, corner.cut_bottom(156));

    const Card card(canvas, "Title", Rect::around(column.centre(), {column.w, std::min(column.h, 680.0F)}), 20);
    Rect room = card.room;
    // It needs no words, since it is for those who cannot read these.
    if (button(canvas, Rect(room).cut_top(32).cut_right(32),
               {.icon = Icon::globe, .tip = tr("Language"), .name = "Languages"})) {
        menus.memory.open(Screen::settings);
        menus.memory.tab = MenuMemory::language_tab;
    }
    canvas.text(room.cut_bottom(16, 8), tr("Version {0}", menus.facts.version),
                {Face::small, colour::muted, Align::centre});
    draw_logo(canvas, room);
    room = room.inset(30, 0);
    const float pitch = std::min(48.0F, room.h / 7.8F);
    const auto next = [&] { return room.cut_top(pitch - 6, 6); };
    screen_button(menus, next(), Screen::careers,
                  {.label = tr("Career"),
                   .icon = Icon::star,
                   .tip = tr("Win the county, a season at a time"),
                   .name = "Career",
                   .primary = !can_continue && !menus.facts.progress.is_newcomer()});
    request_button(menus, next(), request::Simple::campaign,
                   {.label = tr("Challenges"),
                    .icon = Icon::flag,
                    .tip = tr("Levels with medals, and your own scenarios"),
                    .name = "Campaign"});
    request_button(menus, next(), request::Simple::daily,
                   {.label = tr("Daily challenge"),
                    .icon = Icon::calendar,
                    .tip = tr("The same land for everyone, new each day"),
                    .name = "Daily challenge"});
    screen_button(menus, next(), Screen::new_game,
                  {.label = tr("New game"),
                   .icon = Icon::derrick,
                   .tip = tr("A sandbox on land of your choosing"),
                   .name = "New game"});
    screen_button(menus, next(), Screen::together,
                  {.label = tr("Play together"),
                   .icon = Icon::rivals,
                   .tip = tr("Host or join a match with up to three friends"),
                   .name = "Play together"});
    room.cut_top(6);
    const auto next_row = [&] { return room.cut_top(0.9F * pitch - 6, 6); };
    Rect row = next_row();
    screen_button(menus, row.column(0, 2, 6), Screen::load,
                  {.label = tr("Load"), .icon = Icon::folder, .name = "Load"});
    screen_button(menus, row.column(1, 2, 6), Screen::scores,
                  {.label = tr("High scores"), .icon = Icon::trophy, .name = "High scores"});
    row = next_row();
    screen_button(menus, row.column(0, 2, 6), Screen::settings,
                  {.label = tr("Settings"), .icon = Icon::cog, .name = "Settings"});
    screen_button(menus, row.column(1, 2, 6), Screen::help,
                  {.label = tr("Handbook"), .icon = Icon::help, .name = "Handbook"});
    row = next_row();
    request_button(
        menus, row.column(0, 2, 6), request::Edit{},
        {.label = tr("Editor"), .icon = Icon::pencil, .tip = tr("Make a level of your own"), .name = "Editor"});
    request_button(menus, row.column(1, 2, 6), request::Simple::quit,
                   {.label = tr("Quit"), .icon = Icon::power, .name = "Quit"});
}

} // namespace wildcatter::ui
