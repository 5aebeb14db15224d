#include "wildcatter/ui/canvas/canvas.hpp"

#include "present/text/tr.hpp"
#include "ui/canvas/pixels.hpp"
#include "wildcatter/present/camera/space.hpp"
#include "wildcatter/ui/canvas/focus.hpp"

namespace wildcatter::ui {

float scale_for(glm::vec2 window, float ui_scale) {
    const float natural = std::max(1.0F, std::min(window.x / 1536, window.y / 864));
    return std::min({natural * ui_scale, window.x / least_room.x, window.y / least_room.y});
}

Canvas::Panel::Panel(Canvas& canvas, std::string name, Rect rect, float opacity) : canvas_(canvas) {
    // Until it is opaque the world is drawn behind it too, so the last and faintest part of the fade is left out.
    canvas.opacity_ = opacity * std::min(1.0F, 1.15F * static_cast<float>(canvas.eased("panel " + name, 1, 0.3)));
    canvas.panel_ = name;
    canvas.mark(Landmark::Kind::panel, std::move(name), rect);
}

Canvas::Panel::~Panel() {
    canvas_.panel_.clear();
    canvas_.opacity_ = 1;
}

void Canvas::begin(float scale, float seconds) {
    scale_ = scale;
    seconds_ = seconds;
    time_ += seconds;
    eased_before_ = std::exchange(eased_, {});
    panels_before_.clear();
    for (const Landmark& landmark : landmarks_) {
        if (landmark.kind == Landmark::Kind::panel) {
            panels_before_.push_back(landmark.rect.scaled(1 / scale_));
        }
    }
    landmarks_.clear();
    tips_.clear();
    highlighted_.clear();
    was_clicked_ = false;
    typing_box_.reset();

    // One window holds everything, so what is drawn last is on top.
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowBorderSize = 0;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("canvas", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
}

void Canvas::end() {
    draw_tip();
    ImGui::End();
}

Rect Canvas::screen() const {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    return {0, 0, size.x / scale_, size.y / scale_};
}

float Canvas::pulse() const {
    return wishes_.is_calm ? 0.7F : static_cast<float>(0.5 + 0.5 * std::sin(5 * time_));
}

double Canvas::eased(const std::string& key, double target, double start) {
    const auto before = eased_before_.find(key);
    const double from = before == eased_before_.end() ? start : before->second;
    const double value = std::lerp(from, target, present::easing(seconds_, 14));
    return eased_[key] = wishes_.is_calm || std::abs(value - target) < 0.004 ? target : value;
}

float Canvas::staged(const std::string& key, float seconds, float delay) {
    constexpr double long_over = 1000;
    const auto before = eased_before_.find(key);
    double age = 0;
    if (before != eased_before_.end()) {
        age = wishes_.is_hurried ? long_over : before->second + seconds_;
    }
    eased_[key] = age;
    const float left = wishes_.is_calm ? 0 : 1 - std::clamp((static_cast<float>(age) - delay) / seconds, 0.0F, 1.0F);
    return 1 - left * left * left;
}

void Canvas::mark(Landmark::Kind kind, std::string name, Rect rect, bool cut) {
    landmarks_.push_back({kind, std::move(name), rect.scaled(scale_), panel_, cut});
}

bool Canvas::covers(glm::vec2 pixel) const {
    return std::ranges::any_of(landmarks_, [&](const Landmark& landmark) {
        return landmark.kind == Landmark::Kind::panel && landmark.rect.contains(pixel);
    });
}

std::string Canvas::control_at(glm::vec2 pixel) const {
    const Landmark* control = control_under(landmarks_, pixel);
    return control != nullptr ? control->panel + "/" + control->name : "";
}

bool Canvas::is_clear(glm::vec2 point) const {
    // The gutters between panels do not count.
    return screen().inset(10).contains(point) &&
           std::ranges::none_of(panels_before_, [&](Rect panel) { return panel.inset(-5).contains(point); });
}

Rect Canvas::in_the_clear(Rect box) const {
    box = box.kept_in(screen());
    const auto is_free = [&](Rect place) {
        return std::ranges::none_of(panels_before_, [&](Rect panel) { return panel.inset(-2).overlaps(place); });
    };
    if (is_free(box)) {
        return box;
    }
    // The nearest free place touches a panel on one side or two.
    std::vector lefts{box.x};
    std::vector tops{box.y};
    for (const Rect panel : panels_before_) {
        lefts.insert(lefts.end(), {panel.right() + 3, panel.x - 3 - box.w});
        tops.insert(tops.end(), {panel.bottom() + 3, panel.y - 3 - box.h});
    }
    std::optional<Rect> best;
    const auto shift = [&](Rect place) { return glm::distance(place.centre(), box.centre()); };
    for (const float left : lefts) {
        for (const float top : tops) {
            if (const Rect place = Rect{left, top, box.w, box.h}.kept_in(screen());
                (!best || shift(place) < shift(*best)) && is_free(place)) {
                best = place;
            }
        }
    }
    return best.value_or(box);
}

std::optional<Rect> Canvas::find_control(const std::string& name) const {
    const auto found = std::ranges::find_if(landmarks_, [&](const Landmark& landmark) {
        return landmark.kind == Landmark::Kind::control && landmark.name == name;
    });
    return found == landmarks_.end() || name.empty() ? std::nullopt : std::optional(found->rect.scaled(1 / scale_));
}

void Canvas::copy(const std::string& text) {
    ImGui::SetClipboardText(text.c_str());
}

std::string Canvas::paste() {
    const char* text = ImGui::GetClipboardText();
    return text != nullptr ? text : "";
}

glm::vec2 Canvas::mouse() const {
    const ImVec2 pixel = ImGui::GetIO().MousePos;
    // With no mouse ImGui gives the lowest float, and any shape laid out from that overflows.
    return glm::max(glm::vec2(pixel.x, pixel.y), -1e4F) / scale_;
}

float Canvas::wheel() {
    return ImGui::GetIO().MouseWheel;
}

Touch Canvas::touch(Rect rect, const std::string& name) {
    const std::string id = panel_ + "/" + name;
    mark(Landmark::Kind::control, name, rect);
    ImGui::SetCursorScreenPos(im(rect.at(0, 0) * scale_));
    ImGui::PushID(static_cast<int>(std::hash<std::string>{}(id)));
    Touch touch{.clicked = ImGui::InvisibleButton("", im(glm::max(glm::vec2(rect.w, rect.h) * scale_, 1.0F)))};
    ImGui::PopID();
    touch.hovered = ImGui::IsItemHovered();
    touch.held = ImGui::IsItemActive();
    touch.released = ImGui::IsItemDeactivated();
    touch.glow = static_cast<float>(eased(id, touch.hovered ? 1 : 0));
    was_clicked_ = was_clicked_ || touch.clicked;
    return touch;
}

Touch Canvas::touch_area(Rect rect, const std::string& name) {
    const Touch touched = touch(rect, name);
    landmarks_.back().is_area = true;
    return touched;
}

int Canvas::slide(const Touch& touch) {
    landmarks_.back().is_slider = true;
    return touch.hovered ? wishes_.nudge : 0;
}

void Canvas::type_on() {
    ImGui::SetKeyboardFocusHere(-1);
}

bool Canvas::edit(Rect rect, const std::string& name, std::string& text, std::size_t max_bytes) {
    typeface_.require(text);
    mark(Landmark::Kind::control, name, rect);
    fill(rect, colour::raised);
    ImGui::PushFont(typeface_[width(text, Face::body) > rect.w - 18 ? Face::small : Face::body]);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {9 * scale_, (rect.h * scale_ - ImGui::GetFontSize()) / 2});
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour::text));
    ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, packed(faded(colour::brass, 0.6F)));
    ImGui::SetCursorScreenPos(snapped(rect.at(0, 0) * scale_));
    ImGui::SetNextItemWidth(rect.w * scale_);
    std::string buffer = text;
    buffer.resize(max_bytes + 1);
    const auto refuses = [](ImGuiInputTextCallbackData* typed) {
        auto& canvas = *static_cast<Canvas*>(typed->UserData);
        const bool is_lacking = !canvas.typeface_.has(typed->EventChar);
        canvas.refusal_until_ = is_lacking ? canvas.time_ + 3 : canvas.refusal_until_;
        return static_cast<int>(is_lacking);
    };
    const bool entered = ImGui::InputText(("##" + name).c_str(), buffer.data(), buffer.size(),
                                          ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll |
                                              ImGuiInputTextFlags_CallbackCharFilter,
                                          refuses, this);
    if (ImGui::IsItemActive()) {
        typing_box_ = rect.scaled(scale_);
        if (time_ < refusal_until_) {
            tip(screen(), tr("The game has no typeface for that character."), true);
        }
    }
    text = buffer.substr(0, buffer.find('\0'));
    frame(rect, ImGui::IsItemActive() ? colour::accent : colour::edge);
    ImGui::PopStyleColor(3);
    ImGui::PopStyleVar();
    ImGui::PopFont();
    return entered;
}

void Canvas::tip(Rect rect, std::string text, bool at_once) {
    tips_.push_back(text);
    if (rect.contains(mouse()) && !text.empty() && !ImGui::IsAnyMouseDown()) {
        tip_ = std::move(text);
        tip_at_once_ = at_once;
    }
}

void Canvas::draw_tip() {
    const std::string tip = std::exchange(tip_, "");
    // Someone who has just clicked knows what the control does, and wants to see the result.
    constexpr float hushed = -3;
    tip_age_ = tip.empty() ? 0 : tip_age_ + seconds_;
    tip_age_ = was_clicked_ ? hushed : tip_age_;
    if (tip.empty() || (tip_age_ < 0.35F && !tip_at_once_)) {
        return;
    }
    constexpr float widest = 270;
    float used = 0;
    for (const std::string_view row : wrap(tip, Face::small, widest)) {
        used = std::max(used, width(row, Face::small));
    }
    Rect box{mouse().x + 12, mouse().y + 22, used + 21, height(tip, Face::small, widest) + 14};
    box.y = box.bottom() > screen().h - 40 ? mouse().y - 16 - box.h : box.y;
    box = box.kept_in(screen().inset(4));
    const Over ink(*this, Backing::ink);
    fill(box, colour::panel);
    frame(box, colour::old_brass);
    Rect room{box.x + 10, box.y + 7, widest, box.h};
    panel_ = "tip";
    paragraph(room, tip, {Face::small});
    panel_.clear();
}

} // namespace wildcatter::ui
