#include "wildcatter/ui/canvas/focus.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace wildcatter::ui {
namespace {

std::vector<const Landmark*> in_reading_order(std::span<const Landmark> marks) {
    std::vector<const Landmark*> controls;
    std::map<std::string, std::size_t> panels;
    for (const Landmark& mark : marks) {
        if (mark.kind == Landmark::Kind::control) {
            panels.try_emplace(mark.panel, panels.size());
            controls.push_back(&mark);
        }
    }
    std::ranges::stable_sort(controls, {}, [&](const Landmark* mark) {
        return std::tuple(panels.at(mark->panel), std::lround(mark->rect.centre().y), mark->rect.x);
    });
    return controls;
}

} // namespace

const Landmark* control_under(std::span<const Landmark> marks, glm::vec2 point) {
    const Landmark* topmost = nullptr;
    for (const Landmark& mark : marks) {
        topmost = mark.kind == Landmark::Kind::control && mark.rect.contains(point) ? &mark : topmost;
    }
    return topmost;
}

const Landmark* first_control(std::span<const Landmark> marks) {
    const std::vector<const Landmark*> controls = in_reading_order(marks);
    return controls.empty() ? nullptr : *std::ranges::max_element(controls, {}, &Landmark::prominence);
}

const Landmark* next_control(std::span<const Landmark> marks, const Landmark* from, bool backward) {
    std::vector<const Landmark*> controls = in_reading_order(marks);
    if (backward) {
        std::ranges::reverse(controls);
    }
    const auto here = std::ranges::find(controls, from);
    const auto next = here == controls.end() ? controls.begin() : here + 1;
    return next == controls.end() ? nullptr : *next;
}

const Landmark* control_toward(std::span<const Landmark> marks, Rect from, glm::vec2 way) {
    constexpr float cost_of_straying = 4;
    const glm::vec2 side = glm::abs(glm::vec2(way.y, way.x));
    const Landmark* best = nullptr;
    float least = 0;
    for (const Landmark& mark : marks) {
        const glm::vec2 apart = mark.rect.centre() - from.centre();
        const glm::vec2 gap = glm::abs(apart) - glm::vec2(mark.rect.w + from.w, mark.rect.h + from.h) / 2.0F;
        const float ahead = glm::dot(gap, glm::abs(way));
        const float cost =
            ahead + cost_of_straying * std::max(0.0F, glm::dot(gap, side)) + 0.05F * glm::dot(glm::abs(apart), side);
        if (mark.kind == Landmark::Kind::control && glm::dot(apart, way) > 0 && ahead > -4 &&
            (best == nullptr || cost < least)) {
            best = &mark;
            least = cost;
        }
    }
    return best;
}

void draw_focus(Canvas& canvas, glm::vec2 point, std::string_view legend) {
    if (const Landmark* control = control_under(canvas.landmarks(), point * canvas.scale())) {
        const Rect ring = control->rect.scaled(1 / canvas.scale());
        canvas.frame(ring.inset(-4), colour::chalk, 4);
        canvas.frame(ring.inset(-3), colour::water, 3);
    }
    const std::array arrow{glm::vec2(0, 0), glm::vec2(14, 13), glm::vec2(0, 19)};
    canvas.fill(std::array{point + arrow[0] + glm::vec2(-1.5F, -3.5F), point + arrow[1] + glm::vec2(3, 0.5F),
                           point + arrow[2] + glm::vec2(-1.5F, 2.5F)},
                colour::ink);
    canvas.fill(std::array{point + arrow[0], point + arrow[1], point + arrow[2]}, colour::chalk);
    if (!legend.empty()) {
        const Canvas::Over ink(canvas, Backing::ink);
        const Rect strip = Rect::around(canvas.screen().at(0.5F, 1), {canvas.width(legend, Face::small) + 24, 20})
                               .kept_in(canvas.screen());
        canvas.fill(strip, colour::panel);
        canvas.text(strip, legend, {Face::small, colour::text, Align::centre});
    }
}

} // namespace wildcatter::ui
