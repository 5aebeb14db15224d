#include "ui/haulage/panels.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

#include <fmt/core.h>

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
    title.cut_left(canvas.text(title, rush.vehicle ? "Rush under way" : "Rush contract", {Face::strong}));
    canvas.text(title, format_duration(left),
                {Face::strong, rush.vehicle && left < 10 ? colour::bad : colour::text, Align::right});
    const Rect buttons = card.room.cut_bottom(has_buttons ? 26 : 0);
    const Money pay = rush.vehicle ? Money::from(rush_pay(view.haulage().rush, rush, view.tick)) : rush.pay;
    canvas.paragraph(card.room,
                     fmt::format("{} to town for {}. More if early, nothing if late.", format_barrels(rush.barrels),
                                 format_money(pay)),
                     {Face::small, colour::muted});

    if (rush.vehicle) {
        if (has_buttons) {
            command_button(hud, buttons, command::TakeWheel{*rush.vehicle}, {"Take the wheel", Icon::truck});
        }
        return;
    }
    command_button(hud, buttons.column(0, 2, 4), command::TakeRush{}, {.label = "Send a driver"});
    const std::optional<RushPlan> plan = plan_rush(view, rush);
    if (command_button(hud, buttons.column(1, 2, 4), command::TakeRush{},
                       {.label = "Drive it",
                        .tip = plan ? "You will have " + format_duration(plan->allowed) + "." : "",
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
                   {.label = "Get out", .tip = "Hand the truck back to its driver  [Esc]"});
    figure(canvas, card.room.cut_left(76).inset(0, 7), "Speed", fmt::format("{:.0f} m/s", std::abs(truck.speed)));
    figure(canvas, card.room.cut_left(70).inset(0, 7), "Load", format_barrels(truck.load.barrels()));
    canvas.text(card.room.cut_top(24), present::errand_of(hud.view, truck), {Face::strong, colour::accent});
    canvas.text(card.room,
                fmt::format("{} {} {} {} or a gamepad. Stop in the ring.", hud.keys[Action::pan_up],
                            hud.keys[Action::pan_left], hud.keys[Action::pan_down], hud.keys[Action::pan_right]),
                {Face::small, colour::muted});
}

} // namespace wildcatter::ui
