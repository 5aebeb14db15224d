#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

/// Drawing on the land, under the panels.

/// Where a point of the world is on the canvas, if it is on it or near.
std::optional<glm::vec2> on_canvas(const Hud& hud, glm::vec3 point);
std::optional<glm::vec2> on_canvas(const Hud& hud, Place place, float height = 0);
/// Where a price goes: this high over a place or, if a panel is there, on the ground.
std::optional<glm::vec2> label_point(const Hud& hud, Place place, float height);
/// Lays a path over the hills.
void drape(const Hud& hud, std::span<const Place> path, Rgba colour, float thickness);
/// The same, with its ends lettered as on a scan.
void mark_line(const Hud& hud, std::span<const Place> path, Rgba colour);
void ring(const Hud& hud, Place centre, Metres radius, Rgba colour);
/// Labels a place with its distance. Out of sight, the label keeps to the side of the screen that it lies toward.
void point_toward(const Hud& hud, Stance from, Place goal, Icon icon, const std::string& label);
/// A speech bubble whose tail is at `point`.
void bubble(Canvas& canvas, glm::vec2 point, Icon icon, Rgba colour, const std::string& title,
            const std::string& detail = "");

} // namespace wildcatter::ui
