#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"

#include <fmt/core.h>

namespace wildcatter::ui {

namespace {

/// The newest game or career that is whole. Returns whether there is one.
bool draw_continue(const Menus& menus, Rect room) {
    if (!menus.facts.saves || !menus.facts.careers) {
        return false;
    }
    const std::vector<Listing>& saves = *menus.facts.saves;
    const std::vector<CareerListing>& careers = *menus.facts.careers;
    const auto is_whole = [](const auto& listing) { return listing.fault.empty(); };
    const auto save = std::ranges::find_if(saves, is_whole);
    const auto career = std::ranges::find_if(careers, is_whole);
    const Button label{.label = tr("Continue"), .icon = Icon::play, .name = "Continue", .primary = true};
    const Rect place = room.cut_top(40, 3).cut_left(200);
    if (career != careers.end() && (save == saves.end() || career->written > save->written)) {
        request_button(menus, place, request::OpenCareer{career->path}, label);
        menus.canvas.paragraph(room, progress_of(*career), {Face::small});
    } else if (save != saves.end()) {
        request_button(menus, place, request::Load{save->path}, label);
        menus.canvas.paragraph(room,
                               tr("{0}: {1}, {2} sold", world_of(*save), format_duration(save->summary.played),
                                  format_barrels(save->summary.score)),
                               {Face::small});
    }
    if (save != saves.begin()) {
        const Rect warning = room.cut_top(18);
        menus.canvas.tip(warning, saves.front().fault);
        menus.canvas.text(warning, tr("{0} is damaged or too new.", saves.front().name), {Face::small, colour::accent});
    }
    return save != saves.end() || career != careers.end();
}

void offer_tutorial(const Menus& menus) {
    Card card(menus.canvas, "Welcome",
              Rect::around({(660 + menus.canvas.screen().w) / 2, menus.canvas.screen().centre().y - 40}, {330, 168}),
              18);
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

} // namespace

void draw_title(const Menus& menus) {
    Canvas& canvas = menus.canvas;
    if (menus.facts.progress.is_newcomer()) {
        offer_tutorial(menus);
    }
    Rect side = canvas.screen().cut_left(652);
    const Canvas::Panel panel(canvas, "Title", side);
    canvas.shade(side.column(0, 2), faded(colour::sunken, 0.88F), faded(colour::sunken, 0.66F));
    canvas.shade(side.column(1, 2), faded(colour::sunken, 0.66F), faded(colour::sunken, 0));
    side = side.inset(56, 12);
    canvas.text(side.cut_bottom(18), tr("Version {0}", menus.facts.version), {Face::small, colour::muted});

    Rect room = Rect::around(side.centre(), {side.w, 548});
    canvas.text(room.cut_top(88), "WILDCATTER", {Face::logo, colour::accent});
    canvas.text(room.cut_top(24, 18).inset(3, 0), tr("The oil is down there. Somewhere."));
    Rect beside = room.inset(3, 0);
    room = beside.cut_left(280, 10);
    // The saves are read in the background, so this has room of its own: no button may move under the mouse.
    const bool can_continue = draw_continue(menus, beside);
    const auto next = [&] { return room.cut_top(40, 5); };
    screen_button(menus, next(), Screen::careers,
                  {.label = tr("Career"),
                   .icon = Icon::star,
                   .tip = tr("Win the county, a season at a time"),
                   .name = "Career",
                   .primary = !can_continue && !menus.facts.progress.is_newcomer()});
    request_button(menus, next(), request::Simple::campaign,
                   {.label = tr("Challenges"),
                    .icon = Icon::flag,
                    .tip = tr("Eight levels with medals, and your own scenarios"),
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
    screen_button(menus, next(), Screen::load, {.label = tr("Load"), .icon = Icon::folder, .name = "Load"});
    screen_button(menus, next(), Screen::scores,
                  {.label = tr("High scores"), .icon = Icon::trophy, .name = "High scores"});
    screen_button(menus, next(), Screen::settings, {.label = tr("Settings"), .icon = Icon::cog, .name = "Settings"});
    screen_button(menus, next(), Screen::help, {.label = tr("Handbook"), .icon = Icon::help, .name = "Handbook"});
    request_button(menus, next(), request::Simple::quit, {.label = tr("Quit"), .icon = Icon::power, .name = "Quit"});
}

} // namespace wildcatter::ui
