#include "ui/canvas/widgets.hpp"

#include "present/text/tr.hpp"

#include <cmath>

namespace wildcatter::ui {

Card::Card(Canvas& canvas, std::string name, Rect rect, float padding, float opacity)
    : panel(canvas, std::move(name), rect, opacity), room(rect.inset(padding)) {
    canvas.fill(rect, colour::panel, corner_radius);
}

bool button_face(Canvas& canvas, Rect rect, const Button& button, Rgba& ink) {
    const std::string& name = button.name;
    const Touch touch = canvas.touch(rect, name);
    const bool enabled = button.refusal.empty();
    const bool lit = enabled && (button.primary || button.selected);
    Rgba face = lit ? colour::accent : colour::raised;
    if (enabled) {
        face = touch.held ? glm::mix(face, colour::sunken, 0.25F)
                          : glm::mix(face, colour::text, (lit ? 0.3F : 0.1F) * touch.glow);
    }
    canvas.fill(rect, face, 6);
    if ((button.is_highlighted || (canvas.is_highlighted(name) && !button.selected)) && enabled) {
        canvas.outline(rect.inset(-1), faded(lit ? colour::text : colour::accent, 0.35F + 0.65F * canvas.pulse()), 7,
                       2);
    }
    canvas.tip(rect, sentences({button.tip, button.refusal}, "\n"));
    ink = enabled ? colour::text : faded(colour::muted, 0.65F);
    ink = lit ? colour::sunken : ink;
    return touch.clicked && enabled;
}

bool button(Canvas& canvas, Rect rect, const Button& button) {
    Rgba ink;
    const bool clicked = button_face(canvas, rect, button, ink);
    if (rect.h >= 48 && button.icon != Icon::none) {
        canvas.icon(rect.at(0.5F, 0.36F), button.icon, ink, Face::large_icon);
        canvas.text(rect.cut_bottom(22), button.label, {Face::small, ink, Align::centre});
        return clicked;
    }
    const Face plain = rect.h < 30 ? Face::small : Face::body;
    const Face face = button.primary && rect.h >= 30 ? Face::strong : plain;
    const float icon_width = button.icon == Icon::none ? 0 : 20;
    Rect room =
        Rect::around(rect.centre(), {std::min(rect.w - 6, canvas.width(button.label, face) + icon_width), rect.h});
    if (button.icon != Icon::none) {
        canvas.icon(button.label.empty() ? rect.centre() : room.cut_left(14, 6).centre(), button.icon, ink);
    }
    canvas.text(room, button.label, {face, ink});
    return clicked;
}

Touch slider(Canvas& canvas, Rect rect, const std::string& name, float& share, int steps) {
    const Touch touch = canvas.touch(rect, name);
    const Rect track = rect.inset(8, rect.h / 2 - 3);
    if (touch.held) {
        const auto notches = static_cast<float>(steps);
        share = std::round(std::clamp(track.share_of(canvas.mouse()).x, 0.0F, 1.0F) * notches) / notches;
    }
    meter(canvas, track, share, colour::accent);
    canvas.disc(track.at(std::clamp(share, 0.0F, 1.0F), 0.5F), 7 + touch.glow, colour::text);
    return touch;
}

void toggle(Canvas& canvas, Rect rect, const std::string& label, bool& on) {
    on = on != canvas.touch(rect, label).clicked;
    const auto thrown = static_cast<float>(canvas.eased("toggle " + label, on ? 1 : 0));
    const Rect track = Rect::around(rect.cut_left(36, 10).centre(), {36, 20});
    canvas.fill(track, glm::mix(colour::edge, colour::accent, thrown), 10);
    canvas.disc(track.inset(10).at(thrown, 0.5F), 7.5F, colour::text);
    canvas.text(rect, tr(label));
}

std::optional<std::size_t> choice(Canvas& canvas, Rect rect, const std::vector<std::string>& ids, std::size_t chosen,
                                  const std::vector<std::string>& labels) {
    std::optional<std::size_t> clicked;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (button(canvas, rect.column(i, ids.size(), 4),
                   {.label = labels.empty() ? tr(ids[i]) : labels[i], .name = ids[i], .selected = i == chosen})) {
            clicked = i;
        }
    }
    return clicked;
}

void meter(Canvas& canvas, Rect rect, double share, Rgba colour) {
    canvas.fill(rect, colour::edge, rect.h / 2);
    rect.w *= static_cast<float>(std::clamp(share, 0.0, 1.0));
    if (rect.w >= 1) {
        canvas.fill(rect, colour, rect.h / 2);
    }
}

void figure(Canvas& canvas, Rect rect, std::string_view caption, std::string_view value, std::string tip, Rgba colour) {
    canvas.tip(rect, std::move(tip));
    canvas.text(rect.cut_top(15), caption, {Face::small, colour::muted});
    canvas.text(rect.cut_top(17), value, {Face::strong, colour});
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
        top = std::clamp(touch.held ? travel.share_of(canvas.mouse()).y * hidden : top, 0.0F, hidden);
        canvas.fill(bar, colour::sunken, 5);
        canvas.fill(Rect::around(travel.at(0.5F, top / hidden), {bar.w, grip}),
                    glm::mix(colour::edge, colour::muted, touch.glow), 5);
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
    return std::array{from_hex(0xC98A57), from_hex(0xCDD3DB), from_hex(0xFFD447)}.at(static_cast<std::size_t>(medal));
}

Icon icon_of(present::Tone tone) {
    return std::array{Icon::info, Icon::check, Icon::down, Icon::warning}.at(static_cast<std::size_t>(tone));
}

} // namespace wildcatter::ui
