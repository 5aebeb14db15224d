#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"

#include <fmt/core.h>

namespace wildcatter::ui {

namespace {

/// Returns whether there is a game to continue.
bool draw_continue(const Menus& menus, Rect room) {
    if (!menus.facts.saves || menus.facts.saves->empty()) {
        return false;
    }
    const Rect beside{room.right() + 12, room.y, 250, 42};
    const std::vector<Listing>& saves = *menus.facts.saves;
    const auto good = std::ranges::find_if(saves, [](const Listing& save) { return save.fault.empty(); });
    if (good != saves.end()) {
        request_button(menus, room.cut_top(42, 4), request::Load{good->path},
                       {.label = tr("Continue"), .icon = Icon::play, .name = "Continue", .primary = true});
        // It may run on to the right of the buttons.
        Rect caption = room.cut_top(18);
        caption.w = 540;
        menus.canvas.text(caption,
                          tr("{0}: {1}, {2} sold", world_of(*good), format_duration(good->summary.played),
                             format_barrels(good->summary.score)),
                          {Face::small});
    }
    if (good != saves.begin()) {
        menus.canvas.tip(beside, saves.front().fault);
        menus.canvas.text(beside, tr("{0} is damaged or too new.", saves.front().name), {Face::small, colour::accent});
    }
    return good != saves.end();
}

void offer_tutorial(const Menus& menus) {
    Card card(menus.canvas, "Welcome",
              Rect::around({(660 + menus.canvas.screen().w) / 2, menus.canvas.screen().centre().y - 40}, {330, 168}),
              18);
    Rect row = card.room.cut_bottom(38);
    menus.canvas.text(card.room.cut_top(30, 6), tr("New to oil?"), {Face::large, colour::accent});
    menus.canvas.paragraph(card.room, tr("Strike your first well in a guided game of about five minutes."));
    request_button(menus, row.cut_right(80, 6), request::Simple::decline_tutorial,
                   {.label = tr("Skip"), .tip = tr("It stays at the top of the campaign."), .name = "Skip"});
    request_button(menus, row, request::Start{menus.facts.campaign.front().scenario},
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
    room = room.inset(3, 0).cut_left(280);

    // The saves are read in the background, so this keeps its room: no button may move under the mouse.
    const bool can_continue = draw_continue(menus, room.cut_top(72));
    const auto next = [&] { return room.cut_top(40, 5); };
    request_button(menus, next(), request::Simple::campaign,
                   {.label = tr("Campaign"),
                    .icon = Icon::flag,
                    .tip = tr("The tutorial, eight levels and your own scenarios"),
                    .name = "Campaign",
                    .primary = !can_continue && !menus.facts.progress.is_newcomer()});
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
