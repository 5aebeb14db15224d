#include "present/text/tr.hpp"
#include "ui/earth/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"

namespace wildcatter::ui {

void rescue_button(const Hud& hud, Rect rect, const Well& well) {
    const Helicopter& helicopter = hud.view.company.helicopter;
    const bool burns = well.gusher->burns;
    const Command rescue = burns
                               ? Command(command::SendCharge{ChargeUse::snuff, well.plot.ground.x, well.plot.ground.z})
                               : Command(command::Cap{well.id});
    const char* verb = burns ? tr("Put out") : tr("Seal it");
    if (burns ? !helicopter.errands.empty() : well.gusher->capping.has_value()) {
        button(hud.canvas, rect,
               {.label = burns ? tr("On its way") : tr("Crew at work"),
                .name = burns ? "On its way" : "Crew at work",
                .refusal = tr("It has been sent.")});
        return;
    }

    // An emergency is no time to go to the bank, so the button borrows what is lacking.
    const Money cost = quote(hud.view, rescue).cost;
    const command::Borrow loan{(cost - hud.view.company.cash).dollars()};
    const bool borrows = loan.dollars > 0 && !helicopter.is_airborne && hud.desk.ask(hud.view, loan).allowed();
    const Button face{
        .label = with_price(verb, cost),
        .tip = sentences({burns ? tr("Sends the helicopter with a charge.") : tr("Sends a crew to close the well."),
                          borrows ? tr("What you lack is borrowed.") : ""}),
        .name = burns ? "Snuff the well" : "Cap the well",
        .primary = true};
    if (command_button(hud, rect, borrows ? loan : rescue, face) && borrows) {
        hud.desk.outbox.push_back(rescue);
    }
}

void draw_blowout(const Hud& hud, Rect& column) {
    constexpr float height = 106;
    const std::vector<Well>& wells = hud.view.company.wells;
    // Of several, the one that most needs an order.
    const auto worst = std::ranges::max_element(wells, {}, [](const Well& well) {
        return well.gusher ? 1 + static_cast<int>(well.gusher->burns || !well.gusher->capping) : 0;
    });
    if (worst == wells.end() || !worst->gusher || column.h < height) {
        return;
    }
    Canvas& canvas = hud.canvas;
    const present::Diagnosis diagnosis = present::diagnose(hud.view, *worst);
    const bool has_buttons = !present::is_steering(hud.view);
    Card card(canvas, "Blowout", column.cut_top(has_buttons ? height : height - 30, 8), 10);
    Rect title = card.room.cut_top(20, 2);
    lead_icon(canvas, title, worst->gusher->burns ? Icon::fire : Icon::warning,
              faded(colour::bad, 0.6F + 0.4F * canvas.pulse()));
    title.cut_left(canvas.text(title, diagnosis.title, {Face::strong, colour::bad}));
    canvas.text(title, tr("{0} spilled", local_count(hud.view.company.oil.spilled.barrels())),
                {Face::small, colour::text, Align::right});
    const Rect buttons = card.room.cut_bottom(has_buttons ? 26 : 0);
    canvas.paragraph(card.room, diagnosis.reason, {Face::small, colour::muted});
    if (!has_buttons) {
        return;
    }

    rescue_button(hud, buttons.column(0, 2, 4), *worst);
    if (worst->gusher->burns) {
        command_button(hud, buttons.column(1, 2, 4), command::TakeStick{},
                       {.label = tr("Fly it yourself"), .tip = tr("Put it out yourself."), .name = "Fly to the fire"});
    } else if (hud.view.offers(Toolkit::dig) &&
               button(canvas, buttons.column(1, 2, 4),
                      {.label = tr("Dam it"), .tip = tr("Goes there, ready to draw a dam."), .name = "Dam it"})) {
        hud.desk.camera.look_at(along_path(way_downhill(hud.view.terrain, worst->plot.ground.place()), 110), 900);
        hud.desk.take(Tool::none);
        hud.desk.take(Tool::dig);
        hud.desk.tools.choose_tier(present::Tools::berm);
    }
}

} // namespace wildcatter::ui
