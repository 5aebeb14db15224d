#include "present/text/tr.hpp"
#include "ui/flight/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

void draw_cockpit(const Hud& hud, Rect rect) {
    Canvas& canvas = hud.canvas;
    const Helicopter& helicopter = hud.view.company.helicopter;
    Card card(canvas, "Cockpit", rect, 10);
    const KeyLabels& keys = hud.keys;
    canvas.text(card.room.cut_bottom(18, 2),
                tr("{0} {1} {2} {3} fly, {4} {5} sink and climb, {6} fires, {7} changes the charge. Or hold the mouse.",
                   keys[Action::pan_up], keys[Action::pan_left], keys[Action::pan_down], keys[Action::pan_right],
                   keys[Action::turn_left], keys[Action::turn_right], keys[Action::radar], keys[Action::rig]),
                {Face::small, colour::muted});

    const Metres height = helicopter.position.y - present::top_at(hud.view.terrain, helicopter.position.place()).y;
    figure(canvas, card.room.cut_left(50), tr("Fuel"), format_duration(helicopter.fuel),
           tr("When it is gone, the pilot takes you home."), helicopter.fuel < 15 ? colour::bad : colour::text);
    figure(canvas, card.room.cut_left(62), tr("Height"), local_metres(height));
    figure(canvas, card.room.cut_left(66), tr("Charges"), std::to_string(helicopter.spare_charges()));
    Rect buttons = card.room.inset(0, 3);
    command_button(hud, buttons.cut_right(56, 4), command::GoHome{},
                   {.label = tr_in("verb", "Land"), .tip = tr("The pilot takes it home  [Esc]"), .name = "Land"});
    command_button(
        hud, buttons.cut_right(56, 8), command::FireCharge{hud.desk.armed},
        {.label = tr_in("verb", "Fire"), .tip = tr("It comes down in the ring."), .name = "Fire", .primary = true});
    if (const auto picked = choice(canvas, buttons, {present::charge_labels.begin(), present::charge_labels.end()},
                                   static_cast<std::size_t>(hud.desk.armed))) {
        hud.desk.armed = static_cast<ChargeUse>(*picked);
    }
}

} // namespace wildcatter::ui
