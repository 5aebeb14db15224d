#include "present/text/tr.hpp"
#include "ui/canvas/chart.hpp"
#include "ui/earth/panels.hpp"
#include "ui/haulage/panels.hpp"
#include "ui/rivalry/panels.hpp"
#include "ui/wells/panels.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"
#include "wildcatter/present/market/payback.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/wells/forecast.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

constexpr Seconds forecast_horizon = 300;

void draw_debit(const Hud& hud, Rect rect, const Well& well, const Layer& layer) {
    const RigType& rig = hud.view.type_of(well);
    std::vector<Tap> taps{
        {&rig, layer.entry, well.automatic ? std::nullopt : std::optional(well.manual_energy), well.throughput()}};
    std::ranges::copy(taps_on(hud.view.catalogue, hud.view.company, layer.field, well.id), std::back_inserter(taps));
    const Gauge gauge = well.open && well.state != WellState::depleted ? well.gauge : Gauge{};
    const Forecast ahead = forecast(gauge, taps, forecast_horizon, 40, well.drained_by_others);
    draw_chart(hud.canvas, rect,
               {.values = well.debit_history.values,
                .span = span_of(well.debit_history),
                .forecast = ahead.debit,
                .forecast_span = forecast_horizon,
                .format = format_rate,
                .also = {0, rig.max_debit}});
}

void draw_pressure_gauge(Canvas& canvas, Rect row, Megapascals pressure, Metres depth) {
    canvas.tip(row, tr("Pressure pushes the oil up, and falls as oil is taken. It is {0:.1f} MPa now, and lifting oil "
                       "{1} uses {2:.1f}.",
                       pressure, local_metres(depth), oil_weight * depth));
    row.cut_left(canvas.text(row, tr("Pressure"), {Face::small}), 12);
    row.cut_left(canvas.text(row, tr("spent"), {Face::small, colour::muted}), 6);
    row.cut_right(canvas.text(row, tr("strong"), {Face::small, colour::muted, Align::right}), 6);
    const Rect dial = row.inset(0, 6);
    const std::array bands{colour::sealing_wax, colour::brass, colour::brass, colour::good, colour::good};
    for (std::size_t band = 0; band < bands.size(); ++band) {
        canvas.fill(dial.column(band, bands.size(), 1), bands.at(band));
    }
    const glm::vec2 needle = dial.at(static_cast<float>(present::gauge_share(pressure)), 0.5F);
    canvas.fill(Rect::around(needle, {7, 17}), colour::panel);
    canvas.fill(Rect::around(needle, {3, 17}), colour::ink);
}

void draw_figures(const Hud& hud, Rect room, const Well& well, const Layer& layer) {
    Canvas& canvas = hud.canvas;
    const BarrelsPerSecond net = well.debit - well.energy;
    const float gap = (room.h - 69) / 3;
    const Rect flow = room.cut_top(33, gap);
    figure(canvas, flow.column(0, 3), tr("Flow"), format_rate(well.debit),
           tr("The oil coming up. This rig lifts at most {0}.", format_rate(hud.view.type_of(well).max_debit)));
    figure(canvas, flow.column(1, 3), tr("You keep"), format_rate(net), tr("The flow, less the oil burned as fuel"),
           net < 0 ? colour::bad : colour::good);
    figure(canvas, flow.column(2, 3), tr("Oil left"), present::in_barrels_briefly(well.gauge.remaining()),
           tr("Barrels still in the field. The last of it is too weak to lift."));
    draw_pressure_gauge(canvas, room.cut_top(19, gap), well.gauge.pressure, layer.entry);
    canvas.tip(room, tr("The whole flow, divided by the fuel. Below 1 the well loses oil."));
    room.h = 17;
    if (well.energy <= 0.001) {
        canvas.text(room,
                    present::energy_in_use(hud.view, well) > 0.001 ? tr("Its fuel is the field's own gas.")
                                                                   : tr("It is burning none of your oil."),
                    {Face::small, colour::muted});
        return;
    }
    room.cut_left(canvas.text(room, tr("Barrels lifted for each one burned"), {Face::small, colour::muted}), 4);
    canvas.text(room, well.debit > 99 * well.energy ? tr("Over 99") : fmt::format("{:.1f}", well.debit / well.energy),
                {Face::small, colour::text, Align::right});
}

void draw_energy(const Hud& hud, Rect room, const Well& well) {
    Canvas& canvas = hud.canvas;
    const RigType& rig = hud.view.type_of(well);
    const BarrelsPerSecond best = present::advised_energy(hud.view, well);
    const BarrelsPerSecond setting = well.automatic ? best : well.manual_energy;

    const Command switched =
        well.automatic ? Command(command::SetEnergy{well.id, best}) : Command(command::AutomateEnergy{well.id});
    if (well.automatic || quote(hud.view, switched).allowed()) {
        command_button(hud, room.cut_right(42, 3).inset(0, 4), switched,
                       {.label = tr("Auto"),
                        .tip = tr("Keeps to the best amount of fuel as the pressure falls."),
                        .name = "Auto",
                        .selected = well.automatic});
    }
    command_button(hud, room.cut_right(42, 4).inset(0, 4), command::SetEnergy{well.id, best},
                   {.label = tr("Best"),
                    .tip = tr("Sets the fuel that leaves you the most oil now: {0}", format_rate(best)),
                    .name = "Best",
                    .is_highlighted = !well.automatic && well.state != WellState::depleted &&
                                      std::abs(best - setting) > 0.3 * rig.max_energy});

    canvas.tip(room, tr("A well burns your own oil as fuel, to push more up: {0:g} barrels for each one, until the rig "
                        "is at its limit.",
                        rig.efficiency));
    figure(canvas, room.cut_left(78), tr("Fuel burned"), format_rate(present::energy_in_use(hud.view, well)), "",
           colour::accent);
    const auto before = static_cast<float>(rig.max_energy > 0 ? setting / rig.max_energy : 0);
    float share = before;
    if (slider(canvas, room, "Energy", share, 40).held && std::abs(share - before) > 0.001F) {
        hud.desk.order(hud.view, command::SetEnergy{well.id, share * rig.max_energy});
    }
}

void draw_upgrades(const Hud& hud, Rect room, const Well& well) {
    const auto better = std::span(hud.view.catalogue.rigs).subspan(well.plot.tier + 1);
    if (const float spare = room.h - 67 * static_cast<float>(better.size()); spare > 50 && !better.empty()) {
        const Rect trade = room.cut_top(std::min(spare - 4, 130.0F), 4);
        draw_still_life(hud, trade.column(0, 2, 30), hud.view.type_of(well).kind());
        hud.canvas.icon(trade.centre(), Icon::next, colour::accent, Face::large_icon);
        draw_still_life(hud, trade.column(1, 2, 30), better.front().kind());
    }
    rows(hud.canvas, room, 64, better.size(), hud.memory.first_upgrade, [&](Rect row, std::size_t index) {
        const RigType& rig = better[index];
        const command::Upgrade upgrade{well.id, rig.id};
        hud.canvas.fill(row, colour::sunken);
        row = row.inset(8, 6);
        hud.canvas.text(row.cut_bottom(16), present::payback_note(hud.view, upgrade, quote(hud.view, upgrade).cost),
                        {Face::small, colour::accent});
        if (command_button(hud, row.cut_right(76, 4).inset(0, 4), upgrade,
                           {.label = local_money(quote(hud.view, upgrade).cost),
                            .tip = tr(rig.blurb),
                            .name = "Upgrade to " + rig.name,
                            .primary = true})) {
            hud.memory.upgrading.reset();
        }
        hud.canvas.text(row.cut_top(19), tr(rig.name), {Face::strong});
        hud.canvas.text(
            row,
            well.is_producer()
                ? tr("You would keep {0}",
                     format_rate(well.state == WellState::depleted ? 0 : best_net(rig, natural_pressure(well))))
                : tr("Drills on to {0}", local_metres(rig.reach)),
            {Face::small, colour::muted});
    });
}

void draw_actions(const Hud& hud, Rect& room, const Well& well) {
    const Rect lower = room.cut_bottom(25, 3);
    const Rect upper = room.cut_bottom(25, 4);
    const bool is_best = well.plot.tier + 1 == hud.view.catalogue.rigs.size();
    const bool upgrading = hud.memory.upgrading == well.id;
    if (button(hud.canvas, upper.column(0, 2, 3),
               {.label = tr("Upgrade"),
                .icon = Icon::up,
                .tip = tr("Trade this rig in for a stronger one."),
                .name = "Upgrade",
                .refusal = is_best ? tr("No better rig is on offer here.") : "",
                .selected = upgrading})) {
        hud.memory.upgrading = upgrading ? std::nullopt : std::optional(well.id);
        hud.memory.hauling.reset();
    }
    const command::Deepen deepen{well.id};
    command_button(hud, upper.column(1, 2, 3), deepen,
                   {.label = tr("Deeper {0}", local_money(quote(hud.view, deepen).cost)),
                    .icon = Icon::down,
                    .tip = tr("Drill on to the next field. If there is none, the well keeps this one."),
                    .name = "Deeper"});
    const std::size_t columns = hud.view.rules.haulage ? 3 : 2;
    if (columns == 3 && button(hud.canvas, lower.column(0, 3, 3),
                               {.label = tr("Transport"),
                                .icon = Icon::truck,
                                .tip = tr("How its oil leaves it"),
                                .name = "Haulage",
                                .selected = hud.memory.hauling == well.id})) {
        hud.memory.hauling = hud.memory.hauling == well.id ? std::nullopt : std::optional(well.id);
        hud.memory.upgrading.reset();
    }
    command_button(hud, lower.column(columns - 2, columns, 3), command::SetValve{well.id, !well.open},
                   {.label = well.open ? tr("Stop") : tr_in("a well", "Start"),
                    .icon = well.open ? Icon::pause : Icon::play,
                    .tip = tr("A stopped well leaves its oil in the ground."),
                    .name = "Valve"});
    demolish_button(hud, lower.column(columns - 1, columns, 3), well.id);
}

/// A spent well's diagnosis knows only of cores, and would have it demolished on top of a likely field.
std::optional<std::string> hope_below(const Hud& hud, const Well& well) {
    constexpr double likely = 0.6;
    const Metres from = well.depth + 1.5 * Odds::band_height;
    const Metres reach = hud.view.type_of(well).reach;
    if (well.state != WellState::depleted || from >= reach || is_cut_off(hud.view, well)) {
        return std::nullopt;
    }
    const Chance chance = hud.desk.odds.along(well.plot.ground.place(), well.lean, from, reach);
    return chance.of_oil < likely
               ? std::nullopt
               : std::optional(tr("The odds give a {0:.0f}% chance of more oil near {1}. Press Deeper.",
                                  std::min(99.0, 100 * chance.of_oil), local_metres(chance.depth)));
}

} // namespace

void inspect_well(const Hud& hud, Rect room, const Well& well) {
    Canvas& canvas = hud.canvas;
    const present::Diagnosis diagnosis = present::diagnose(hud.view, well);
    Rect status = room.cut_top(19);
    lead_icon(canvas, status, icon_of(diagnosis.tone), colour_of(diagnosis.tone));
    canvas.text(status, diagnosis.title, {Face::strong, colour_of(diagnosis.tone)});
    Rect reason = room.cut_top(51, 3);
    canvas.paragraph(reason, hope_below(hud, well).value_or(diagnosis.reason), {Face::small, colour::muted});
    draw_actions(hud, room, well);

    if (hud.memory.upgrading == well.id) {
        draw_upgrades(hud, room, well);
        return;
    }
    if (hud.memory.hauling == well.id) {
        inspect_haulage(hud, room, well.id);
        return;
    }
    if (is_cut_off(hud.view, well) && well.state != WellState::dry) {
        connect_button(hud, room.cut_top(30, 6), well.id);
    } else {
        draw_sharing_row(hud, room, well);
    }
    if (well.is_producer() && well.layer) {
        draw_energy(hud, room.cut_bottom(33), well);
        draw_figures(hud, room.cut_bottom(room.h > 220 ? 84 : 69, 4), well, *well.layer);
        draw_ground_row(hud, room.cut_bottom(room.h >= 108 ? std::min(room.h - 44, 78.0F) : room.h, 4), well);
        if (room.h >= 40) {
            if (room.h >= 64) {
                canvas.text(room.cut_top(16), tr("Flow so far, and the next five minutes"),
                            {Face::small, colour::muted});
            }
            draw_debit(hud, room, well, *well.layer);
        }
    } else if (well.gusher) {
        rescue_button(hud, room.cut_top(30), well);
    } else if (well.state == WellState::dry || well.injector) {
        draw_ground_row(hud, room, well);
    } else {
        if (hud.view.rules.earth) {
            draw_preventer(hud, room.cut_bottom(26, 4), well);
        }
        if (room.h >= 68) {
            draw_drilling(hud, room, well);
        }
    }
}

} // namespace wildcatter::ui
