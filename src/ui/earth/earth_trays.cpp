#include "present/text/tr.hpp"
#include "ui/earth/panels.hpp"
#include "ui/hud/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"
#include "wildcatter/rules/flight/flight.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

void draw_dig_tray(const Hud& hud, Rect room, Rect row) {
    const DiggingRules& rules = hud.view.earth_rules().digging;
    const auto price = [](Dollars dollars) { return local_money(Money::from(dollars)); };
    const std::array<Mode, 6> modes{{
        {"Trench", tr("Trench"), tr("Leads oil off"), tr("Drag to dig. Rock costs more, and cracks before it gives.")},
        {"Berm", tr("Dam"), tr("Stops oil"), tr("Drag a U across the flow, with its ends uphill.")},
        {"Level", tr("Level"), tr("Flattens land"),
         tr("Click or drag to bring the ground to the height of the first spot.")},
        {"Blast", tr("Blast"), price(rules.blast_cost),
         tr("Click to blast. It breaks rock, cuts roads and lights oil.")},
        {"Water", tr("Water"), price(rules.water_cost),
         tr("Click to pour a cartload. It runs downhill, and stops fire.")},
        {"Sump", tr("Pump"), price(hud.view.catalogue.tanks.front().cost),
         tr("Click beside a pool. Trucks fetch what it pumps up.")},
    }};
    draw_modes(hud, room, modes);
    action_button(hud, row.cut_right(28, 6), Action::raw_map,
                  {.icon = Icon::info,
                   .tip = tr("Colour the land by what it is made of"),
                   .name = "Raw map",
                   .selected = hud.desk.raw_map});
    hud.canvas.text(row, modes.at(hud.desk.tools.tier()).help, {Face::small});
}

void draw_helicopter_tray(const Hud& hud, Rect room, Rect row) {
    const HelicopterRules& rules = hud.view.earth_rules().helicopter;
    const Helicopter& helicopter = hud.view.company.helicopter;
    const std::array<Mode, 4> modes{{
        {"Survey", tr("Wide scan"), tr("Drag a route"), tr(rules.radar.blurb)},
        {"Snuff", tr("Put out"), tr("Click a fire"),
         tr("It puts out everything within {0}.", local_metres(rules.snuff_radius))},
        {"Crater", tr("Crater"), tr("Click to blast"), tr("It breaks rock, cuts roads and lights oil.")},
        {"Seismic", tr("Sound"), tr("A sharp, small scan"), tr(rules.seismic.blurb)},
    }};
    draw_modes(hud, room, modes);

    const Money cost = quote(hud.view, command::TakeStick{}).cost;
    command_button(hud, row.cut_right(132, 4), command::TakeStick{},
                   {.label = with_price(tr("Fly it yourself"), cost),
                    .tip = tr("Take the stick yourself."),
                    .name = "Fly it",
                    .primary = true});
    if (helicopter.has_work()) {
        command_button(hud, row.cut_right(56, 4), command::GoHome{},
                       {.label = tr("Recall"), .tip = tr("What is on board keeps for later."), .name = "Recall"});
    }
    if (hud.desk.tools.path().size() >= 2 &&
        button(hud.canvas, row.cut_right(50, 4), {.label = tr("Send"), .name = "Send", .primary = true})) {
        hud.desk.use_tool(hud.view, hud.desk.tools.path().back());
        return;
    }
    hud.canvas.text(row,
                    helicopter.fuel > 0
                        ? tr("{0}. Fuel {1}, charges {2}", present::helicopter_status(helicopter),
                             format_duration(helicopter.fuel), helicopter.spare_charges())
                        : tr_n("A flight, {1}, has {2} of fuel and {0} charge.",
                               "A flight, {1}, has {2} of fuel and {0} charges.", rules.charges,
                               local_money(Money::from(rules.sortie_cost)), format_duration(rules.fuel)),
                    {Face::small});
}

void draw_preventer_row(const Hud& hud, Rect row) {
    present::Tools& tools = hud.desk.tools;
    const RigType& rig = present::for_tier(hud.view.catalogue.rigs, tools.tier());
    if (button(hud.canvas, row.cut_right(148, 4),
               {.label = tr("Safety valve {0}", local_money(preventer_price(hud.view, rig))),
                .icon = tools.wants_preventer ? Icon::check : Icon::plus,
                .tip = tr("A rig with a safety valve never blows out."),
                .name = "With preventer",
                .selected = tools.wants_preventer})) {
        tools.wants_preventer = !tools.wants_preventer;
    }
    row.cut_left(4);
    hud.canvas.tip(
        row, tr("A field stronger than this rig can hold may blow out. Its limit is {0:g} megapascals.", rig.rated));
    hud.canvas.text(row,
                    hud.desk.pointed ? present::explain_risk(tools.risk(hud.view, *hud.desk.pointed), rig)
                                     : tr("Strong fields can blow out."),
                    {Face::small, colour::muted});
}

} // namespace wildcatter::ui
