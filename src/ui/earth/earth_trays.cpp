#include "present/text/tr.hpp"
#include "ui/earth/panels.hpp"
#include "ui/hud/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"
#include "wildcatter/rules/flight/flight.hpp"

#include <fmt/core.h>

namespace wildcatter::ui {

void draw_dig_tray(const Hud& hud, Rect room, Rect row) {
    const DiggingRules& rules = hud.view.earth_rules().digging;
    const auto price = [](Dollars dollars) { return format_money(Money::from(dollars)); };
    const std::array<Mode, 6> modes{{
        {tr_later("Trench"), tr("Leads oil away"), tr("Drag to dig. Rock costs more, and cracks before it gives.")},
        {tr_later("Berm"), tr("Dams oil"), tr("Drag a U across the flow, with its ends uphill.")},
        {tr_later("Level"), tr("Makes a pad"),
         tr("Click or drag to bring the ground to the height of the first spot.")},
        {tr_later("Blast"), tr("A crater, {0}", price(rules.blast_cost)),
         tr("Click to blast. It breaks rock, cuts roads and lights oil.")},
        {tr_later("Water"), tr("Stops fire, {0}", price(rules.water_cost)),
         tr("Click to pour a cartload. It runs downhill.")},
        {tr_later("Sump"), tr("Lifts oil, {0}", price(hud.view.catalogue.tanks.front().cost)),
         tr("Click beside a pool. Trucks fetch what it pumps up.")},
    }};
    draw_modes(hud, room, modes);
    action_button(
        hud, row.cut_right(50, 6), Action::raw_map,
        {.label = tr("Map"), .tip = tr("Show the raw material map"), .name = "Raw map", .selected = hud.desk.raw_map});
    hud.canvas.text(row, modes.at(hud.desk.tools.tier()).help, {Face::small});
}

void draw_helicopter_tray(const Hud& hud, Rect room, Rect row) {
    const HelicopterRules& rules = hud.view.earth_rules().helicopter;
    const Helicopter& helicopter = hud.view.company.helicopter;
    const std::array<Mode, 4> modes{{
        {tr_later("Survey"), tr("Drag a route for a wide, blurry scan"), tr(rules.radar.blurb)},
        {tr_later("Snuff"), tr("Click a fire to put it out with a charge"),
         tr("It puts out everything within {0}.", format_metres(rules.snuff_radius))},
        {tr_later("Crater"), tr("Click to blast with a charge"), tr("It breaks rock, cuts roads and lights oil.")},
        {tr_later("Seismic"), tr("Click for a sharp reading by charge"), tr(rules.seismic.blurb)},
    }};
    draw_modes(hud, room, modes);

    const Money cost = quote(hud.view, command::TakeStick{}).cost;
    command_button(hud, row.cut_right(96, 4), command::TakeStick{},
                   {.label = with_price(tr("Fly it"), cost),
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
                        : tr_n("A sortie, {1}, buys {2} of fuel and {0} charge.",
                               "A sortie, {1}, buys {2} of fuel and {0} charges.", rules.charges,
                               format_money(Money::from(rules.sortie_cost)), format_duration(rules.fuel)),
                    {Face::small});
}

void draw_preventer_row(const Hud& hud, Rect row) {
    present::Tools& tools = hud.desk.tools;
    const RigType& rig = present::for_tier(hud.view.catalogue.rigs, tools.tier());
    if (button(hud.canvas, row.cut_right(136, 4),
               {.label = tr("Preventer {0}", format_money(preventer_price(hud.view, rig))),
                .icon = tools.wants_preventer ? Icon::check : Icon::plus,
                .tip = tr("A rig with a preventer never blows out."),
                .name = "With preventer",
                .selected = tools.wants_preventer})) {
        tools.wants_preventer = !tools.wants_preventer;
    }
    row.cut_left(4);
    hud.canvas.text(row,
                    hud.desk.pointed ? present::explain_risk(tools.risk(hud.view, *hud.desk.pointed), rig)
                                     : tr("Above {0:g} MPa, this rig risks a blowout.", rig.rated),
                    {Face::small, colour::muted});
}

} // namespace wildcatter::ui
