#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"

namespace wildcatter::ui {

void draw_daily(const Menus& menus, Rect heading, Rect room) {
    Canvas& canvas = menus.canvas;
    const std::string& today = menus.facts.today;
    const Scenario daily = daily_challenge(today);
    const int rivals = daily.rivals.value_or(0);
    canvas.text(heading, today, {Face::body, colour::muted, Align::right});
    draw_preview(menus, room.cut_right(room.h, 22), daily);
    const Rect buttons = room.cut_bottom(42, 8);
    copy_code_button(menus, buttons.column(0, 2, 6), share_code(daily, rivals));
    request_button(menus, buttons.column(1, 2, 6), request::Start{daily},
                   {.label = tr("Play"), .icon = Icon::play, .name = "Play", .primary = true});
    canvas.paragraph(room, tr("Everyone gets the same land and the same oil today. A new one comes at midnight, UTC."),
                     {Face::body, colour::muted}, 12);
    canvas.paragraph(room,
                     tr_n("Be worth as much as you can after {1} minutes, against {0} rival.",
                          "Be worth as much as you can after {1} minutes, against {0} rivals.", rivals,
                          daily.minutes.value_or(0)),
                     {}, 20);
    const DailyBest* best = find_id(menus.facts.progress.dailies, today);
    canvas.text(room.cut_top(20), tr("Your best today"), {Face::body, colour::muted});
    canvas.text(room.cut_top(32), best != nullptr ? local_money(Money::from(best->worth)) : tr("Not played yet"),
                {Face::large, best != nullptr ? colour::accent : colour::muted});
}

} // namespace wildcatter::ui
