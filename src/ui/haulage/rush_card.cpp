#include "present/text/tr.hpp"
#include "ui/haulage/panels.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

void draw_rush(const Hud& hud, Rect& column) {
    const CompanyView& view = hud.view;
    const bool has_buttons = !(view.wheel() && view.rush() && view.rush()->vehicle);
    const float height = has_buttons ? 106 : 76;
    if (!view.rush() || column.h < height) {
        return;
    }
    Canvas& canvas = hud.canvas;
    const Rush& rush = *view.rush();
    Card card(canvas, "Rush", column.cut_top(height, 8), 10);
    const Seconds left = to_seconds(std::max<Tick>(0, rush.ends - view.tick));

    Rect title = card.room.cut_top(20, 2);
    lead_icon(canvas, title, Icon::clock, colour::accent);
    title.cut_left(canvas.text(title, rush.vehicle ? tr("Rush under way") : tr("Rush contract"), {Face::strong}));
    canvas.text(title, format_duration(left),
                {Face::strong, rush.vehicle && left < 10 ? colour::bad : colour::text, Align::right});
    const Rect buttons = card.room.cut_bottom(has_buttons ? 26 : 0);
    const Money pay = rush.vehicle ? Money::from(rush_pay(view.haulage().rush, rush, view.tick)) : rush.pay;
    canvas.paragraph(
        card.room,
        tr("{0} to town for {1}. More if early, nothing if late.", present::in_barrels(rush.barrels), local_money(pay)),
        {Face::small, colour::muted});

    if (rush.vehicle) {
        if (has_buttons) {
            command_button(hud, buttons, command::TakeWheel{*rush.vehicle},
                           {.label = tr("Take the wheel"), .icon = Icon::truck, .name = "Take the wheel"});
        }
        return;
    }
    command_button(hud, buttons.column(0, 2, 4), command::TakeRush{},
                   {.label = tr("Send a driver"), .name = "Send a driver"});
    const std::optional<RushPlan> plan = plan_rush(view, rush);
    if (command_button(hud, buttons.column(1, 2, 4), command::TakeRush{},
                       {.label = tr("Drive it"),
                        .tip = plan ? tr("You will have {0}.", format_duration(plan->allowed)) : "",
                        .name = "Drive it",
                        .primary = true}) &&
        plan) {
        if (view.wheel()) {
            hud.desk.outbox.emplace_back(command::LeaveWheel{});
        }
        hud.desk.outbox.emplace_back(command::TakeWheel{plan->vehicle});
    }
}

void draw_dashboard(const Hud& hud, Rect rect, const Vehicle& truck) {
    Canvas& canvas = hud.canvas;
    Card card(canvas, "Dashboard", rect, 10);
    command_button(hud, card.room.cut_right(96, 8).inset(0, 7), command::LeaveWheel{},
                   {.label = tr("Get out"), .tip = tr("Hand the truck back to its driver  [Esc]"), .name = "Get out"});
    figure(canvas, card.room.cut_left(76).inset(0, 7), tr("Speed"), fmt::format("{:.0f} m/s", std::abs(truck.speed)));
    figure(canvas, card.room.cut_left(70).inset(0, 7), tr_in("what a truck carries", "Load"),
           present::in_barrels_briefly(truck.load.barrels()));
    canvas.text(card.room.cut_top(24), present::errand_of(hud.view, truck), {Face::strong, colour::accent});
    canvas.text(card.room,
                tr("{0} {1} {2} {3}, or hold the mouse. Stop in the ring.", hud.keys[Action::pan_up],
                   hud.keys[Action::pan_left], hud.keys[Action::pan_down], hud.keys[Action::pan_right]),
                {Face::small, colour::muted});
}

} // namespace wildcatter::ui
