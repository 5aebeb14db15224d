#include "present/text/tr.hpp"
#include "ui/canvas/draping.hpp"
#include "ui/hud/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/goals/prospectus.hpp"
#include "wildcatter/present/scene/overlays.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/shares/shares.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

constexpr float map_button_height = 26;

struct MapButton {
    Button button;
    /// What it does: a key's action, or else it opens a sheet, or else it shows the routes.
    std::optional<Action> action;
    Sheet sheet = Sheet::none;
};

/// From the bottom up, so that a new one moves no other.
std::vector<MapButton> map_buttons(const Hud& hud) {
    const CompanyView& view = hud.view;
    std::vector<MapButton> buttons;
    const auto add = [&](bool is_offered, MapButton one) {
        one.button.selected = one.button.selected || (one.sheet != Sheet::none && hud.desk.sheet == one.sheet);
        if (is_offered && (one.button.selected || is_unveiled(hud, one.button.name))) {
            buttons.push_back(std::move(one));
        }
    };
    add(hud.party != nullptr,
        {{tr("Chat"), Icon::none, tr("Who is playing, and what they say"), "Chat"}, {}, Sheet::players});
    add(has_leases(view), {{tr("Land"), Icon::none, tr("Leases and auctions"), "Land"}, Action::land, Sheet::land});
    add(has_leases(view),
        {{tr("Rivals"), Icon::none, tr("Standings and news"), "Rivals"}, Action::standings, Sheet::standings});
    add(true, {{.label = tr("Odds"),
                .tip = tr("The chance of oil, from all that you know"),
                .name = "Odds",
                .selected = hud.desk.shows_odds},
               Action::odds});
    add(view.rules.contracts.has_value(),
        {{tr("Contracts"), Icon::none, tr("Supply contracts: so many barrels, by a date, at a fixed price"),
          "Contracts"},
         {},
         Sheet::contracts});
    add(view.rules.haulage.has_value(),
        {{.label = tr("Routes"),
          .tip = tr(
              "Once a well has a road: show your trucks' routes, jams, the load of pipelines and the oil that waits"),
          .name = "Flow",
          .selected = hud.desk.shows_flow}});
    add(has_exchange(view), {{tr("Shares"), Icon::none, tr("Shares and takeovers"), "Shares"}, {}, Sheet::shares});
    return buttons;
}

} // namespace

float map_buttons_height(const Hud& hud) {
    const std::size_t rows = (map_buttons(hud).size() + 1) / 2;
    return rows == 0 ? 0 : 6 + map_button_height * static_cast<float>(rows);
}

void draw_map_buttons(const Hud& hud, Rect rect) {
    const std::vector<MapButton> buttons = map_buttons(hud);
    if (buttons.empty()) {
        return;
    }
    Card card(hud.canvas, "Maps", rect, 4);
    Rect row;
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        const MapButton& one = buttons[index];
        row = index % 2 == 0 ? card.room.cut_bottom(map_button_height - 2, 2) : row;
        const Rect place = index % 2 == 0 && index + 1 == buttons.size() ? row : row.column(index % 2, 2, 2);
        if (one.action) {
            action_button(hud, place, *one.action, one.button);
        } else if (button(hud.canvas, place, one.button)) {
            hud.desk.shows_flow = hud.desk.shows_flow != (one.sheet == Sheet::none);
            const auto is_on_its_way = [&](const Vehicle& truck) {
                return truck.is_truck_of(hud.view.self) && truck.stop;
            };
            if (one.sheet == Sheet::none && hud.desk.shows_flow &&
                std::ranges::none_of(hud.view.transport.vehicles, is_on_its_way)) {
                hud.desk.alerts.say(tr("No truck of yours is on the road. Their routes show here when they are."),
                                    present::Tone::plain);
            }
            if (one.sheet != Sheet::none) {
                hud.desk.toggle(one.sheet);
            }
        }
        mark_if_new(hud, place, one.button.name);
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
        canvas.line(bar.at(mark, 0), bar.at(mark, 1), colour::chalk);
        canvas.text(Rect::around(scale.at(mark, 0.5F), {40, scale.h}), fmt::format("{:.0f}%", 100 * mark),
                    {Face::small, colour::muted, Align::centre});
    }
    if (hud.desk.camera.is_underground()) {
        canvas.text(card.room, tr("The chance of oil at each depth, where it is over 20%"), {Face::small});
        return;
    }
    if (const std::vector<RigType>& rigs = hud.view.catalogue.rigs; rigs.size() == 1) {
        canvas.text(card.room,
                    tr("The chance of oil that your rigs can reach, down to {0}", local_metres(rigs.front().reach)),
                    {Face::small});
        return;
    }
    canvas.text(card.room.cut_left(92), tr("Oil down to"), {Face::small});
    std::vector<std::string> ids;
    std::vector<std::string> labels;
    ids.reserve(hud.view.catalogue.rigs.size());
    labels.reserve(hud.view.catalogue.rigs.size());
    for (const RigType& rig : hud.view.catalogue.rigs) {
        ids.push_back(format_metres(rig.reach));
        labels.push_back(local_metres(rig.reach));
    }
    if (const auto picked = choice(canvas, card.room, ids, hud.desk.odds_tier(), labels)) {
        hud.desk.odds_rig = static_cast<Tier>(*picked);
        if (hud.desk.tools.tool() == Tool::rig) {
            hud.desk.tools.choose_rig(*hud.desk.odds_rig);
        }
    }
}

void read_out_odds(const Hud& hud) {
    if (const std::optional<glm::vec3> land =
            hud.desk.cursor ? hud.camera.pick(hud.view.terrain, *hud.desk.cursor) : std::nullopt) {
        const Metres reach = present::for_tier(hud.view.catalogue.rigs, hud.desk.odds_tier()).reach;
        bubble(hud.canvas, hud.canvas.mouse(), Icon::odds, colour::accent,
               present::format_chance(hud.desk.odds.along(present::to_place(*land), {}, 0, reach)));
    }
}

} // namespace wildcatter::ui
