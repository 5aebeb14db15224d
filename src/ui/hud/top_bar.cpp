#include "present/text/tr.hpp"
#include "ui/canvas/chart.hpp"
#include "ui/hud/panels.hpp"
#include "wildcatter/present/market/accounts.hpp"
#include "wildcatter/present/text/amounts.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

void draw_cash(const Hud& hud, Rect room) {
    Canvas& canvas = hud.canvas;
    const Company& company = hud.view.company;
    const Books minute = present::ledger_for_last(hud.view, 60).books;
    const Money change = Money::from(present::cash_flow(minute));
    const Money running = Money::from(present::running_cash_flow(minute));
    canvas.tip(room, sentences({tr("Cash, and what came in less what went out in the last minute. Loans do not count."),
                                tr("From running the business: {0}", local_money(running)),
                                tr("From buying and selling its parts: {0}", local_money(change - running)),
                                tr("Net worth: {0}", local_money(company.standing.worth))},
                               "\n"));
    const Money cash = Money::from(canvas.eased("cash", company.cash.dollars()));
    room.cut_left(canvas.text(room, local_money(cash), {Face::large, colour::accent}), 10);

    if (std::abs(change.dollars()) >= 1 && room.w >= 70 && hud.truth == nullptr) {
        const bool gains = change > Money{};
        room = room.inset(0, 6);
        canvas.text(room.cut_top(16), (gains ? "+" : "") + local_money_briefly(change),
                    {Face::small, gains ? colour::good : colour::bad});
        canvas.text(room, tr("last minute"), {Face::small, colour::muted});
    }
}

void draw_store(const Hud& hud, Rect room) {
    Canvas& canvas = hud.canvas;
    const auto [held, capacity] = present::oil_holdings(hud.view);
    const Barrels stored = canvas.eased("stored", held);
    const bool is_full = stored > 0.95 * capacity;
    canvas.tip(room,
               sentences({tr("All your oil, and the room that you have for it. A well stops when it has no room."),
                          tr("Net flow: {0}", format_rate(hud.view.company.net_production())),
                          hud.view.rules.haulage
                              ? tr("On its way: {0}", present::in_barrels(hud.view.company.oil.in_transit.barrels()))
                              : ""},
                         "\n"));
    lead_icon(canvas, room, is_full ? Icon::warning : Icon::oil, is_full ? colour::bad : colour::text);
    room = room.inset(0, 8);
    meter(canvas, room.cut_bottom(5, 3), stored / capacity, is_full ? colour::bad : colour::brass);
    canvas.text(room, tr("Stored: {0} of {1}", local_count(std::floor(stored)), present::in_barrels_briefly(capacity)),
                {Face::small});
}

void draw_price(const Hud& hud, Rect room) {
    const Market& market = hud.view.markets[hud.desk.buyer];
    hud.canvas.tip(room, tr("The price of a barrel, and its last minute"));
    const std::span<const float> recent = market.recent;
    draw_chart(
        hud.canvas, room.cut_right(48, 6).inset(0, 13),
        {.values = recent.last(std::min<std::size_t>(recent.size(), 60)), .colour = colour::water, .bare = true});
    room.cut_left(hud.canvas.text(room, local_price(market.price), {Face::strong}), 6);
    hud.canvas.text(room, tr("a barrel"), {Face::small, colour::muted});
}

void draw_date(const Hud& hud, Rect room) {
    const Seconds played = to_seconds(hud.view.tick);
    const double hours = hud.hours;
    const auto tens = static_cast<std::int64_t>(hours * 6);
    const bool is_night = !hud.is_always_day && hud.look.timeline.at(hours).lamps > 0.9F;
    hud.canvas.tip(room, tr("The day and the hour in the county. They change only the light.\nPlayed for {0}",
                            format_duration(played)));
    if (hud.desk.clock.paused) {
        lead_icon(hud.canvas, room, Icon::pause, colour::accent);
        hud.canvas.text(room, tr("Paused"), {Face::strong, colour::accent});
        return;
    }
    lead_icon(hud.canvas, room, is_night ? Icon::moon : Icon::sun, is_night ? colour::water : colour::accent);
    hud.canvas.text(room, tr("Day {0}", tens / 144 + 1) +
                              (hud.is_always_day ? "" : fmt::format("  {:02}:{}0", tens / 6 % 24, tens % 6)));
}

void draw_news_button(const Hud& hud, Rect rect) {
    const int unread = hud.desk.alerts.unread();
    if (button(hud.canvas, rect,
               {.label = unread > 0 ? tr("News {0}", std::min(unread, 99)) : tr("News"),
                .icon = Icon::newspaper,
                .tip = tr("Every message so far. A number here counts those that you missed."),
                .name = "Log",
                .selected = hud.desk.sheet == Sheet::log})) {
        hud.desk.toggle(Sheet::log);
    }
}

void draw_bank_button(const Hud& hud, Rect rect) {
    if (button(hud.canvas, rect,
               {.label = tr("Bank"),
                .icon = Icon::bank,
                .tip = sentences({tr("Finances and loans"), hud.view.company.debt > Money{}
                                                                ? tr("You owe {0}", local_money(hud.view.company.debt))
                                                                : ""},
                                 "\n"),
                .name = "Bank",
                .selected = hud.desk.sheet == Sheet::bank})) {
        hud.desk.toggle(Sheet::bank);
    }
}

void draw_speeds(const Hud& hud, Rect room) {
    const present::Clock& clock = hud.desk.clock;
    action_button(hud, room.column(0, 4, 3), Action::pause,
                  {.icon = Icon::pause, .tip = tr("Pause. You can still build and sell."), .selected = clock.paused});
    for (std::size_t speed = 0; speed < present::Clock::speeds.size(); ++speed) {
        action_button(hud, room.column(speed + 1, 4, 3),
                      static_cast<Action>(static_cast<std::size_t>(Action::normal_speed) + speed),
                      {.icon = std::array{Icon::play, Icon::fast, Icon::fastest}.at(speed),
                       .tip = tr("Speed {0}x", present::Clock::speeds.at(speed)),
                       .selected = !clock.paused && clock.speed == speed});
    }
}

} // namespace

void draw_way_to_editor(const Hud& hud, Rect rect) {
    if (button(hud.canvas, rect,
               {.label = tr("Back to the editor"),
                .icon = Icon::pencil,
                .tip = tr("Your level is kept. This trial game is not."),
                .name = "Back to the editor",
                .primary = true})) {
        hud.requests.emplace_back(request::Edit{request::Edit::Act::come_back});
    }
}

void draw_top_bar(const Hud& hud, Rect rect) {
    Canvas& canvas = hud.canvas;
    const Canvas::Panel panel(canvas, "Top bar", rect);
    const Canvas::Over ink(canvas, Backing::ink);
    bar(canvas, rect);
    rect.h -= 2;
    Rect room = rect.inset(12, 0);

    Rect controls = room.cut_right(hud.truth != nullptr ? 77 : 214, 10).inset(0, 6);
    if (button(canvas, controls.cut_right(32, 3), {.icon = Icon::menu, .tip = tr("Menu  [Esc]"), .name = "Menu"})) {
        hud.requests.emplace_back(request::Simple::menu);
    }
    if (button(canvas, controls.cut_right(32, 10),
               {.icon = Icon::help, .tip = tr("Help  [{0}]", hud.keys[Action::help]), .name = "Help"})) {
        hud.requests.emplace_back(request::Simple::help);
    }
    if (hud.truth != nullptr) {
        draw_cash(hud, room.cut_left(238));
        return;
    }
    draw_speeds(hud, controls);
    draw_date(hud, room.cut_right(126, 14));
    draw_news_button(hud, room.cut_right(84, 12).inset(0, 7));

    const auto section = [&](float width) {
        const Rect piece = room.cut_left(width, 24);
        canvas.line({room.x - 12, rect.y + 11}, {room.x - 12, rect.bottom() - 11}, colour::edge);
        return piece;
    };
    Rect purse = section(is_unveiled(hud, "Bank") ? 280 : 210);
    if (is_unveiled(hud, "Bank")) {
        draw_bank_button(hud, purse.cut_right(66, 4).inset(0, 7));
    }
    draw_cash(hud, purse);
    draw_store(hud, section(196));
    if (room.w >= 170) {
        draw_price(hud, room.cut_left(166));
    }
}

} // namespace wildcatter::ui
