#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

/// Drawing on the land, under the panels.

/// The land as it is seen on the canvas.
struct Sight {
    Sight(Canvas& on, const present::Camera& through, const Terrain& of) : canvas(on), camera(through), terrain(of) {}
    Sight(const Hud& hud) : Sight(hud.canvas, hud.camera, hud.view.terrain) {}

    Canvas& canvas;
    const present::Camera& camera;
    const Terrain& terrain;
};

/// Where a point of the world is on the canvas, if it is on it or near.
std::optional<glm::vec2> on_canvas(const Sight& sight, glm::vec3 point);
std::optional<glm::vec2> on_canvas(const Sight& sight, Place place, float height = 0);
/// Where a price goes: this high over a place or, if a panel is there, on the ground.
std::optional<glm::vec2> label_point(const Hud& hud, Place place, float height);
/// Lays a path over the hills.
void drape(const Sight& sight, std::span<const Place> path, Rgba colour, float thickness);
/// The same, with its ends lettered as on a scan.
void mark_line(const Hud& hud, std::span<const Place> path, Rgba colour);
void ring(const Sight& sight, Place centre, Metres radius, Rgba colour);
/// Labels a place with its distance. Out of sight, the label keeps to the side of the screen that it lies toward.
void point_toward(const Hud& hud, Stance from, Place goal, Icon icon, const std::string& label);
/// A speech bubble whose tail is at `point`.
void bubble(Canvas& canvas, glm::vec2 point, Icon icon, Rgba colour, const std::string& title,
            const std::string& detail = "");

} // namespace wildcatter::ui
