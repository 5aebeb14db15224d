#include "present/text/tr.hpp"
#include "ui/canvas/draping.hpp"
#include "ui/hud/panels.hpp"

namespace wildcatter::ui {

namespace {

constexpr float banner_width = 540;

constexpr glm::vec2 upward{0, -1};

/// A bobbing arrow whose tip is at `point`, and which points along `way`.
void draw_arrow(Canvas& canvas, glm::vec2 point, glm::vec2 way) {
    const glm::vec2 tip = point - way * (4 + 8 * canvas.pulse());
    for (const auto& [grown, paint] : {std::pair(2.5F, colour::sunken), {0.0F, colour::text}}) {
        const auto at = [&](float across, float back) {
            return tip + glm::vec2(way.y, -way.x) * across + way * (grown * 1.5F - back);
        };
        canvas.fill(std::array{at(0, 0), at(-13 - 2 * grown, 17 + 2.5F * grown), at(13 + 2 * grown, 17 + 2.5F * grown)},
                    paint);
        canvas.fill(std::array{at(-5 - grown, 16), at(-5 - grown, 32 + 2.5F * grown), at(5 + grown, 32 + 2.5F * grown),
                               at(5 + grown, 16)},
                    paint);
    }
}

bool is_in_sight(const Hud& hud, Place place) {
    const std::optional<glm::vec2> point = on_canvas(hud, place);
    const auto is_clear = [&](glm::vec2 at) {
        return hud.canvas.screen().inset(30).contains(at) && !hud.canvas.covers(at * hud.canvas.scale());
    };
    // The arrow goes below it, and a rig stands above it.
    return point && is_clear(*point) && is_clear(*point + glm::vec2(0, 50)) && is_clear(*point - glm::vec2(0, 40));
}

/// Brings what an instruction is about into view, once: after that the camera is the player's.
void show_places(const Hud& hud, const std::string& text, const std::vector<Place>& places) {
    const bool is_new = std::exchange(hud.memory.instructed, text) != text;
    if (is_new && !std::ranges::all_of(places, [&](Place place) { return is_in_sight(hud, place); })) {
        hud.desk.sheet = Sheet::none;
        hud.desk.camera.come_up();
        hud.desk.camera.look_at((places.front() + places.back()) * 0.5,
                                static_cast<float>(700 + 1.2 * distance(places.front(), places.back())));
    }
}

} // namespace

void mark_instruction(const Hud& hud, const present::Instruction& instruction) {
    if (instruction.place) {
        ring(hud, *instruction.place, 40 + 6 * hud.canvas.pulse(), colour::text);
    }
    if (!instruction.line.empty()) {
        mark_line(hud, instruction.line, colour::text);
    }
}

void draw_instruction(const Hud& hud, Rect room, const present::Instruction& instruction) {
    Canvas& canvas = hud.canvas;
    {
        const float width = std::min(banner_width, room.w);
        const float height = canvas.height(instruction.text, Face::strong, width - 24);
        Card card(canvas, "Tutorial",
                  Rect::around({canvas.screen().centre().x, 0}, {width, 48 + height}).kept_in(room));
        Rect row = card.room.cut_bottom(20).inset(0, -2);
        canvas.paragraph(card.room, instruction.text, {Face::strong, colour::text, Align::centre});
        const bool is_season = hud.view.briefing.season.has_value();
        if (button(canvas, row.cut_right(100, 12),
                   {.label = tr("Skip tutorial"),
                    .tip = is_season ? tr("Play this season with no guide.")
                                     : tr("Go to the challenges. The tutorial is the first of them."),
                    .name = "Skip tutorial"})) {
            hud.memory.skips_guide = is_season;
            if (!is_season) {
                hud.requests.emplace_back(request::Simple::campaign);
            }
        }
        canvas.text(row, is_season ? tr("Follow the arrow.") : "", {Face::small, colour::muted});
        constexpr auto count = static_cast<std::size_t>(present::Lesson::finish) + 1;
        for (std::size_t lesson = 0; lesson < count && !is_season; ++lesson) {
            canvas.fill(row.column(lesson, count, 4).inset(0, 10),
                        lesson <= static_cast<std::size_t>(instruction.lesson) ? colour::accent : colour::edge, 2);
        }
    }
    const std::vector<Place> places = instruction.place ? std::vector{*instruction.place} : instruction.line;
    show_places(hud, instruction.text, places);
    if (const std::optional<Rect> control = canvas.find_control(instruction.control)) {
        if (control->y < 44) {
            draw_arrow(canvas, control->at(0.5F, 1), upward);
        } else if (!canvas.covers((control->at(0, 0.5F) - glm::vec2(20, 0)) * canvas.scale()) && control->w > 200) {
            // From above it would hide the lines that explain a wide button.
            draw_arrow(canvas, control->at(0, 0.5F), {1, 0});
        } else {
            draw_arrow(canvas, control->at(0.5F, 0), -upward);
        }
    } else if (instruction.place && is_in_sight(hud, *instruction.place) && hud.desk.pointed != instruction.place) {
        draw_arrow(canvas, on_canvas(hud, *instruction.place).value_or(glm::vec2()) + glm::vec2(0, 10), upward);
    } else if (hud.memory.echo_mark) {
        draw_arrow(canvas, *hud.memory.echo_mark + glm::vec2(0, 8), upward);
    }
}

bool draw_banner(Canvas& canvas, Rect room, Icon icon, std::string_view text, Face face) {
    const float width = std::min(banner_width, room.w);
    const float lines = canvas.height(text, face, width - 120);
    const float height = 24 + std::max(26.0F, lines);
    if (height > room.h) {
        return false;
    }
    Card card(canvas, "Banner", Rect::around({canvas.screen().centre().x, 0}, {width, height}).kept_in(room));
    const Rect dismiss = Rect::around(card.room.cut_right(64, 10).centre(), {64, 26});
    lead_icon(canvas, card.room, icon, colour::accent);
    card.room.cut_top((card.room.h - lines) / 2);
    canvas.paragraph(card.room, text, {face});
    return button(canvas, dismiss, {.label = tr("Got it"), .name = "Got it"});
}

} // namespace wildcatter::ui
