#include "wildcatter/present/geology/underground.hpp"

#include "wildcatter/present/geology/true_fields.hpp"

#include <algorithm>

namespace wildcatter::present {
namespace {

constexpr glm::vec3 casing_colour{0.62F, 0.64F, 0.68F};
constexpr glm::vec3 dead_colour{0.2F, 0.2F, 0.22F};

/// Draws the stretches of one hole, as wide on screen from any distance.
class Shaft {
public:
    Shaft(Scene& scene, const Look& look, Point top, Place lean = {})
        : scene_(scene), look_(look), top_(to_vec(top)), down_(lean.x, -1, lean.z),
          pixel_(scene.camera.viewport().y / 720 /
                 scene.camera.pixels_per_metre(glm::distance(scene.camera.eye(), top_))) {}

    void stretch(const std::string& model, Metres from, Metres to, float pixels, glm::vec3 colour,
                 float yaw = 0) const {
        const float width = pixels * pixel_ * scene_.underground;
        Instance instance =
            stand(*scene_.ground, top_ + down_ * static_cast<float>(to), yaw, {width, std::max(to - from, 0.1), width});
        instance.rows[0].y = -down_.x * instance.rows[1].y;
        instance.rows[2].y = -down_.z * instance.rows[1].y;
        instance.paint = {colour, 1};
        scene_.add(look_.models[model], instance);
    }

    void bit(Metres depth) const {
        stretch("bit", depth - 8 * pixel_, depth + 8 * pixel_, 13, glm::vec3(1), 9 * scene_.time);
    }

    /// A lens of oil in a rim of colour. It says only that the hole met oil: how far that reaches is not known.
    void pool(const Layer& layer, glm::vec3 rim) const {
        const auto lens = [&](float radius, float thickness, glm::vec4 paint) {
            Instance instance = stand(*scene_.ground, top_ + down_ * static_cast<float>(layer.entry + 10), 0,
                                      scene_.underground * glm::vec3(radius, thickness, radius) / 10.0F);
            instance.paint = paint;
            instance.floor = {0, 0, -1e4F};
            scene_.add(look_.models["lens"], instance);
        };
        lens(44, 3, {rim, 1});
        lens(37, 14, {look_.style.ground.oil.linear(), 0});
    }

    /// Oil climbs a flowing bore.
    void slugs(Metres from, glm::vec3 colour) const {
        for (int slug = 0; slug < 1 + static_cast<int>(from / 160); ++slug) {
            if (const Metres at = from - 160 * slug - std::fmod(scene_.time * 70, 160); at > 0) {
                stretch("bore", std::max(0.0, at - 34), at, 5, colour);
            }
        }
    }

private:
    Scene& scene_;
    const Look& look_;
    glm::vec3 top_;
    glm::vec3 down_;
    float pixel_;
};

} // namespace

void draw_bores(Scene& scene, const Look& look, const CompanyView& view, float between) {
    const glm::vec3 oil_colour = look.style.paint_of(view.self).linear();
    for (const Well& well : view.company.wells) {
        const Shaft hole(scene, look, well.plot.ground, well.lean);
        const bool drilling = well.state == WellState::drilling;
        const Metres depth = well.depth + (drilling ? view.type_of(well).drill_speed * tick_seconds * between : 0);
        const bool flowing = well.debit > 0;
        hole.stretch("bore", 0, depth, 3,
                     well.state == WellState::dry
                         ? dead_colour
                         : glm::mix(casing_colour, oil_colour, view.self == view.rivals.viewer() ? 0 : 0.8F));
        if (drilling) {
            hole.bit(depth);
        }
        if (well.layer) {
            hole.pool(*well.layer, flowing ? oil_colour : oil_colour * 0.3F);
        }
        if (well.layer && flowing) {
            hole.slugs(well.layer->entry, oil_colour);
        }
    }
    for (const Probe& probe : view.company.probes) {
        const Shaft hole(scene, look, probe.plot.ground);
        hole.stretch("bore", 0, probe.depth, 1.6F, 0.5F * casing_colour);
        if (!probe.finished) {
            hole.bit(probe.depth);
        }
        for (const Layer& layer : probe.layers) {
            hole.pool(layer, casing_colour);
        }
    }
}

void draw_holes(Scene& scene, const Look& look, const CompanyView& view, Tick tick, double depth_scale) {
    // Each is sunk in a fortieth of the game, whatever it really took, so that it can be seen going down.
    const double sinking = static_cast<double>(view.tick) / 40 + 1;
    for (const Hole& hole : view.county.holes) {
        if (const double done = std::min(1.0, 1 - static_cast<double>(hole.tick - tick) / sinking); done > 0) {
            // It runs from the lifted land to its true foot, so it leans less than it did.
            const Metres above = scene.lift * lid_height;
            const Metres length = above + depth_scale * hole.to;
            Shaft(scene, look, view.natural.surface(hole.top) + Point{0, above, 0},
                  hole.lean * (hole.to / std::max(length, 1.0)))
                .stretch("bore", 0, above + depth_scale * (hole.from + (hole.to - hole.from) * done),
                         hole.struck ? 2.6F : 1.4F,
                         look.style.paint_of(hole.company).linear() * (hole.struck ? 1 : 0.3F));
        }
    }
}

Curtain hang_curtain(const CompanyView& view, const Scan& scan) {
    Curtain curtain{.slice = view.slices.at(scan.id), .reach = static_cast<float>(view.type_of(scan).reach)};
    const Metres length = path_length(scan.path);
    const int pieces = 48;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double share = static_cast<double>(piece) / pieces;
        curtain.tops.emplace_back(to_vec(view.terrain.surface(along_path(scan.path, length * share))), share);
    }
    return curtain;
}

Metres seen_through_depth(const CompanyView& view) {
    return std::max(deepest_knowledge(view) + 150, 600.0);
}

Metres deepest_knowledge(const CompanyView& view) {
    Metres deepest = 250;
    for (const Well& well : view.company.wells) {
        deepest = std::max(deepest, well.depth);
    }
    for (const Probe& probe : view.company.probes) {
        deepest = std::max(deepest, probe.depth);
    }
    for (const Scan& scan : view.company.scans) {
        deepest = std::max(deepest, view.type_of(scan).reach);
    }
    return deepest;
}

} // namespace wildcatter::present
