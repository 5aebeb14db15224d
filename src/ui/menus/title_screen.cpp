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
                       {.label = "Continue", .icon = Icon::play, .primary = true});
        // It may run on to the right of the buttons.
        Rect caption = room.cut_top(18);
        caption.w = 540;
        menus.canvas.text(caption,
                          fmt::format("{}: {}, {} sold", good->world, format_duration(good->summary.played),
                                      format_barrels(good->summary.score)),
                          {Face::small});
    }
    if (good != saves.begin()) {
        menus.canvas.tip(beside, saves.front().fault);
        menus.canvas.text(beside, saves.front().name + " is damaged or too new.", {Face::small, colour::accent});
    }
    return good != saves.end();
}

void offer_tutorial(const Menus& menus) {
    Card card(menus.canvas, "Welcome",
              Rect::around({(660 + menus.canvas.screen().w) / 2, menus.canvas.screen().centre().y - 40}, {330, 168}),
              18);
    Rect row = card.room.cut_bottom(38);
    menus.canvas.text(card.room.cut_top(30, 6), "New to oil?", {Face::large, colour::accent});
    menus.canvas.paragraph(card.room, "Strike your first well in a guided game of about five minutes.");
    request_button(menus, row.cut_right(80, 6), request::Simple::decline_tutorial,
                   {.label = "Skip", .tip = "It stays at the top of the campaign."});
    request_button(menus, row, request::Start{menus.facts.campaign.front().scenario},
                   {.label = "Play the tutorial", .icon = Icon::play, .primary = true, .is_highlighted = true});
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
    canvas.text(side.cut_bottom(18), "Version " + menus.facts.version, {Face::small, colour::muted});

    Rect room = Rect::around(side.centre(), {side.w, 548});
    canvas.text(room.cut_top(88), "WILDCATTER", {Face::logo, colour::accent});
    canvas.text(room.cut_top(24, 18).inset(3, 0), "The oil is down there. Somewhere.");
    room = room.inset(3, 0).cut_left(280);

    // The saves are read in the background, so this keeps its room: no button may move under the mouse.
    const bool can_continue = draw_continue(menus, room.cut_top(72));
    const auto next = [&] { return room.cut_top(40, 5); };
    request_button(menus, next(), request::Simple::campaign,
                   {.label = "Campaign",
                    .icon = Icon::flag,
                    .tip = "The tutorial, eight levels and your own scenarios",
                    .primary = !can_continue && !menus.facts.progress.is_newcomer()});
    screen_button(menus, next(), Screen::new_game, {"New game", Icon::derrick, "A sandbox on land of your choosing"});
    screen_button(menus, next(), Screen::load, {"Load", Icon::folder});
    screen_button(menus, next(), Screen::scores, {"High scores", Icon::trophy});
    screen_button(menus, next(), Screen::settings, {"Settings", Icon::cog});
    screen_button(menus, next(), Screen::help, {"Handbook", Icon::help});
    request_button(menus, next(), request::Simple::quit, {"Quit", Icon::power});
}

} // namespace wildcatter::ui
