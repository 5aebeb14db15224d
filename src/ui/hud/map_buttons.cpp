#include "present/text/tr.hpp"
#include "ui/canvas/draping.hpp"
#include "ui/hud/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/goals/prospectus.hpp"
#include "wildcatter/present/scene/overlays.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/shares/shares.hpp"

#include <fmt/core.h>

namespace wildcatter::ui {

namespace {

bool has_business_row(const CompanyView& view) {
    return view.rules.haulage || view.rules.contracts || has_exchange(view);
}

void draw_business_row(const Hud& hud, Rect row) {
    const CompanyView& view = hud.view;
    present::Desk& desk = hud.desk;
    const auto opener = [&](Rect rect, Sheet sheet, Button spec) {
        spec.selected = desk.sheet == sheet;
        if (button(hud.canvas, rect, spec)) {
            desk.toggle(sheet);
        }
    };
    if (has_exchange(view)) {
        opener(row.cut_right(view.rules.haulage || view.rules.contracts ? 51 : row.w, 2), Sheet::shares,
               {.label = tr("Shares"), .tip = tr("Shares and takeovers"), .name = "Shares"});
    }
    if (view.rules.contracts) {
        opener(row.cut_right(view.rules.haulage ? row.w - 28 : row.w, 2), Sheet::contracts,
               {.label = tr("Contracts"),
                .tip = tr("Supply contracts: so many barrels, by a date, at a fixed price"),
                .name = "Contracts"});
    }
    if (view.rules.haulage &&
        button(hud.canvas, row,
               {.icon = Icon::truck,
                .tip = tr("Flow: show your trucks' routes, jams, the load of pipelines and the oil that waits"),
                .name = "Flow",
                .selected = desk.shows_flow})) {
        desk.shows_flow = !desk.shows_flow;
    }
}

} // namespace

float map_buttons_height(const CompanyView& view) {
    return has_business_row(view) ? 82 : 56;
}

void draw_map_buttons(const Hud& hud, Rect rect) {
    Card card(hud.canvas, "Maps", rect, 4);
    if (has_business_row(hud.view)) {
        draw_business_row(hud, card.room.cut_top(24, 2));
    }
    const present::Desk& desk = hud.desk;
    const std::size_t count = has_leases(hud.view) ? 3 : 1;
    action_button(hud, card.room.column(0, count, 2), Action::odds,
                  {.label = tr("Odds"),
                   .icon = Icon::odds,
                   .tip = tr("The chance of oil, from all that you know"),
                   .name = "Odds",
                   .selected = desk.shows_odds});
    if (has_leases(hud.view)) {
        action_button(hud, card.room.column(1, count, 2), Action::land,
                      {.label = tr("Land"),
                       .icon = Icon::land,
                       .tip = tr("Leases and auctions"),
                       .name = "Land",
                       .selected = desk.sheet == Sheet::land});
        action_button(hud, card.room.column(2, count, 2), Action::standings,
                      {.label = tr("Rivals"),
                       .icon = Icon::rivals,
                       .tip = tr("Standings and news"),
                       .name = "Rivals",
                       .selected = desk.sheet == Sheet::standings});
    }
}

void draw_odds_legend(const Hud& hud, Rect rect) {
    Canvas& canvas = hud.canvas;
    Card card(canvas, "Odds legend", rect, 7);
    Rect scale = card.room.cut_left(150, 14);
    const Rect bar = scale.cut_top(11, 1);
    constexpr std::size_t pieces = 10;
    const auto shade = [&](std::size_t edge) {
        return Rgba(present::odds_colour(hud.look.style, static_cast<double>(edge) / pieces), 1);
    };
    for (std::size_t piece = 0; piece < pieces; ++piece) {
        canvas.shade(bar.column(piece, pieces), shade(piece), shade(piece + 1));
    }
    for (const float mark : {0.2F, 0.5F, 0.8F}) {
        canvas.line(bar.at(mark, 0), bar.at(mark, 1), colour::text);
        canvas.text(Rect::around(scale.at(mark, 0.5F), {40, scale.h}), fmt::format("{:.0f}%", 100 * mark),
                    {Face::small, colour::muted, Align::centre});
    }
    if (hud.desk.camera.is_underground()) {
        canvas.text(card.room, tr("The chance of oil at each depth, where it is over 20%"), {Face::small});
        return;
    }
    canvas.text(card.room.cut_left(92), tr("Oil down to"), {Face::small});
    std::vector<std::string> labels;
    labels.reserve(hud.view.catalogue.rigs.size());
    for (const RigType& rig : hud.view.catalogue.rigs) {
        labels.push_back(format_metres(rig.reach));
    }
    if (const auto picked = choice(canvas, card.room, labels, hud.desk.tools.rig_tier())) {
        hud.desk.tools.choose_rig(static_cast<Tier>(*picked));
    }
}

void read_out_odds(const Hud& hud) {
    if (const std::optional<glm::vec3> land =
            hud.desk.cursor ? hud.camera.pick(hud.view.terrain, *hud.desk.cursor) : std::nullopt) {
        const Metres reach = present::for_tier(hud.view.catalogue.rigs, hud.desk.tools.rig_tier()).reach;
        bubble(hud.canvas, hud.canvas.mouse(), Icon::odds, colour::accent,
               present::format_chance(hud.desk.odds.along(present::to_place(*land), {}, 0, reach)));
    }
}

} // namespace wildcatter::ui
