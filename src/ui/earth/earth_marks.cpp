#include "present/text/tr.hpp"
#include "ui/canvas/draping.hpp"
#include "ui/earth/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/earth/earthworks.hpp"
#include "wildcatter/rules/flight/flight.hpp"

#include <fmt/format.h>

#include <array>

namespace wildcatter::ui {

namespace {

Metres radius_of(const EarthRules& rules, ChargeUse use) {
    const Metres other = use == ChargeUse::crater ? rules.digging.blast_radius : 12;
    return use == ChargeUse::snuff ? rules.helicopter.snuff_radius : other;
}

/// Where a gusher's oil is heading.
void mark_flow(const Hud& hud, const Well& well) {
    const std::vector<Place> way = way_downhill(hud.view.terrain, well.plot.ground.place());
    for (std::size_t i = 4 + hud.view.tick / 12 % 4; i + 1 < way.size(); i += 4) {
        const auto from = on_canvas(hud, way[i - 1]);
        const auto to = on_canvas(hud, (way[i] + way[i + 1]) * 0.5);
        if (from && to && glm::distance(*from, *to) > 1) {
            const glm::vec2 ahead = 6.0F * glm::normalize(*to - *from);
            const glm::vec2 aside{-ahead.y, ahead.x};
            const std::array arrow{*to - ahead + aside, *to + 0.4F * ahead, *to - ahead - aside};
            hud.canvas.line(arrow, faded(colour::chalk, 0.75F), 2);
        }
    }
}

void guide_pilot(const Hud& hud) {
    const CompanyView& view = hud.view;
    const Helicopter& helicopter = view.company.helicopter;
    if (const std::optional<Point> aim = helicopter.spare_charges() > 0 ? sight(view) : std::nullopt) {
        ring(hud, aim->place(), 6, colour::accent);
        ring(hud, aim->place(), radius_of(view.earth_rules(), hud.desk.armed), faded(colour::accent, 0.7F));
    }
    for (const Well& well : view.company.wells) {
        if (well.gusher && well.gusher->burns) {
            point_toward(hud, {helicopter.position.place(), helicopter.facing}, well.plot.ground.place(), Icon::fire,
                         tr("Fire"));
        }
    }
}

void describe_texel(const Hud& hud, Place place) {
    const Texel texel = hud.view.map().texel(hud.view.map().grid().spot_at(place));
    if (const auto point = on_canvas(hud, place)) {
        bubble(hud.canvas, *point, Icon::info, colour::water,
               tr("R damage {0}, G material {1} ({2})", texel.damage, static_cast<int>(texel.matter),
                  tr(name_of(texel.matter))),
               tr("B fluid {0}, A blocks {1}", texel.fluid, texel.blocks));
    }
}

/// Draws what a command would touch, and returns a line about it.
std::string preview(const Hud& hud, Place place, const Command& command, Rgba colour) {
    const EarthRules& rules = hud.view.earth_rules();
    if (const auto* reshape = std::get_if<command::Reshape>(&command)) {
        ring(hud, reshape->path.back(), rules.digging.radius * (reshape->work == command::Work::level ? 2 : 1), colour);
        if (reshape->path.size() >= 2) {
            drape(hud, reshape->path, colour, 6);
        }
        return plan_earthwork(hud.view, *reshape).meets_rock ? tr("Rock: this pass only cracks it") : "";
    }
    if (const auto* fly = std::get_if<command::Fly>(&command)) {
        drape(hud, fly->path, colour, 3);
        return tr("{0} of {1}", local_count(path_length(fly->path)), local_metres(rules.helicopter.radar.max_path));
    }
    if (const auto* send = std::get_if<command::SendCharge>(&command)) {
        ring(hud, place, radius_of(rules, send->use), colour);
        return tr("Uses one charge");
    }
    if (std::holds_alternative<command::BuildSump>(command)) {
        ring(hud, place, rules.blowouts.sump_reach, colour);
        return tr("{0} within reach", present::in_barrels(oil_within_reach(hud.view, place).barrels()));
    }
    ring(hud, place,
         std::holds_alternative<command::Blast>(command) ? rules.digging.blast_radius : rules.digging.radius, colour);
    return "";
}

} // namespace

void draw_earth_marks(const Hud& hud) {
    const CompanyView& view = hud.view;
    const Helicopter& helicopter = view.company.helicopter;
    if (helicopter.stick) {
        guide_pilot(hud);
        return;
    }
    for (const Well& well : view.company.wells) {
        if (well.gusher && !well.gusher->burns) {
            mark_flow(hud, well);
        }
    }
    if (helicopter.route.size() >= 2) {
        drape(hud, helicopter.route, faded(colour::radar, 0.7F), 2);
    }
    for (const Errand& errand : helicopter.errands) {
        ring(hud, errand.target, 16 + 4 * hud.canvas.pulse(), colour::accent);
    }
    if (const Tank* tank = hud.desk.selected ? find_id(view.company.tanks, *hud.desk.selected) : nullptr;
        tank != nullptr && tank->is_sump) {
        ring(hud, tank->plot.ground.place(), view.earth_rules().blowouts.sump_reach, faded(colour::water, 0.8F));
    }
    if (const std::optional<Place> pool =
            hud.desk.tools.tool() == Tool::none && view.earth.fires.empty() ? deepest_pool(view) : std::nullopt) {
        if (const auto point = on_canvas(hud, *pool, 2)) {
            bubble(hud.canvas, *point, Icon::oil, colour::accent,
                   present::in_barrels(oil_within_reach(view, *pool).barrels()));
        }
    }
    if (hud.desk.raw_map && hud.desk.cursor) {
        if (const std::optional<glm::vec3> point = hud.camera.pick(view.terrain, *hud.desk.cursor)) {
            describe_texel(hud, present::to_place(*point));
        }
    }
}

void label_earth_tool(const Hud& hud, Place place, const Command& command) {
    const auto* fly = std::get_if<command::Fly>(&command);
    if (hud.desk.raw_map || (fly != nullptr && fly->path.size() < 2)) {
        ring(hud, place, 12, colour::text);
        return;
    }
    const Quote quoted = quote(hud.view, command);
    const Rgba colour = quoted.allowed() ? colour::good : colour::bad;
    const std::string detail = preview(hud, place, command, colour);
    if (const auto point = label_point(hud, place, 30)) {
        bubble(hud.canvas, *point, quoted.allowed() ? Icon::check : Icon::ban, colour, local_money(quoted.cost),
               quoted.allowed() ? detail : tr(quoted.reason));
    }
}

} // namespace wildcatter::ui
