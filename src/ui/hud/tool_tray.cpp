#include "present/text/tr.hpp"
#include "ui/earth/panels.hpp"
#include "ui/hud/panels.hpp"
#include "ui/wells/panels.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/geology/hard_rock.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

template <class Type>
const std::string& picture_of(const Type& type) {
    if constexpr (requires { type.kind(); }) {
        return type.kind();
    } else {
        return type.id;
    }
}

/// Two short lines about a piece of equipment.
using Gist = std::array<std::string, 2>;

Gist gist(const RigType& rig) {
    return {tr("To {0}", local_metres(rig.reach)), format_rate(rig.max_debit)};
}

Gist gist(const RadarType& radar) {
    return {tr("Sees to {0}", local_metres(radar.reach)), tr("{0} long", local_metres(radar.max_path))};
}

Gist gist(const ProbeType& probe) {
    return {tr("Down to {0}", local_metres(probe.reach)), tr("Tests one spot")};
}

Gist gist(const TankType& tank) {
    return {tr("Holds"), present::in_barrels(tank.capacity)};
}

/// More cards than this would cut their text short, so they take two rows.
constexpr std::size_t most_in_a_row = 4;
constexpr float card_height = 88;
constexpr float card_gap = 4;

std::size_t count_tiers(const Catalogue& catalogue, Tool tool) {
    switch (tool) {
    case Tool::rig: return catalogue.rigs.size();
    case Tool::probe: return catalogue.probes.size();
    case Tool::radar: return catalogue.radars.size();
    case Tool::tank: return catalogue.tanks.size();
    default: return 0;
    }
}

template <class Type>
void draw_tiers(const Hud& hud, Rect room, const std::vector<Type>& types) {
    const std::size_t columns = types.size() > most_in_a_row ? (types.size() + 1) / 2 : types.size();
    Rect row;
    for (Tier tier = 0; tier < types.size(); ++tier) {
        const Type& type = types[tier];
        if (tier % columns == 0) {
            row = room.cut_top(card_height, card_gap);
        }
        Rect card = row.column(tier % columns, columns, card_gap);
        const bool selected = hud.desk.tools.tier() == tier;
        Rgba ink;
        if (button_face(hud.canvas, card, {.tip = tr(type.blurb), .name = type.name, .selected = selected}, ink)) {
            hud.desk.tools.choose_tier(tier);
        }
        const Money cost = Money::from(type.cost);
        const Rgba price_ink = cost <= hud.view.company.cash ? colour::accent : colour::bad;
        card = card.inset(6, 5);
        if (columns == 1) {
            Rect about = card.cut_right(card.w - 190).inset(10, 20);
            hud.canvas.paragraph(about, tr(type.blurb), {Face::body, ink});
        }
        hud.canvas.text(card.cut_top(20), tr(type.name),
                        {fitting_face(hud.canvas, tr(type.name), card.w, {Face::strong, Face::small}), ink});
        const Gist lines = gist(type);
        const float words = std::max(hud.canvas.width(lines[0], Face::small), hud.canvas.width(lines[1], Face::small));
        draw_still_life(hud, card.cut_left(std::clamp(card.w - words - 5, 1.0F, std::min(0.42F * card.w, 76.0F)), 4),
                        picture_of(type));
        card.cut_top(3);
        for (const std::string& line : lines) {
            hud.canvas.text(card.cut_top(16), line, {Face::small, selected ? ink : colour::muted});
        }
        hud.canvas.text(card.cut_top(19), local_money(cost), {Face::strong, selected ? ink : price_ink});
    }
}

void draw_road_modes(const Hud& hud, Rect room) {
    draw_modes(hud, room,
               std::array<Mode, 3>{{{"Routed", tr("Cheapest way"), tr("Between your points")},
                                    {"Drawn", tr("Your own line"), tr("Hills and water cost more")},
                                    {"Remove", tr("Remove"), tr("A road or a pipeline")}}});
}

/// The spot is already chosen, so a button can finish the job.
void draw_aim_row(const Hud& hud, Rect row, const present::Aim& aim) {
    const bool is_rig = hud.desk.tools.tool() == Tool::rig;
    const std::optional<Command> command = hud.desk.tools.command_at(hud.view, aim.place);
    const Rect build = row.cut_right(104, 4);
    const Rect swap = row.cut_right(110, 8);
    hud.canvas.text(row, tr("Aimed at a spot {0} down", local_metres(aim.depth)), {Face::small});
    if (command && command_button(hud, build, *command,
                                  {.label = is_rig ? tr("Drill here") : tr("Probe here"),
                                   .name = is_rig ? "Drill here" : "Probe here",
                                   .primary = true})) {
        hud.desk.take(Tool::none);
    } else if (hud.view.offers(Toolkit::probe) && button(hud.canvas, swap,
                                                         {.label = is_rig ? tr("Probe first") : tr("Use a rig"),
                                                          .tip = tr("A probe costs far less than a dry hole."),
                                                          .name = is_rig ? "Probe first" : "Use a rig"})) {
        hud.desk.aim(hud.view, is_rig ? Tool::probe : Tool::rig, aim);
    }
}

void draw_line_row(const Hud& hud, Rect row) {
    const std::vector<Place>& path = hud.desk.tools.path();
    if (path.size() >= 2 && button(hud.canvas, row.cut_right(80, 8),
                                   {.label = hud.desk.tools.tool() == Tool::radar ? tr("Scan") : tr("Build"),
                                    .name = hud.desk.tools.tool() == Tool::radar ? "Scan" : "Build",
                                    .primary = true})) {
        hud.desk.use_tool(hud.view, path.back());
    } else {
        hud.canvas.text(row,
                        path.empty() ? tr("Drag a line across the land, or click its corners.")
                                     : tr("Click more corners, or the last one again to finish."),
                        {Face::small});
    }
}

void draw_bit_option(const Hud& hud, Rect rect) {
    present::Tools& tools = hud.desk.tools;
    const Money price = bit_price(hud.view, present::for_tier(hud.view.catalogue.rigs, tools.tier()));
    if (button(hud.canvas, rect,
               {.label = tr("Diamond bit"),
                .icon = tools.wants_bit ? Icon::check : Icon::plus,
                .tip = tr("A diamond bit, {0}. Hard rock hardly slows it, and never wears it.", local_money(price)),
                .name = "With bit",
                .selected = tools.wants_bit})) {
        tools.wants_bit = !tools.wants_bit;
    }
}

bool has_rig_options(const CompanyView& view) {
    return view.catalogue.rigs.back().slant > 0 || view.rules.hard_rock || view.rules.earth;
}

void draw_rig_options(const Hud& hud, Rect row) {
    const bool slants = hud.desk.tools.slants();
    const bool may_slant = hud.view.catalogue.rigs.back().slant > 0;
    if (may_slant && button(hud.canvas, row.cut_right(72, 4),
                            {.label = tr("At a slant"),
                             .tip = tr("Reach under a neighbour, a lake or the town, at extra cost."),
                             .name = "Slant",
                             .selected = slants})) {
        hud.desk.slant(hud.view, !slants);
    }
    if (hud.view.rules.hard_rock) {
        draw_bit_option(hud, row.cut_right(106, 4));
    }
    if (hud.view.rules.earth) {
        draw_preventer_row(hud, row);
    } else {
        const char* reach = present::for_tier(hud.view.catalogue.rigs, hud.desk.tools.tier()).slant > 0
                                ? tr("This rig can drill at a slant.")
                                : tr("This rig drills only straight down.");
        hud.canvas.text(row.inset(4, 0), reach, {Face::small, colour::muted});
    }
}

void draw_usual_row(const Hud& hud, Rect row) {
    if (hud.desk.tools.slants()) {
        draw_slant_row(hud, row);
    } else if (const std::optional<present::Aim> aim = hud.desk.tools.aim()) {
        draw_aim_row(hud, row, *aim);
    } else if (hud.desk.tools.draws_line()) {
        draw_line_row(hud, row);
    } else {
        if (hud.desk.tools.can_repeat()) {
            toggle(hud.canvas, row.cut_right(140, 4), tr_later("Build several"), hud.desk.tools.repeats);
        }
        if (hud.desk.tools.tool() == Tool::rig && hud.view.offers(Toolkit::road) && !hud.instruction) {
            const Rect option = row.cut_right(140, 4);
            hud.canvas.tip(option, tr("Every well is connected as soon as it strikes oil, if you have the cash."));
            toggle(hud.canvas, option, tr_later("With a road"), hud.desk.tools.lays_roads);
        }
        const char* how =
            hud.desk.tools.removes() ? tr("Click on a road or a pipeline.") : tr("Click on the land to build.");
        hud.canvas.text(row, hud.canvas.width(how, Face::small) <= row.w ? how : "", {Face::small});
    }
}

} // namespace

void draw_modes(const Hud& hud, Rect room, std::span<const Mode> modes) {
    for (Tier tier = 0; tier < modes.size(); ++tier) {
        const Mode& mode = modes[tier];
        Rect card = room.column(tier, modes.size(), 4);
        const bool selected = hud.desk.tools.tier() == tier;
        Rgba ink;
        if (button_face(hud.canvas, card, {.tip = mode.help, .name = mode.name, .selected = selected}, ink)) {
            hud.desk.tools.choose_tier(tier);
        }
        card = card.inset(2, 4);
        hud.canvas.text(card.cut_bottom(17), mode.gist, {Face::small, selected ? ink : colour::muted, Align::centre});
        hud.canvas.text(card.cut_bottom(18), mode.title, {Face::strong, ink, Align::centre});
        draw_still_life(hud, Rect::around(card.centre(), {70, card.h}), mode.name);
    }
}

float tool_tray_height(const CompanyView& view, Tool tool) {
    const float second_row = count_tiers(view.catalogue, tool) > most_in_a_row ? card_gap + card_height : 0;
    return card_height + (tool == Tool::rig && has_rig_options(view) ? 81.0F : 51.0F) + second_row;
}

void draw_tool_tray(const Hud& hud, Rect rect) {
    Card card(hud.canvas, "Tray", rect, 8);
    const Catalogue& catalogue = hud.view.catalogue;
    const Tool tool = hud.desk.tools.tool();
    Rect row = card.room.cut_bottom(28, 7);
    const bool cancelled =
        button(hud.canvas, row.cut_right(70, 4),
               {.label = tr("Cancel"), .tip = tr("Put the tool down  [Esc or right click]"), .name = "Cancel"});
    row.cut_left(4);
    if (tool == Tool::rig && has_rig_options(hud.view)) {
        draw_rig_options(hud, card.room.cut_bottom(26, 4));
    }
    switch (tool) {
    case Tool::dig: draw_dig_tray(hud, card.room, row); break;
    case Tool::helicopter: draw_helicopter_tray(hud, card.room, row); break;
    case Tool::rig: draw_tiers(hud, card.room, catalogue.rigs); break;
    case Tool::probe: draw_tiers(hud, card.room, catalogue.probes); break;
    case Tool::radar: draw_tiers(hud, card.room, catalogue.radars); break;
    case Tool::road: draw_road_modes(hud, card.room); break;
    default: draw_tiers(hud, card.room, catalogue.tanks); break;
    }

    if (tool < Tool::dig) {
        draw_usual_row(hud, row);
    }
    if (cancelled) {
        hud.desk.take(Tool::none);
    }
}

} // namespace wildcatter::ui
