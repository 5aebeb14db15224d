#include "screens.hpp"

namespace wildcatter::ui {

namespace {

std::string verdict(const CompanyView& view) {
    if (view.outcome == Outcome::won) {
        return "You reached the goal. The wildcat came in!";
    }
    if (view.rules.company.bankrupt_after && view.company.overdrawn_for >= *view.rules.company.bankrupt_after) {
        return "You stayed past your credit limit, and the bank has foreclosed.";
    }
    const bool timed_out = view.goal && view.goal->within_seconds && view.tick >= to_ticks(*view.goal->within_seconds);
    return timed_out ? "Time ran out before you reached the goal."
                     : "Nothing is flowing, and cash, credit and salvage together cannot buy another rig.";
}

} // namespace

void draw_game_over(const Menus& menus, Rect heading, Rect room) {
    Canvas& canvas = menus.canvas;
    const CompanyView& view = menus.view;
    const bool won = view.outcome == Outcome::won;
    canvas.text(heading, view.company.name, {Face::body, colour::muted, Align::right});
    canvas.text(room.cut_top(30, 4), won ? "You won" : "You lost", {Face::large, won ? colour::good : colour::bad});
    canvas.paragraph(room, verdict(view));

    const Rect lower = room.cut_bottom(40, 6);
    const Rect upper = room.cut_bottom(40, 16);
    const Rect figures = room.cut_bottom(34);
    figure(canvas, figures.column(0, 4), "Oil sold", format_barrels(view.company.oil.sold.barrels()), "",
           colour::accent);
    figure(canvas, figures.column(1, 4), "Time", format_duration(to_seconds(view.tick)));
    figure(canvas, figures.column(2, 4), "Net worth", format_money(net_worth(view)));
    figure(canvas, figures.column(3, 4), "Wells", std::to_string(view.company.wells.size()));

    screen_button(menus, upper.column(0, 2, 6), Screen::new_game,
                  {.label = "New game", .icon = Icon::derrick, .primary = true});
    request_button(menus, upper.column(1, 2, 6), request::Simple::restart, {"Same land again", Icon::restart});
    request_button(menus, lower.column(0, 3, 6), request::Simple::watch_this_game, {"Watch replay", Icon::film});
    screen_button(menus, lower.column(1, 3, 6), Screen::scores, {"High scores", Icon::trophy});
    request_button(menus, lower.column(2, 3, 6), request::Simple::title, {"Title menu", Icon::home});
}

} // namespace wildcatter::ui
