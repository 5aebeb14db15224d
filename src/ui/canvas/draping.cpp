#include "ui/canvas/draping.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/core/maths.hpp"

namespace wildcatter::ui {

std::optional<glm::vec2> on_canvas(const Sight& sight, glm::vec3 point) {
    const std::optional<glm::vec2> pixel = sight.camera.project(point);
    const bool near = pixel && sight.canvas.screen().inset(-600).contains(*pixel / sight.canvas.scale());
    return near ? std::optional(*pixel / sight.canvas.scale()) : std::nullopt;
}

std::optional<glm::vec2> on_canvas(const Sight& sight, Place place, float height) {
    return sight.camera.hides(place)
               ? std::nullopt
               : on_canvas(sight, present::top_at(sight.terrain, place) + glm::vec3(0, height, 0));
}

std::optional<glm::vec2> label_point(const Hud& hud, Place place, float height) {
    const std::optional<glm::vec2> above = on_canvas(hud, place, height);
    return above && hud.canvas.is_clear(*above) ? above : on_canvas(hud, place);
}

void drape(const Sight& sight, std::span<const Place> path, Rgba colour, float thickness) {
    const Metres length = path_length(path);
    const int steps = 48 + static_cast<int>(length / 12);
    std::vector<glm::vec2> points;
    for (int step = 0; step <= steps + 1; ++step) {
        const auto point = step <= steps ? on_canvas(sight, along_path(path, length * step / steps)) : std::nullopt;
        if (point) {
            points.push_back(*point);
        } else {
            sight.canvas.line(points, faded(colour::sunken, 0.45F * colour.a), thickness + 2);
            sight.canvas.line(points, colour, thickness);
            points.clear();
        }
    }
}

void mark_line(const Hud& hud, std::span<const Place> path, Rgba colour) {
    drape(hud, path, colour, 3);
    for (const auto& [place, letter] : {std::pair(path.front(), "A"), std::pair(path.back(), "B")}) {
        if (const auto point = on_canvas(hud, place)) {
            hud.canvas.disc(*point, 11, colour::panel);
            hud.canvas.text(Rect::around(*point, {22, 22}), letter, {Face::strong, colour, Align::centre});
        }
    }
}

void ring(const Sight& sight, Place centre, Metres radius, Rgba colour) {
    std::vector<Place> circle;
    for (int step = 0; step <= 32; ++step) {
        circle.push_back(centre + heading(2 * maths::pi * step / 32) * radius);
    }
    drape(sight, circle, colour, 2);
}

void point_toward(const Hud& hud, Stance from, Place goal, Icon icon, const std::string& label) {
    const Rect inner = hud.canvas.screen().inset(300, 130);
    const Place toward = unit_step(goal - from.place);
    const glm::vec2 edge =
        inner.centre() + glm::vec2(dot(toward, right_of(from.facing)), -dot(toward, from.facing)) * inner.w;
    const glm::vec2 point = Rect::around(on_canvas(hud, goal, 16).value_or(edge), {0, 0}).kept_in(inner).centre();
    bubble(hud.canvas, point, icon, colour::accent, label + ", " + local_metres(distance(from.place, goal)));
}

void bubble(Canvas& canvas, glm::vec2 point, Icon icon, Rgba colour, const std::string& title,
            const std::string& detail) {
    if (!canvas.is_clear(point)) {
        return;
    }
    const Canvas::Over ink(canvas, Backing::ink);
    const float width = std::max(canvas.width(title, Face::small), canvas.width(detail, Face::small));
    const glm::vec2 size{title.empty() ? 26 : width + 39, detail.empty() ? 26 : 43};
    const Rect above = Rect::around(point - glm::vec2(0, size.y / 2 + 6), size);
    Rect box = canvas.in_the_clear(above);
    canvas.fill(box, colour::panel, title.empty() ? 13 : 3);
    if (box.y == above.y && std::abs(box.x - above.x) <= size.x / 2 - 13) {
        canvas.fill(std::array{point + glm::vec2(-6, -7), point + glm::vec2(6, -7), point}, colour::panel);
    }
    box = box.inset(title.empty() ? 5 : 8, 4);
    lead_icon(canvas, box, icon, colour);
    canvas.text(box.cut_top(18), title, {Face::small});
    canvas.text(box, detail, {Face::small, colour});
}

} // namespace wildcatter::ui
