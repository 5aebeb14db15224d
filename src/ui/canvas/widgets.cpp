#include "ui/canvas/widgets.hpp"

#include "present/text/tr.hpp"

#include <cmath>

namespace wildcatter::ui {

Card::Card(Canvas& canvas, std::string name, Rect rect, float padding, float opacity)
    : panel(canvas, std::move(name), rect, opacity), paper(canvas, Backing::paper), room(rect.inset(padding)) {
    canvas.fill(rect, colour::panel);
    canvas.frame(rect, colour::walnut, 2);
    if (padding >= 8) {
        canvas.frame(rect.inset(padding >= 14 ? 5 : 4), colour::edge);
    }
    if (padding >= 14) {
        for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            canvas.fill(Rect::around(rect.inset(7).at(corner.x, corner.y), {6, 6}), colour::old_brass);
        }
    }
}

bool button_face(Canvas& canvas, Rect rect, const Button& button, Rgba& ink) {
    const std::string& name = button.name;
    const Touch touch = canvas.touch(rect, name);
    const bool enabled = button.refusal.empty();
    const bool beckons = enabled && (button.is_highlighted || (canvas.is_highlighted(name) && !button.selected));
    canvas.promote(2 * static_cast<int>(beckons) + static_cast<int>(enabled && button.primary));
    // A tall one holds a picture, which ink would swallow.
    const bool is_inked = enabled && button.selected && rect.h < 48 && canvas.toned(colour::text) == colour::text;
    const bool is_brass = enabled && (button.primary || button.selected) && !is_inked;
    Rgba face = canvas.toned(enabled ? colour::raised : colour::sunken);
    face = is_brass ? colour::brass : face;
    face = is_inked ? colour::walnut : face;
    if (enabled) {
        face = touch.held ? glm::mix(face, colour::ink, 0.15F)
                          : glm::mix(face, is_brass ? colour::chalk : colour::brass, 0.3F * touch.glow);
    }
    const Rgba rim = is_brass ? colour::old_brass : colour::edge;
    const bool stands_proud = enabled && !button.selected && !touch.held;
    canvas.fill(rect, is_inked ? colour::ink : rim);
    canvas.fill({rect.x + 1, rect.y + 1, rect.w - 2, rect.h - (stands_proud ? 3.0F : 2.0F)}, face);
    if (beckons) {
        canvas.frame(rect.inset(-2), faded(colour::sealing_wax, 0.4F + 0.6F * canvas.pulse()), 3);
    }
    canvas.tip(rect, sentences({button.tip, button.refusal}, "\n"));
    ink = enabled ? colour::text : faded(colour::muted, 0.7F);
    ink = is_brass ? colour::ink : ink;
    ink = is_inked ? colour::chalk : ink;
    return touch.clicked && enabled;
}

Face fitting_face(const Canvas& canvas, std::string_view text, float width, std::initializer_list<Face> faces) {
    return *std::find_if(faces.begin(), faces.end() - 1, [&](Face face) { return canvas.width(text, face) <= width; });
}

bool button(Canvas& canvas, Rect rect, const Button& button) {
    Rgba ink;
    const bool clicked = button_face(canvas, rect, button, ink);
    if (rect.h >= 48 && button.icon != Icon::none) {
        canvas.icon(rect.at(0.5F, 0.38F), button.icon, ink, Face::large_icon);
        canvas.text(rect.cut_bottom(22), button.label, {Face::small, ink, Align::centre});
        return clicked;
    }
    const bool has_icon =
        button.icon != Icon::none && (button.label.empty() || canvas.width(button.label, Face::small) + 26 <= rect.w);
    const float icon_width = has_icon ? 20 : 0;
    const Face face = rect.h < 30
                          ? Face::small
                          : fitting_face(canvas, button.label, rect.w - 8 - icon_width, {Face::strong, Face::small});
    Rect room =
        Rect::around(rect.centre(), {std::min(rect.w - 4, canvas.width(button.label, face) + icon_width), rect.h});
    if (has_icon) {
        canvas.icon(button.label.empty() ? rect.centre() : room.cut_left(14, 6).centre(), button.icon, ink);
    }
    canvas.text(room, button.label, {face, ink, Align::centre});
    return clicked;
}

Touch slider(Canvas& canvas, Rect rect, const std::string& name, float& share, int steps) {
    constexpr int most_nudges = 40;
    Touch touch = canvas.touch(rect, name);
    const Rect track = rect.inset(8, rect.h / 2 - 3);
    if (const int nudge = canvas.slide(touch); nudge != 0) {
        share = std::clamp(share + static_cast<float>(nudge) / static_cast<float>(std::min(steps, most_nudges)), 0.0F,
                           1.0F);
        touch.held = touch.released = true;
    } else if (touch.held) {
        const auto notches = static_cast<float>(steps);
        share = std::round(std::clamp(track.share_of(canvas.mouse()).x, 0.0F, 1.0F) * notches) / notches;
    }
    meter(canvas, track, share, colour::old_brass);
    const glm::vec2 knob = track.at(std::clamp(share, 0.0F, 1.0F), 0.5F);
    canvas.disc(knob, 8 + touch.glow, colour::walnut);
    canvas.disc(knob, 6.3F + touch.glow, colour::brass);
    return touch;
}

void toggle(Canvas& canvas, Rect rect, const std::string& label, bool& on) {
    on = on != canvas.touch(rect, label).clicked;
    const Rect box = Rect::around(rect.cut_left(20, 10).centre(), {20, 20});
    canvas.fill(box, on ? colour::brass : colour::raised);
    canvas.frame(box, colour::walnut);
    if (on) {
        canvas.icon(box.centre(), Icon::check, colour::ink);
    }
    canvas.text(rect, tr(label));
}

std::optional<std::size_t> choice(Canvas& canvas, Rect rect, const std::vector<std::string>& ids, std::size_t chosen,
                                  const std::vector<std::string>& labels) {
    constexpr float gap = 4;
    const auto label = [&](std::size_t i) { return labels.empty() ? tr(ids[i]) : labels[i]; };
    const auto need = [&](std::size_t i) { return canvas.width(label(i), Face::small) + 6; };
    // The buttons are alike unless one label is too long for that.
    bool are_alike = true;
    float spare = rect.w + gap;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        are_alike = are_alike && need(i) <= rect.column(i, ids.size(), gap).w;
        spare -= need(i) + gap;
    }
    std::optional<std::size_t> clicked;
    Rect rest = rect;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const Rect place = are_alike || spare < 0
                               ? rect.column(i, ids.size(), gap)
                               : rest.cut_left(need(i) + spare / static_cast<float>(ids.size()), gap);
        if (button(canvas, place, {.label = label(i), .name = ids[i], .selected = i == chosen})) {
            clicked = i;
        }
    }
    return clicked;
}

void bar(Canvas& canvas, Rect rect) {
    canvas.fill(rect.cut_bottom(2), colour::old_brass);
    canvas.fill(rect, colour::ink);
}

void meter(Canvas& canvas, Rect rect, double share, Rgba colour) {
    canvas.fill(rect, colour::edge);
    rect.w *= static_cast<float>(std::clamp(share, 0.0, 1.0));
    if (rect.w >= 1) {
        canvas.fill(rect, colour);
    }
}

void figure(Canvas& canvas, Rect rect, std::string_view caption, std::string_view value, std::string tip, Rgba colour) {
    canvas.tip(rect, std::move(tip));
    canvas.text(rect.cut_top(15), caption, {Face::small, colour::muted});
    canvas.text(rect.cut_top(17), value, {fitting_face(canvas, value, rect.w, {Face::strong, Face::small}), colour});
}

void lead_icon(Canvas& canvas, Rect& room, Icon icon, Rgba colour) {
    canvas.icon(room.cut_left(16, 6).centre(), icon, colour);
}

void placard(Canvas& canvas, Rect room, std::string_view text) {
    const float width = std::min(room.w, 420.0F);
    room = Rect::around(room.centre(), {width, canvas.height(text, Face::body, width)});
    canvas.paragraph(room, text, {Face::body, colour::muted, Align::centre});
}

void rows(Canvas& canvas, Rect room, float row_height, std::size_t count, std::size_t& first,
          const std::function<void(Rect, std::size_t)>& draw_row) {
    constexpr float gap = 3;
    const auto fitting = static_cast<std::size_t>(std::max(1.0F, (room.h + gap) / (row_height + gap)));
    const auto hidden = static_cast<float>(count - std::min(count, fitting));
    float top = static_cast<float>(first) - (room.contains(canvas.mouse()) ? Canvas::wheel() : 0);
    if (hidden > 0) {
        const Rect bar = room.cut_right(10, 6);
        const float grip = std::max(24.0F, bar.h * static_cast<float>(fitting) / static_cast<float>(count));
        const Rect travel = bar.inset(0, grip / 2);
        const Touch touch = canvas.touch(bar, "Scroll");
        top += static_cast<float>(canvas.slide(touch));
        top = std::clamp(touch.held ? travel.share_of(canvas.mouse()).y * hidden : top, 0.0F, hidden);
        canvas.fill(bar, colour::sunken);
        canvas.fill(Rect::around(travel.at(0.5F, top / hidden), {bar.w, grip}),
                    glm::mix(colour::old_brass, colour::walnut, touch.glow));
    }
    first = std::lround(std::clamp(top, 0.0F, hidden));
    for (std::size_t row = first; row < std::min(count, first + fitting); ++row) {
        draw_row(room.cut_top(row_height, gap), row);
    }
}

Rgba colour_of(present::Tone tone) {
    return std::array{colour::water, colour::good, colour::accent, colour::bad}.at(static_cast<std::size_t>(tone));
}

Rgba colour_of(Medal medal) {
    return colour::medals.at(static_cast<std::size_t>(medal));
}

Icon icon_of(present::Tone tone) {
    return std::array{Icon::info, Icon::check, Icon::down, Icon::warning}.at(static_cast<std::size_t>(tone));
}

} // namespace wildcatter::ui
