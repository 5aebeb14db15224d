#include "present/text/tr.hpp"
#include "ui/canvas/draping.hpp"
#include "ui/wells/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/goals/prospectus.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::ui {

namespace {

glm::vec3 point_of(const Hud& hud, const present::Aim& aim) {
    return present::to_vec(hud.view.terrain.surface(aim.place) - Point{0, aim.depth, 0});
}

/// A target underground, with a plumb line up to the land over it.
std::optional<glm::vec2> mark_target(const Hud& hud, const present::Aim& aim, Rgba colour) {
    const auto target = on_canvas(hud, point_of(hud, aim));
    if (const auto top = on_canvas(hud, aim.place); top && target) {
        hud.canvas.dashes(*top, *target, colour::muted);
        hud.canvas.disc(*target, 10, colour::panel);
        hud.canvas.icon(*target, Icon::target, colour);
    }
    return target;
}

} // namespace

void draw_slant_marks(const Hud& hud) {
    const present::Desk& desk = hud.desk;
    const RigType& rig = present::for_tier(hud.view.catalogue.rigs, desk.tools.tier());
    if (desk.tools.is_aiming()) {
        for (const present::Aim& aim : present::likely_aims(hud.view, desk.odds)) {
            if (const auto point = on_canvas(hud, point_of(hud, aim));
                point && is_within_reach(hud.view, rig, aim.place, aim.depth)) {
                hud.canvas.disc(*point, 8, colour::panel);
                hud.canvas.outline(Rect::around(*point, {11, 11}), colour::good, 5.5F, 2);
            }
        }
        if (const auto point = desk.sighted ? mark_target(hud, *desk.sighted, colour::accent) : std::nullopt) {
            const Chance chance =
                desk.odds.along(desk.sighted->place, {}, desk.sighted->below, desk.sighted->depth + 1);
            bubble(hud.canvas, *point - glm::vec2(0, 10), Icon::target, colour::accent,
                   present::format_chance({chance.of_oil, desk.sighted->depth}),
                   is_within_reach(hud.view, rig, desk.sighted->place, desk.sighted->depth)
                       ? tr("Click to aim here")
                       : tr("Out of this rig's reach"));
        }
        return;
    }
    const present::Aim& aim = *desk.tools.aim();
    ring(hud, aim.place, std::max(8.0, rig.slant * aim.depth), faded(colour::text, 0.8F));
    const auto target = mark_target(hud, aim, colour::radar);
    if (const auto top = desk.pointed ? on_canvas(hud, *desk.pointed) : std::nullopt; top && target) {
        const Quote quoted = quote(hud.view, *desk.tools.command_at(hud.view, *desk.pointed));
        hud.canvas.line(*top, *target, colour::sunken, 7);
        hud.canvas.line(*top, *target, quoted.allowed() ? colour::good : colour::bad, 4);
    }
}

void draw_slant_row(const Hud& hud, Rect row) {
    present::Desk& desk = hud.desk;
    const RigType& rig = present::for_tier(hud.view.catalogue.rigs, desk.tools.tier());
    if (desk.tools.is_aiming() && desk.camera.is_cut()) {
        hud.canvas.text(row, tr("Click the spot on the cut that the bit should reach."), {Face::small});
        return;
    }
    if (desk.tools.is_aiming()) {
        hud.canvas.text(row.cut_right(64, 4), local_metres(desk.slant_depth),
                        {Face::small, colour::text, Align::right});
        auto share = static_cast<float>(std::min(1.0, desk.slant_depth / rig.reach));
        if (slider(hud.canvas, row.cut_right(120), "Depth to aim at", share, 100).held) {
            desk.slant_depth = std::max(50.0, 10 * std::round(share * rig.reach / 10));
        }
        hud.canvas.text(row, tr("Click a ringed target, or any spot at:"), {Face::small});
        return;
    }
    const present::Aim aim = *desk.tools.aim();
    const std::optional<command::Drill> planned = plan_bore(hud.view, rig, aim.place, aim.depth);
    if (const std::optional<Command> drill =
            planned ? desk.tools.command_at(hud.view, {planned->x, planned->z}) : std::nullopt) {
        if (command_button(hud, row.cut_right(150, 4), *drill,
                           {.label = tr("From the nearest spot"), .name = "Drill from nearest", .primary = true})) {
            desk.take(Tool::none);
        }
        hud.canvas.text(row,
                        desk.camera.is_cut() ? tr("Click under where the rig should stand.")
                                             : tr("Click your own land inside the ring."),
                        {Face::small});
        return;
    }
    if (has_leases(hud.view) &&
        button(hud.canvas, row.cut_right(96, 4), {.label = tr("See parcel"), .name = "See parcel", .primary = true})) {
        desk.show_parcel(hud.view, plat_of(hud.view).parcel_at(aim.place));
    }
    hud.canvas.text(row, tr("This rig cannot reach it from your land."), {Face::small});
}

} // namespace wildcatter::ui
