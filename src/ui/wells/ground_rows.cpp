#include "ui/cutaway/panels.hpp"
#include "ui/wells/panels.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"
#include "wildcatter/present/market/payback.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/geology/drives.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

constexpr float ground_button_width = 104;

/// It cannot be undone, so it takes two presses.
void inject_button(const Hud& hud, Rect rect, const Well& well) {
    const command::Inject inject{well.id};
    const Quote quoted = hud.desk.ask(hud.view, inject);
    if (hud.memory.flooding == well.id && rect.contains(hud.canvas.mouse())) {
        command_button(hud, rect, inject, {.label = tr("Sure?"), .name = "Pump water in", .selected = true});
        return;
    }
    const bool is_pointed_at = quoted.is_possible() && rect.contains(hud.canvas.mouse());
    const bool pressed =
        button(hud.canvas, rect,
               {.label = tr("Pump water in"),
                .tip = sentences({with_price(tr("Turn it into a water injector, for good."), quoted.cost),
                                  tr("It raises the field's pressure, for a neighbour too."),
                                  is_pointed_at ? present::payback_note(hud.view, inject, quoted.cost) : ""},
                                 "\n"),
                .name = "Pump water in",
                .refusal = tr(quoted.reason)});
    hud.memory.flooding = pressed ? std::optional(well.id) : std::nullopt;
}

void drive_button(const Hud& hud, Rect rect, const Well& well) {
    if (well.layer->kind == FieldKind::gas_cap) {
        if (command_button(
                hud, rect, command::BurnGas{well.id, !well.burns_gas},
                {.label = tr("Burn gas"),
                 .icon = Icon::fire,
                 .tip = sentences({tr("Take its fuel from the gas cap, in place of oil. Gas worth {0} is left, and the "
                                      "pressure falls as it goes.",
                                      present::in_barrels(well.gauge.gas)),
                                   tr("New wells under gas follow your last choice.")},
                                  "\n"),
                 .name = "Burn gas",
                 .selected = well.burns_gas})) {
            hud.desk.tools.burns_gas = !well.burns_gas;
        }
        return;
    }
    if (command_button(
            hud, rect, command::Choke{well.id, well.choke == 0},
            {.label = tr("Go gently"),
             .icon = Icon::oil,
             .tip =
                 sentences({tr("Hold it to a flow that draws no more water. So far {0:.0f}% of what it lifts is water.",
                               100 * well.water_cut),
                            tr("New wells over water follow your last choice.")},
                           "\n"),
             .name = "Go gently",
             .selected = well.choke > 0})) {
        hud.desk.tools.goes_gently = well.choke == 0;
    }
}

} // namespace

void draw_ground_row(const Hud& hud, Rect rect, const Well& well) {
    const bool has_drive = well.is_producer() && well.layer->kind != FieldKind::oil;
    const bool may_inject = hud.view.rules.injection && !well.injector && injection_of(hud.view, well);
    const bool is_tall = rect.h >= 53;
    Rect buttons = has_drive || may_inject ? rect.cut_right(is_tall ? ground_button_width : rect.w, 4) : Rect{};
    const auto next = [&] { return is_tall ? buttons.cut_bottom(25, 3) : buttons.cut_right(ground_button_width, 3); };
    if (may_inject) {
        inject_button(hud, next(), well);
    }
    if (has_drive) {
        drive_button(hud, next(), well);
    }
    if (rect.w > 0 && rect.h >= 40) {
        draw_small_cut(hud, rect, well);
    }
}

void draw_drilling(const Hud& hud, Rect rect, const Well& well) {
    Canvas& canvas = hud.canvas;
    if (hud.view.rules.hard_rock && !well.diamond_bit && rect.h >= 97) {
        const command::FitBit fit{well.id};
        command_button(hud, rect.cut_bottom(25, 4), fit,
                       {.label = with_price(tr("Diamond bit"), quote(hud.view, fit).cost),
                        .tip = tr("Hard rock hardly slows it, and never wears it."),
                        .name = "Fit bit",
                        .primary = well.is_in_hard_rock()});
    }
    if (hud.view.rules.earth) {
        Rect figures = rect.cut_right(92, 10);
        const Matter matter = stratum_at(hud.view.earth_rules(), well.plot.ground.place(), well.depth).matter;
        const HardRockRules rock = well.is_in_hard_rock() ? *hud.view.rules.hard_rock : HardRockRules{};
        const double speed = drill_speed_at(hud.view.rules, hud.view.type_of(well).drill_speed, well.plot, well.depth) /
                             (well.diamond_bit ? rock.diamond_hardness : rock.hardness);
        figure(canvas, figures.cut_top(34), tr("The bit is in"),
               well.is_in_hard_rock() ? tr("Hard rock") : tr(name_of(matter)), tr("Hard beds slow the bit."),
               well.is_in_hard_rock() || matter == Matter::rock ? colour::accent : colour::text);
        figure(canvas, figures.cut_top(34), tr("Speed"),
               tr("{0:.1f} m/s", well.state == WellState::drilling ? speed : 0));
    }
    draw_small_cut(hud, rect, well);
}

void draw_preventer(const Hud& hud, Rect row, const Well& well) {
    if (well.preventer) {
        lead_icon(hud.canvas, row, Icon::check, colour::good);
        hud.canvas.text(row, tr("Its safety valve holds any pressure"), {Face::small});
        return;
    }
    const RigType& rig = hud.view.type_of(well);
    const Risk risk = blowout_risk(hud.view, rig, well.plot.ground.place(), well.seeking_below.value_or(0));
    command_button(hud, row.cut_right(136, 4), command::FitPreventer{well.id},
                   {.label = tr("Safety valve {0}", local_money(preventer_price(hud.view, rig))),
                    .tip = tr("With one, it never blows out."),
                    .name = "Fit preventer",
                    .primary = risk.chance > 0.25});
    hud.canvas.tip(row, present::explain_risk(risk, rig));
    hud.canvas.text(row, present::format_risk(risk), {Face::small, risk.chance > 0 ? colour::bad : colour::muted});
}

} // namespace wildcatter::ui
