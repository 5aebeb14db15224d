#include "app/input/free_pointer.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/ui/canvas/focus.hpp"

#include <algorithm>
#include <utility>

namespace wildcatter::app {

std::string FreePointer::legend() const {
    constexpr float shows_for = 6;
    if (out_for_ > shows_for) {
        return "";
    }
    return device_ == Device::pad ? tr("Left stick or pad points. A presses. B goes back.")
                                  : tr("Tab or the arrows point. Enter presses. Esc goes back.");
}

bool FreePointer::bring_out(Device device) {
    if (std::exchange(device_, device) != Device::none) {
        return true;
    }
    out_for_ = 0;
    reported_ = glm::vec2(-1);
    go_to(ui::first_control(canvas_.landmarks()));
    return false;
}

void FreePointer::put_away() {
    device_ = Device::none;
    gliding_ = {};
    is_pressed_ = false;
}

void FreePointer::go_to(const ui::Landmark* control) {
    pixel_ = control != nullptr ? control->rect.centre() : canvas_.screen().at(0.5F, 0.45F) * canvas_.scale();
    panel_ = control != nullptr ? control->panel : "";
    control_ = control != nullptr ? control->name : "";
}

void FreePointer::tab(bool backward) {
    const std::vector<ui::Landmark>& marks = canvas_.landmarks();
    const ui::Landmark* next = ui::next_control(marks, ui::control_under(marks, pixel_), backward);
    // The land is one more stop on the way round.
    go_to(next != nullptr || has_land_ ? next : ui::next_control(marks, nullptr, backward));
}

int FreePointer::push(glm::vec2 way) {
    const ui::Landmark* here = ui::control_under(canvas_.landmarks(), pixel_);
    if (here != nullptr && here->is_slider && !is_pressed_ && (way.x != 0) == (here->rect.w > here->rect.h)) {
        return static_cast<int>(way.x + way.y);
    }
    const bool is_on_land = has_land_ && !canvas_.covers(pixel_);
    if (is_pressed_ || is_on_land || (here != nullptr && here->is_area) || glm::dot(gliding_, way) > 0) {
        gliding_ = glm::clamp(gliding_ + way, -1.0F, 1.0F);
        pixel_ += way * (4 * canvas_.scale());
        control_.clear();
        return 0;
    }
    const ui::Rect from = here != nullptr ? here->rect : ui::Rect::around(pixel_, {0, 0});
    const ui::Landmark* next = ui::control_toward(canvas_.landmarks(), from, way);
    const glm::vec2 beyond = from.centre() + way * (glm::vec2(from.w, from.h) / 2.0F + 70 * canvas_.scale());
    const bool is_near = next != nullptr && (here == nullptr || next->panel == here->panel ||
                                             next->rect.overlaps(from.inset(-60 * canvas_.scale())));
    if (has_land_ && !is_near && canvas_.screen().scaled(canvas_.scale()).contains(beyond) && !canvas_.covers(beyond)) {
        pixel_ = beyond;
        control_.clear();
    } else if (next != nullptr) {
        go_to(next);
    }
    return 0;
}

void FreePointer::let_up(glm::vec2 way) {
    gliding_ -= way * std::max(0.0F, glm::dot(gliding_, way));
}

void FreePointer::press(bool down) {
    is_pressed_ = down;
}

bool FreePointer::update(float seconds, glm::vec2 stick, bool has_land) {
    // In units a second. The keys start slowly, so that a tap can aim.
    constexpr float fastest = 620;
    has_land_ = has_land;
    out_for_ += seconds;
    glided_for_ = gliding_ == glm::vec2(0) ? 0 : glided_for_ + seconds;
    const glm::vec2 pace = gliding_ * std::min(0.8F, glided_for_) + stick * glm::length(stick);
    const std::vector<ui::Landmark>& marks = canvas_.landmarks();
    if (pace != glm::vec2(0)) {
        pixel_ += pace * (fastest * seconds * canvas_.scale());
        control_.clear();
    } else if (!control_.empty() && !is_pressed_) {
        const auto same = std::ranges::find_if(marks, [&](const ui::Landmark& mark) {
            return mark.kind == ui::Landmark::Kind::control && mark.name == control_ && mark.panel == panel_;
        });
        go_to(same != marks.end() ? &*same : ui::first_control(marks));
    }
    pixel_ = glm::clamp(pixel_, glm::vec2(0), canvas_.screen().at(1, 1) * canvas_.scale() - 1.0F);
    return std::exchange(reported_, pixel_) != pixel_;
}

} // namespace wildcatter::app
