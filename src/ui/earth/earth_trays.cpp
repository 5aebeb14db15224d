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
        {"Trench", "Leads oil away", "Drag to dig. Rock costs more, and cracks before it gives."},
        {"Berm", "Dams oil", "Drag a U across the flow, with its ends uphill."},
        {"Level", "Makes a pad", "Click or drag to bring the ground to the height of the first spot."},
        {"Blast", "A crater, " + price(rules.blast_cost), "Click to blast. It breaks rock, cuts roads and lights oil."},
        {"Water", "Stops fire, " + price(rules.water_cost), "Click to pour a cartload. It runs downhill."},
        {"Sump", "Lifts oil, " + price(hud.view.catalogue.tanks.front().cost),
         "Click beside a pool. Trucks fetch what it pumps up."},
    }};
    draw_modes(hud, room, modes);
    action_button(
        hud, row.cut_right(50, 6), Action::raw_map,
        {.label = "Map", .tip = "Show the raw material map", .name = "Raw map", .selected = hud.desk.raw_map});
    hud.canvas.text(row, modes.at(hud.desk.tools.tier()).help, {Face::small});
}

void draw_helicopter_tray(const Hud& hud, Rect room, Rect row) {
    const HelicopterRules& rules = hud.view.earth_rules().helicopter;
    const Helicopter& helicopter = hud.view.company.helicopter;
    const std::array<Mode, 4> modes{{
        {"Survey", "Drag a route for a wide, blurry scan", rules.radar.blurb},
        {"Snuff", "Click a fire to put it out with a charge",
         "It puts out everything within " + format_metres(rules.snuff_radius) + "."},
        {"Crater", "Click to blast with a charge", "It breaks rock, cuts roads and lights oil."},
        {"Seismic", "Click for a sharp reading by charge", rules.seismic.blurb},
    }};
    draw_modes(hud, room, modes);

    const Money cost = quote(hud.view, command::TakeStick{}).cost;
    command_button(hud, row.cut_right(96, 4), command::TakeStick{},
                   {.label = cost > Money{} ? "Fly it " + format_money(cost) : "Fly it",
                    .tip = "Take the stick yourself.",
                    .name = "Fly it",
                    .primary = true});
    if (helicopter.has_work()) {
        command_button(hud, row.cut_right(56, 4), command::GoHome{},
                       {.label = "Recall", .tip = "What is on board keeps for later."});
    }
    if (hud.desk.tools.path().size() >= 2 &&
        button(hud.canvas, row.cut_right(50, 4), {.label = "Send", .primary = true})) {
        hud.desk.use_tool(hud.view, hud.desk.tools.path().back());
        return;
    }
    hud.canvas.text(row,
                    helicopter.fuel > 0 ? fmt::format("{}. Fuel {}, charges {}", present::helicopter_status(helicopter),
                                                      format_duration(helicopter.fuel), helicopter.spare_charges())
                                        : fmt::format("A sortie, {}, buys {} of fuel and {} charges.",
                                                      format_money(Money::from(rules.sortie_cost)),
                                                      format_duration(rules.fuel), rules.charges),
                    {Face::small});
}

void draw_preventer_row(const Hud& hud, Rect row) {
    present::Tools& tools = hud.desk.tools;
    const RigType& rig = present::for_tier(hud.view.catalogue.rigs, tools.tier());
    if (button(hud.canvas, row.cut_right(136, 4),
               {.label = "Preventer " + format_money(preventer_price(hud.view, rig)),
                .icon = tools.wants_preventer ? Icon::check : Icon::plus,
                .tip = "A rig with a preventer never blows out.",
                .name = "With preventer",
                .selected = tools.wants_preventer})) {
        tools.wants_preventer = !tools.wants_preventer;
    }
    row.cut_left(4);
    hud.canvas.text(row,
                    hud.desk.pointed ? present::explain_risk(tools.risk(hud.view, *hud.desk.pointed), rig)
                                     : fmt::format("Above {:g} MPa, this rig risks a blowout.", rig.rated),
                    {Face::small, colour::muted});
}

} // namespace wildcatter::ui
