#include "present/text/tr.hpp"
#include "ui/canvas/draping.hpp"
#include "ui/cutaway/panels.hpp"
#include "ui/earth/panels.hpp"
#include "ui/haulage/panels.hpp"
#include "ui/hud/panels.hpp"
#include "ui/together/panels.hpp"
#include "ui/wells/panels.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"
#include "wildcatter/present/geology/underground.hpp"
#include "wildcatter/present/market/payback.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

void label_site(const Hud& hud, const Well& well) {
    const bool hovered = well.id == hud.desk.hovered;
    const present::Diagnosis diagnosis = present::describe_state(hud.view, well);
    const auto top = on_canvas(hud, well.plot.ground.place(), present::site_height(hud.look, well) + 4);
    const Icon usual = well.state == WellState::storage_full ? Icon::tank : icon_of(diagnosis.tone);
    const Icon icon = diagnosis.is_haulage ? Icon::truck : usual;
    if (top && hovered) {
        bubble(hud.canvas, *top, icon, colour_of(diagnosis.tone), present::site_name(hud.view, well.id),
               diagnosis.title);
    } else if (top && diagnosis.needs_attention && !well.gusher) {
        bubble(hud.canvas, *top - glm::vec2(0, 3 * hud.canvas.pulse()), icon, colour_of(diagnosis.tone), "");
    }
}

template <class Site>
void label_site(const Hud& hud, const Site& site) {
    if (const auto top = on_canvas(hud, site.plot.ground.place(), 30); top && site.id == hud.desk.hovered) {
        bubble(hud.canvas, *top, std::is_same_v<Site, Probe> ? Icon::probe : Icon::tank, colour::text,
               present::site_name(hud.view, site.id));
    }
}

void mark_sites(const Hud& hud) {
    for_each_site(hud.view.company, [&]<class Site>(const Site& site) {
        const bool hovered = site.id == hud.desk.hovered;
        const bool is_ticked = hud.desk.sheet == Sheet::wells && hud.memory.well_list.ticked.contains(site.id);
        if (hovered || is_ticked || site.id == hud.desk.selected) {
            ring(hud, site.plot.ground.place(), std::is_same_v<Site, Probe> ? 16 : 34,
                 hovered ? colour::text : colour::accent);
        }
        label_site(hud, site);
    });
    hud.view.rivals.for_each_well([&](CompanyId owner, const Well& well) {
        const bool hovered = well.id == hud.desk.hovered;
        if (hovered || well.id == hud.desk.selected) {
            ring(hud, well.plot.ground.place(), 34, paint_of(hud, owner));
        }
        if (const auto top = hovered
                                 ? on_canvas(hud, well.plot.ground.place(), present::site_height(hud.look, well) + 4)
                                 : std::nullopt) {
            bubble(hud.canvas, *top, Icon::rivals, colour::muted, present::site_name(hud.view, well.id),
                   hud.view.rivals.name(owner));
        }
        // While a rig is being sited or the land is in question, it matters whose they are.
        const bool is_asked = hovered || hud.desk.tools.tool() == Tool::rig || hud.desk.sheet == Sheet::land ||
                              hud.desk.sheet == Sheet::standings;
        if (const auto foot = is_asked ? on_canvas(hud, well.plot.ground.place()) : std::nullopt;
            foot && hud.canvas.is_clear(*foot)) {
            draw_emblem(hud, *foot + glm::vec2(0, 8), 6, owner);
        }
    });
}

void name_camps(const Hud& hud) {
    if (!hud.desk.cursor || hud.desk.hovered || hud.desk.tools.tool() != Tool::none) {
        return;
    }
    for (CompanyId company = 0; company < hud.view.rivals.count(); ++company) {
        const Place camp = hud.view.terrain.camps[company];
        const auto middle = on_canvas(hud, camp, 12);
        const auto top = on_canvas(hud, camp, 45);
        if (middle && top &&
            glm::distance(*middle, hud.canvas.mouse()) < std::max(18.0F, 1.3F * (middle->y - top->y))) {
            bubble(hud.canvas, *top, Icon::flag, colour::muted,
                   company == hud.view.self ? tr("Your camp") : tr("The camp of {0}", hud.view.rivals.name(company)),
                   tr("The crew lives here."));
        }
    }
}

void mark_seeps(const Hud& hud) {
    const bool is_wanted =
        hud.desk.tools.tool() == Tool::rig || hud.view.company.wells.empty() || hud.hint.control == "Rig";
    if (!is_wanted || hud.desk.sheet == Sheet::scans) {
        return;
    }
    for (const Place seep : hud.view.seeps) {
        const auto point = on_canvas(hud, seep, 8);
        // The rig's own label stands by the pointer.
        const bool is_crowded =
            point && hud.desk.pointed && Rect::around(*point, {340, 170}).contains(hud.canvas.mouse());
        if (point && !is_crowded && may_drill(hud.view, seep) && !hud.desk.tools.slants() &&
            present::is_untapped(hud.view, seep) && hud.desk.pointed != seep) {
            bubble(hud.canvas, *point - glm::vec2(0, 6 + 4 * hud.canvas.pulse()), Icon::oil, colour::accent,
                   tr("Seep"));
        }
    }
}

/// The ground that the sites near the pointer keep clear.
void mark_spacing(const Hud& hud) {
    const Tool tool = hud.desk.tools.tool();
    const Metres spacing = hud.view.rules.company.site_spacing;
    if (hud.desk.pointed && !hud.desk.camera.is_cut() &&
        (tool == Tool::rig || tool == Tool::tank || tool == Tool::probe)) {
        hud.view.rivals.for_each_structure([&](Place site, bool) {
            if (const Metres gap = distance(site, *hud.desk.pointed); gap < 2.2 * spacing) {
                ring(hud, site, spacing, gap < spacing ? colour::bad : faded(colour::text, 0.55F));
            }
        });
    }
}

void mark_parcel(const Hud& hud, ParcelId parcel) {
    const Plat plat = plat_of(hud.view);
    std::vector<Place> border;
    for (const Place corner : {Place{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}) {
        border.push_back(plat.centre(parcel) + corner * (plat.size / 2));
    }
    drape(hud, border, colour::text, 3);
}

void mark_scan(const Hud& hud, const Scan& scan) {
    mark_line(hud, scan.path, colour::radar);
    if (const std::optional<Point>& mark = hud.memory.scan_mark) {
        ring(hud, mark->place(), 26, colour::text);
        const auto top = on_canvas(hud, mark->place());
        const auto bottom = on_canvas(hud, present::to_vec(*mark));
        if (top && bottom && hud.desk.camera.is_underground()) {
            hud.canvas.dashes(*top, *bottom, colour::text);
        }
        if (top) {
            bubble(hud.canvas, *top, Icon::pin, colour::accent, "");
        }
    }
}

std::pair<Icon, Rgba> verdict_on(const present::Outlook& outlook, bool is_risky) {
    if (is_risky) {
        // Red is for what cannot be built.
        return {Icon::warning, colour::accent};
    }
    return outlook.is_promising ? std::pair(Icon::check, colour::good) : std::pair(Icon::help, colour::accent);
}

/// The cost, or the reason for refusal, over the ghost or the end of the radar's line.
void label_tool(const Hud& hud, Place place, const Command& command) {
    const present::Tools& tools = hud.desk.tools;
    const Quote quoted = quote(hud.view, command);
    const present::Outlook outlook = tools.outlook(hud.view, hud.desk.odds, place);
    std::string detail = quoted.allowed() ? outlook.text : tr(quoted.reason);
    detail = detail.empty() ? present::payback_note(hud.view, command, quoted.cost) : detail;
    bool refused = !quoted.allowed();
    std::string title = local_money(quoted.cost);
    bool is_risky = false;
    if (tools.tool() == Tool::rig && hud.view.rules.earth) {
        const Risk risk = tools.risk(hud.view, place);
        is_risky = !tools.wants_preventer && risk.chance > 0.1;
        title = tools.wants_preventer ? tr("{0} with safety valve", title) : title + ". " + present::format_risk(risk);
    }
    float height = tools.tool() == Tool::rig ? 75 : 36;
    if (const auto* survey = std::get_if<command::Survey>(&command)) {
        const RadarType& radar = present::for_tier(hud.view.catalogue.radars, tools.tier());
        if (quoted.allowed() || survey->path.size() < 2) {
            detail = tr("{0} of {1}", local_count(path_length(survey->path)), local_metres(radar.max_path));
            refused = false;
        }
        place = survey->path.back();
        height = 16;
        if (survey->path.size() >= 2) {
            mark_line(hud, survey->path, refused ? colour::bad : colour::radar);
        }
    }
    const auto point = label_point(hud, place, height);
    if (point && refused) {
        bubble(hud.canvas, *point, Icon::ban, colour::bad, local_money(quoted.cost), detail);
    } else if (point) {
        const auto [icon, ink] = verdict_on(outlook, is_risky);
        bubble(hud.canvas, *point, icon, ink, title, detail);
        if (!outlook.warning.empty()) {
            bubble(hud.canvas, *point + glm::vec2(0, 30), Icon::warning, colour::accent, outlook.warning);
        }
    }
}

/// A plumb line at the side of the view, marked with how deep each rig can drill.
void draw_depth_scale(const Hud& hud) {
    const present::Orbit& orbit = hud.camera.orbit();
    glm::vec3 top = orbit.focus - hud.camera.right() * 0.2F * orbit.distance;
    top.y = present::top_at(hud.view.terrain, present::to_place(orbit.focus)).y;
    // Beside the deepest well, unless a target is being chosen.
    const std::vector<Well>& wells = hud.view.company.wells;
    if (const auto deepest = std::ranges::max_element(wells, {}, &Well::depth);
        deepest != wells.end() && !hud.desk.tools.slants()) {
        top = present::top_at(hud.view.terrain, deepest->plot.ground.place()) - hud.camera.right() * 60.0F;
    }
    std::optional<glm::vec2> above = on_canvas(hud, top);
    for (const RigType& rig : hud.view.catalogue.rigs) {
        const auto point = on_canvas(hud, top - glm::vec3(0, rig.reach, 0));
        if (point && above && point->y - above->y > 32 && hud.canvas.is_clear(*point + glm::vec2(0, 22))) {
            hud.canvas.dashes(*above, *point, colour::muted);
            hud.canvas.line(*point - glm::vec2(6, 0), *point + glm::vec2(6, 0), colour::accent, 2);
            const std::string limit = tr("{0} stops here", tr(rig.name));
            const float width = hud.canvas.width(limit, Face::small) + 4;
            Rect label{point->x - 16 - width, point->y - 16, width, 32};
            label.x =
                hud.canvas.is_clear(label.at(0, 0)) && hud.canvas.is_clear(label.at(0, 1)) ? label.x : point->x + 16;
            hud.canvas.fill(label.inset(-5, -3), faded(colour::sunken, 0.8F), 5);
            hud.canvas.text(label.cut_top(16), local_metres(rig.reach), {Face::small, colour::text, Align::right});
            hud.canvas.text(label, limit, {Face::small, colour::muted, Align::right});
            above = point;
        }
    }
}

} // namespace

void uncover_seeps(const Hud& hud, Rect tray) {
    const present::Tools& tools = hud.desk.tools;
    if (tools.tool() != Tool::rig || std::exchange(hud.memory.has_shown_seeps, true) || tools.aim() ||
        hud.desk.camera.is_underground() || hud.desk.camera.is_cut()) {
        return;
    }
    // Room for the seep itself, and for the tutorial's arrow under it.
    const float margin = hud.instruction ? 54 : 26;
    const Rect hidden = tray.inset(-10, -margin);
    const glm::vec3 focus = hud.camera.orbit().focus;
    glm::vec3 shift(0);
    for (const Place seep : hud.view.seeps) {
        if (const auto point = on_canvas(hud, seep);
            point && hidden.contains(*point) && may_drill(hud.view, seep) && present::is_untapped(hud.view, seep)) {
            const glm::vec3 ground = present::top_at(hud.view.terrain, seep);
            const glm::vec3 needed =
                ground - hud.camera.pick_level(ground.y, glm::vec2(point->x, hidden.y - 8) * hud.canvas.scale());
            shift = glm::length(needed) > glm::length(shift) ? needed : shift;
        }
    }
    if (shift != glm::vec3(0)) {
        hud.desk.camera.glide_to(focus + shift);
    }
}

void draw_world_marks(const Hud& hud) {
    const Canvas::Over land(hud.canvas, Backing::ink);
    const present::Desk& desk = hud.desk;
    if (desk.camera.is_underground()) {
        draw_depth_scale(hud);
    }
    if (desk.tools.tool() == Tool::radar) {
        for (const Scan& scan : hud.view.company.scans) {
            drape(hud, scan.path, faded(colour::radar, 0.9F), 2);
        }
    }
    if (hud.view.rules.earth) {
        draw_earth_marks(hud);
    }
    if (hud.view.rules.haulage) {
        draw_haulage_marks(hud);
    }
    if (hud.instruction) {
        mark_instruction(hud, *hud.instruction);
    }
    draw_pending_marks(hud);
    mark_sites(hud);
    name_camps(hud);
    mark_seeps(hud);
    mark_spacing(hud);
    if (const Scan* scan = desk.scan_on_show(hud.view); scan != nullptr && desk.sheet == Sheet::scans) {
        mark_scan(hud, *scan);
    }
    if (desk.sheet == Sheet::land) {
        mark_parcel(hud, desk.parcel);
    }
    if (desk.shows_odds && desk.tools.tool() == Tool::none && !desk.hovered && !desk.camera.is_underground()) {
        read_out_odds(hud);
    }
    if (desk.cut_line && !desk.cut_line->empty()) {
        drape(hud, *desk.cut_line, colour::accent, 3);
    }
    if (desk.section && desk.camera.is_cut()) {
        mark_face(hud);
    } else if (desk.tools.slants()) {
        draw_slant_marks(hud);
    } else if (const std::optional<present::Aim>& aim = desk.tools.aim()) {
        ring(hud, aim->place, 30 + 5 * hud.canvas.pulse(), colour::radar);
    }
    const std::vector<Place>& path = desk.tools.path();
    const std::optional<Place> place = desk.pointed || path.empty() ? desk.pointed : path.back();
    if (const std::optional<Command> command = place ? desk.tools.command_at(hud.view, *place) : std::nullopt) {
        const auto label = desk.tools.tool() == Tool::road ? label_road_tool : label_tool;
        (desk.tools.tool() >= Tool::dig ? label_earth_tool : label)(hud, *place, *command);
    }
}

} // namespace wildcatter::ui
