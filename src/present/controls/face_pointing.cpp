#include "present/controls/face_pointing.hpp"

namespace wildcatter::present {
namespace {

/// Forgives a click a little under the oil that was meant.
constexpr Metres depth_slack = 90;

Aim aim_on(const Section& section, glm::vec2 spot) {
    const Pocket* pocket = section.pocket_at(spot);
    const Metres depth =
        pocket != nullptr ? pocket->entry : std::max(20.0, 10 * std::round(section.face.depth_at(spot) / 10));
    return {section.face.cut.place_at(spot.x), depth, std::max(0.0, depth - depth_slack)};
}

/// With nothing in hand, only ground that may hold oil invites a rig.
bool is_inviting(const Desk& desk, const Aim& aim, glm::vec2 spot) {
    return !desk.watching && (desk.section->pocket_at(spot) != nullptr ||
                              desk.odds.along(aim.place, {}, aim.depth - 30, aim.depth + 30).of_oil > 0.2);
}

} // namespace

std::optional<glm::vec2> face_spot(const Pointer::Target& target, glm::vec2 pixel) {
    const std::optional<glm::vec2> spot = target.desk.section ? target.camera.pick_face(pixel) : std::nullopt;
    return spot && target.desk.section->face.contains(*spot) ? spot : std::nullopt;
}

void hover_on_face(const Pointer::Target& target, glm::vec2 spot) {
    Desk& desk = target.desk;
    const Section& section = *desk.section;
    const Aim aim = aim_on(section, spot);
    const std::optional<Aim>& chosen = desk.tools.aim();
    if (desk.tools.tool() == Tool::none) {
        if (const Bore* bore = section.bore_near(spot)) {
            desk.hovered = bore->site;
        } else if (is_inviting(desk, aim, spot)) {
            desk.sighted = aim;
        }
    } else if (chosen && desk.tools.slants()) {
        // The rig follows the pointer along the top of the cut, and the bore leans to suit.
        desk.pointed = aim.place;
    } else if (chosen && glm::distance(spot, section.spot_of(chosen->place, chosen->depth)) < 24 * section.face.pixel) {
        desk.pointed = chosen->place;
    } else {
        desk.sighted = aim;
    }
}

void click_on_face(const Pointer::Target& target, glm::vec2 spot) {
    Desk& desk = target.desk;
    desk.hovered.reset();
    desk.sighted.reset();
    desk.pointed.reset();
    hover_on_face(target, spot);
    if (desk.pointed) {
        desk.use_tool(target.view, *desk.pointed);
    } else if (desk.sighted) {
        const bool is_in_hand = desk.tools.tool() != Tool::none;
        const Tier chosen = desk.tools.tier();
        desk.aim(target.view, is_in_hand ? desk.tools.tool() : Tool::rig, *desk.sighted);
        desk.tools.choose_tier(std::max(is_in_hand ? chosen : 0, desk.tools.tier()));
    } else {
        desk.selected = desk.hovered;
    }
}

} // namespace wildcatter::present
