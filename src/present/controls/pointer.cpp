#include "wildcatter/present/controls/pointer.hpp"

#include "present/controls/face_pointing.hpp"
#include "wildcatter/present/advice/knacks.hpp"
#include "wildcatter/present/geology/underground.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::present {
namespace {

/// In pixels of a 720-line screen.
float screen_pixels(const Camera& camera, float pixels) {
    return pixels * camera.viewport().y / 720;
}

/// The land under a pixel; past the slab's edge, where it would be.
glm::vec3 land_at(const Pointer::Target& target, glm::vec2 pixel) {
    const Terrain& terrain = target.view.terrain;
    return target.camera.pick(terrain, pixel)
        .value_or(target.camera.pick_level(top_at(terrain, to_place(target.camera.orbit().focus)).y, pixel));
}

/// The site whose model a pixel is nearest to, taken as an upright post.
std::optional<SiteId> site_at(const Pointer::Target& target, glm::vec2 pixel) {
    const Camera& camera = target.camera;
    std::optional<SiteId> nearest;
    float least = 1;
    const auto consider = [&]<class Site>(const Site& site) {
        const float height = Overloaded{[&](const Well& well) { return site_height(target.look, well); },
                                        [](const auto&) { return 14.0F; }}(site);
        const glm::vec3 ground = to_vec(site.plot.ground);
        const auto foot = camera.project(ground);
        const auto head = camera.project(ground + glm::vec3(0, height, 0));
        if (foot && head && !camera.hides(site.plot.ground.place())) {
            const glm::vec2 post = *head - *foot;
            const float along = std::clamp(glm::dot(pixel - *foot, post) / (glm::dot(post, post) + 1), 0.0F, 1.0F);
            const float metres = (std::is_same_v<Site, Probe> ? 11.0F : 24.0F) * (1 - 0.5F * along);
            const float reach = std::max(metres * camera.pixels_per_metre(glm::distance(camera.eye(), ground)),
                                         screen_pixels(camera, 10));
            const float gap = glm::distance(pixel, *foot + post * along) / reach;
            nearest = gap < least ? site.id : nearest;
            least = std::min(least, gap);
        }
    };
    for_each_site(target.view.company, consider);
    target.view.rivals.for_each_well([&](CompanyId, const Well& well) { consider(well); });
    return nearest;
}

/// The known spot underground that is nearest to a pixel, or else where the pixel's ray reaches the chosen depth.
Aim aim_at(const Pointer::Target& target, glm::vec2 pixel) {
    const Terrain& terrain = target.view.terrain;
    const Metres depth = target.desk.slant_depth;
    const float level = top_at(terrain, to_place(target.camera.orbit().focus)).y - static_cast<float>(depth);
    const glm::vec3 free =
        glm::clamp(target.camera.pick_level(level, pixel), 0.0F, static_cast<float>(terrain.extent()));
    Aim nearest{to_place(free), depth, std::max(0.0, depth - 90)};
    float least = screen_pixels(target.camera, 22);
    for (const Aim& aim : likely_aims(target.view, target.desk.odds)) {
        const auto shown = target.camera.project(to_vec(terrain.surface(aim.place) - Point{0, aim.depth, 0}));
        if (shown && glm::distance(*shown, pixel) < least) {
            least = glm::distance(*shown, pixel);
            nearest = aim;
        }
    }
    return nearest;
}

Place tool_place(const Pointer::Target& target, glm::vec2 pixel) {
    const glm::vec3 land = land_at(target, pixel);
    const float metres_per_pixel = 1 / target.camera.pixels_per_metre(glm::distance(target.camera.eye(), land));
    return target.desk.tools.snap(target.view, to_place(land),
                                  std::max(26.0F, screen_pixels(target.camera, 22) * metres_per_pixel));
}

/// The ghost stays on a spot that was picked from a scan or a cut, until a click elsewhere lets it go.
bool is_held_on_aim(const Desk& desk) {
    return desk.tools.aim() && !desk.tools.slants();
}

} // namespace

void Pointer::press(const Target& target, Button button, glm::vec2 pixel) {
    if (held_) {
        return;
    }
    held_ = button;
    dragged_ = false;
    pushing_.reset();
    stroking_ = button == Button::left && target.desk.tools.draws_line() && target.desk.tools.path().empty();
    pressed_at_ = last_ = pixel;
    grabbed_ = land_at(target, pixel);
}

void Pointer::drag_cut(const Target& target, glm::vec2 moved) {
    const Camera& camera = target.camera;
    const Cut cut = target.desk.camera.intended_cut();
    // It keeps to the way that it began, so that sliding along a well's cut does not leave the well.
    pushing_ = pushing_.value_or(std::abs(moved.y) > std::abs(moved.x));
    const double metres = camera.viewport().y / camera.pixels_per_metre(camera.orbit().distance);
    const Place step = *pushing_ ? cut.toward_viewer() * (moved.y * metres) : cut.along * (-moved.x * metres);
    target.desk.camera.drag({step.x, 0, step.z});
}

void Pointer::move(const Target& target, glm::vec2 pixel) {
    dragged_ = dragged_ || glm::distance(pixel, pressed_at_) > screen_pixels(target.camera, 6);
    if (!held_ || !dragged_) {
        return;
    }
    const Camera& camera = target.camera;
    Desk& desk = target.desk;
    const glm::vec2 moved = (pixel - last_) / camera.viewport().y;
    last_ = pixel;
    if (desk.cut_line && held_ == Button::left) {
        desk.cut_line = std::vector{to_place(grabbed_), to_place(land_at(target, pixel))};
    } else if (stroking_ && desk.tools.draws_line()) {
        if (desk.tools.path().empty()) {
            desk.tools.extend_path(target.view, to_place(grabbed_));
        }
        const Place place = to_place(land_at(target, pixel));
        if (distance(place, desk.tools.path().back()) > (desk.tools.is_brush() ? 12 : 48) &&
            !desk.tools.finds_its_own_way()) {
            desk.tools.extend_path(target.view, place);
        }
    } else if (held_ == Button::right) {
        desk.knacks.insert(Knack::orbit);
        desk.camera.rotate(-3.6F * moved.x, 2.4F * moved.y);
    } else if (desk.camera.is_cut()) {
        drag_cut(target, moved);
    } else if (desk.camera.is_underground()) {
        const float metres = camera.viewport().y / camera.pixels_per_metre(camera.orbit().distance);
        desk.camera.drag(-camera.right() * moved.x * metres);
        desk.camera.set_depth(desk.camera.depth() - moved.y * metres);
    } else {
        desk.knacks.insert(Knack::pan);
        desk.camera.drag(grabbed_ - camera.pick_level(grabbed_.y, pixel));
    }
}

void Pointer::click(const Target& target, glm::vec2 pixel) {
    Desk& desk = target.desk;
    if (const std::optional<glm::vec2> spot = face_spot(target, pixel)) {
        click_on_face(target, *spot);
        return;
    }
    const Place place = tool_place(target, pixel);
    if (desk.tools.tool() == Tool::none) {
        desk.selected = site_at(target, pixel);
        desk.parcel = desk.sheet == Sheet::land ? plat_of(target.view).parcel_at(place) : desk.parcel;
        return;
    }
    if (desk.tools.is_aiming()) {
        const Tier chosen = desk.tools.tier();
        desk.tools.aim_at(target.view.catalogue, Tool::rig, aim_at(target, pixel));
        desk.tools.choose_tier(std::max(chosen, desk.tools.tier()));
        desk.slant(target.view, true);
        return;
    }
    if (is_held_on_aim(desk) && place != desk.tools.aim()->place) {
        const Tool tool = desk.tools.tool();
        desk.tools.take(Tool::none);
        desk.tools.take(tool);
        return;
    }
    if (!desk.tools.draws_line() || desk.tools.is_brush()) {
        desk.use_tool(target.view, place);
        return;
    }
    // A click on the line's end, or past all the length the radar has, finishes it.
    const std::vector<Place>& path = desk.tools.path();
    const auto end = path.empty() ? std::nullopt : target.camera.project(top_at(target.view.terrain, path.back()));
    const bool on_end = end && glm::distance(*end, pixel) < screen_pixels(target.camera, 14);
    if (path.size() >= 2 && (on_end || desk.tools.path_to(target.view, place).size() == path.size())) {
        desk.use_tool(target.view, path.back());
    } else if (!on_end) {
        desk.tools.extend_path(target.view, place);
    }
}

void Pointer::release(const Target& target, Button button, glm::vec2 pixel) {
    if (held_ != button) {
        return;
    }
    held_.reset();
    if (target.desk.cut_line && button == Button::left) {
        target.desk.cut_between(target.view, to_place(grabbed_), to_place(dragged_ ? land_at(target, pixel) : grabbed_),
                                deepest_knowledge(target.view) / 1.12);
    } else if (dragged_ && stroking_ && !target.desk.tools.path().empty()) {
        target.desk.use_tool(target.view, to_place(land_at(target, pixel)));
    } else if (!dragged_ && button == Button::left) {
        click(target, pixel);
    } else if (!dragged_ && button == Button::right) {
        target.desk.back_out();
    }
}

void Pointer::wheel(const Target& target, float notches, glm::vec2 pixel) {
    const std::optional<glm::vec2> spot = face_spot(target, pixel);
    target.desk.knacks.insert(Knack::zoom);
    target.desk.camera.zoom(std::pow(0.85F, notches), spot ? target.camera.cut()->point_at(*spot)
                                                           : target.camera.pick(target.view.terrain, pixel));
}

void Pointer::hover(const Target& target, std::optional<glm::vec2> pixel) {
    Desk& desk = target.desk;
    const bool has_tool = desk.tools.tool() != Tool::none;
    desk.hovered = pixel && !has_tool ? site_at(target, *pixel) : std::nullopt;
    desk.cursor = pixel;
    desk.pointed.reset();
    desk.sighted.reset();
    if (const std::optional<glm::vec2> spot = pixel ? face_spot(target, *pixel) : std::nullopt) {
        desk.hovered.reset();
        hover_on_face(target, *spot);
    } else if (desk.tools.is_aiming()) {
        desk.sighted = pixel ? std::optional(aim_at(target, *pixel)) : std::nullopt;
    } else if (pixel && has_tool && !is_held_on_aim(desk)) {
        desk.pointed = tool_place(target, *pixel);
    } else if (const std::optional<Aim>& aim = desk.tools.aim()) {
        const std::optional<command::Drill> planned =
            desk.tools.slants() ? plan_bore(target.view, for_tier(target.view.catalogue.rigs, desk.tools.tier()),
                                            aim->place, aim->depth)
                                : std::nullopt;
        desk.pointed = planned ? Place{planned->x, planned->z} : aim->place;
    }
}

} // namespace wildcatter::present
