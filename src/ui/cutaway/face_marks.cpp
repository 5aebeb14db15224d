#include "ui/canvas/draping.hpp"
#include "ui/cutaway/panels.hpp"
#include "wildcatter/present/goals/prospectus.hpp"

namespace wildcatter::ui {

namespace {

void draw_face_scale(const Hud& hud, const present::CutFace& face) {
    Canvas& canvas = hud.canvas;
    const glm::vec2 pixel = glm::vec2(178, 0.6F * canvas.screen().h) * canvas.scale();
    const float across = std::max(face.left + 4 * face.pixel, hud.camera.pick_face(pixel).value_or(glm::vec2(0)).x);
    float free_from = on_face(hud, face.at(across, 0)).y + 24;
    for (const Metres depth : {50, 100, 200, 400, 1000, 2000, 3000}) {
        const glm::vec2 point = on_face(hud, face.at(across, depth));
        if (depth < face.cut.range && across < face.right && point.y > free_from && canvas.is_clear(point)) {
            const std::string text = local_metres(depth);
            const Rect tag{point.x + 8, point.y - 8, canvas.width(text, Face::small) + 8, 16};
            canvas.line(point, point + glm::vec2(8, 0), colour::sunken, 2);
            canvas.fill(tag, faded(colour::sunken, 0.7F), 3);
            canvas.text(tag, text, {Face::small, colour::text, Align::centre});
            free_from = point.y + 30;
        }
    }
}

void draw_rig_reach(const Hud& hud, const present::CutFace& face) {
    const RigType& rig = present::for_tier(hud.view.catalogue.rigs, hud.desk.tools.tier());
    constexpr int pieces = 90;
    const auto point = [&](float piece) {
        return on_face(hud, face.at(glm::mix(face.left, face.right, piece / pieces), rig.reach));
    };
    for (int piece = 0; piece < pieces && rig.reach < face.cut.range; ++piece) {
        hud.canvas.line(point(static_cast<float>(piece)), point(static_cast<float>(piece) + 0.55F), colour::text, 1.5F);
    }
}

glm::vec2 mark_spot(const Hud& hud, const present::Aim& aim, Rgba ink) {
    const glm::vec2 point = on_face(hud, hud.desk.section->spot_of(aim.place, aim.depth));
    hud.canvas.disc(point, 10, colour::panel);
    hud.canvas.icon(point, Icon::target, ink);
    return point;
}

void mark_sighted(const Hud& hud, const present::Aim& aim) {
    const present::Section& section = *hud.desk.section;
    const glm::vec2 spot = section.spot_of(aim.place, aim.depth);
    hud.canvas.dashes(on_face(hud, {spot.x, section.face.top(spot.x)}), on_face(hud, spot), colour::text);
    const double chance = hud.desk.odds.along(aim.place, {}, aim.below, 2 * aim.depth - aim.below + 1).of_oil;
    bubble(hud.canvas, mark_spot(hud, aim, colour::accent) - glm::vec2(0, 10), Icon::target, colour::accent,
           present::format_chance({chance, aim.depth}),
           hud.desk.tools.tool() == Tool::probe ? tr("Click to aim a probe here") : tr("Click to aim a rig here"));
}

/// The bore as it would be drilled.
void mark_aim(const Hud& hud, const present::Aim& aim) {
    const present::Desk& desk = hud.desk;
    const present::Section& section = *desk.section;
    const Place site = desk.pointed.value_or(aim.place);
    const std::optional<Command> command = desk.tools.command_at(hud.view, site);
    const auto across = static_cast<float>(section.face.cut.across(site));
    const glm::vec2 top = on_face(hud, {across, section.face.top(across)});
    const glm::vec2 foot = on_face(hud, section.spot_of(desk.tools.slants() ? aim.place : site, aim.depth));
    hud.canvas.line(top, foot, colour::sunken, 7);
    hud.canvas.line(top, foot, command && quote(hud.view, *command).allowed() ? colour::good : colour::bad, 4);
    mark_spot(hud, aim, colour::radar);
}

void offer_deeper(const Hud& hud, const present::Bore& bore, const Well& well) {
    const present::Section& section = *hud.desk.section;
    const command::Deepen deepen{well.id};
    const Quote quoted = hud.desk.ask(hud.view, deepen);
    const float floor = bore.pocket ? section.pockets[*bore.pocket].span_at(bore.foot.x).x : bore.foot.y;
    const glm::vec2 point = on_face(hud, {bore.foot.x, floor}) + glm::vec2(0, 18);
    const Rect screen = hud.canvas.screen();
    // Clear of the panels on either side, and of the two bars below.
    if (!quoted.is_possible() || !Rect{330, 100, screen.w - 700, screen.h - 232}.contains(point)) {
        return;
    }
    const std::string label = with_price(tr("Deeper"), quoted.cost);
    const Rect rect = Rect::around(point, {hud.canvas.width(label, Face::small) + 38, 24});
    const Canvas::Panel panel(hud.canvas, "Face", rect);
    const Canvas::Over paper(hud.canvas, Backing::paper);
    command_button(hud, rect, deepen,
                   {.label = label,
                    .icon = Icon::down,
                    .tip = tr("Drill on to the next field. If there is none, the well keeps this one."),
                    .name = "Deeper on the face"});
}

} // namespace

glm::vec2 on_face(const Hud& hud, glm::vec2 spot) {
    return hud.camera.project(hud.desk.section->face.cut.point_at(spot)).value_or(glm::vec2(-1e4F)) /
           hud.canvas.scale();
}

void mark_face(const Hud& hud) {
    const present::Desk& desk = hud.desk;
    const present::Section& section = *desk.section;
    draw_face_scale(hud, section.face);
    if (desk.tools.tool() == Tool::rig) {
        draw_rig_reach(hud, section.face);
    }
    label_face(hud);
    for (const std::optional<SiteId>& site : {desk.selected, desk.hovered}) {
        if (const present::Bore* bore = section.bore_of(site)) {
            const Rect ring = Rect::around(on_face(hud, bore->top), {22, 22});
            hud.canvas.outline(ring, colour::text, 11, 2);
            hud.canvas.tip(ring, site == desk.selected ? tr("The ring marks the one whose panel is open.") : "");
        }
    }
    if (const std::optional<present::Aim>& aim = desk.tools.aim()) {
        mark_aim(hud, *aim);
    }
    if (desk.sighted) {
        mark_sighted(hud, *desk.sighted);
    }
    const present::Bore* bore = section.bore_of(desk.selected);
    if (const Well* well = bore != nullptr ? find_id(hud.view.company.wells, bore->site) : nullptr;
        well != nullptr && desk.tools.tool() == Tool::none && desk.sheet == Sheet::none) {
        offer_deeper(hud, *bore, *well);
    }
}

} // namespace wildcatter::ui
