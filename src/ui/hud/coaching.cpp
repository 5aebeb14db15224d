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
    for (const auto& [grown, paint] : {std::pair(2.5F, colour::ink), {0.0F, colour::brass}}) {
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

/// From the side on which it hides the least writing.
void point_at_control(Canvas& canvas, Rect control) {
    constexpr float reach = 46;
    const auto tip_of = [&](glm::vec2 way) { return control.centre() - way * glm::vec2(control.w, control.h) / 2.0F; };
    const auto hidden = [&](glm::vec2 way) {
        const Rect arrow =
            Rect::around(tip_of(way) - way * reach / 2.0F, glm::mix(glm::vec2(30), glm::vec2(reach), glm::abs(way)));
        const auto texts = std::ranges::count_if(canvas.landmarks(), [&](const Landmark& mark) {
            return mark.kind == Landmark::Kind::text && !mark.panel.empty() &&
                   mark.rect.overlaps(arrow.scaled(canvas.scale()));
        });
        return std::pair(!canvas.screen().contains(tip_of(way) - way * reach), texts);
    };
    const glm::vec2 way = std::ranges::min({-upward, glm::vec2(1, 0), upward, glm::vec2(-1, 0)}, {}, hidden);
    draw_arrow(canvas, tip_of(way), way);
}

bool is_in_sight(const Hud& hud, Place place) {
    const std::optional<glm::vec2> point = on_canvas(hud, place);
    const auto is_clear = [&](glm::vec2 at) {
        return hud.canvas.screen().inset(30).contains(at) && !hud.canvas.covers(at * hud.canvas.scale());
    };
    // The arrow goes below it, and a rig stands above it.
    return point && is_clear(*point) && is_clear(*point + glm::vec2(0, 50)) && is_clear(*point - glm::vec2(0, 40));
}

void show_places(const Hud& hud, const std::vector<Place>& places) {
    if (!std::ranges::all_of(places, [&](Place place) { return is_in_sight(hud, place); })) {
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
    const bool comes_unasked = hud.view.briefing.season && instruction.lesson == present::Lesson::energy;
    bool is_asked_for = false;
    {
        const float width = std::min(banner_width, room.w);
        const auto& alerts = hud.desk.alerts.showing();
        const present::Alert* reply =
            !alerts.empty() && alerts.front().rank == present::Rank::reply ? &alerts.front() : nullptr;
        const float reply_height = reply != nullptr ? canvas.height(reply->text, Face::small, width - 24) + 4 : 0;
        const float height = canvas.height(instruction.text, Face::strong, width - 24) + reply_height;
        Card card(canvas, "Tutorial",
                  Rect::around({canvas.screen().centre().x, 0}, {width, 48 + height}).kept_in(room));
        Rect row = card.room.cut_bottom(20).inset(0, -2);
        canvas.paragraph(card.room, instruction.text, {Face::strong, colour::text, Align::centre});
        if (reply != nullptr) {
            canvas.paragraph(card.room, reply->text, {Face::small, colour_of(reply->tone), Align::centre});
        }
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
        is_asked_for =
            comes_unasked && instruction.place &&
            button(canvas, row.cut_right(100, 6), {.label = tr("Show me"), .name = "Show me", .primary = true});
        canvas.text(row, is_season ? tr("Your first lessons") : "", {Face::small, colour::muted});
        constexpr auto count = static_cast<std::size_t>(present::Lesson::finish) + 1;
        for (std::size_t lesson = 0; lesson < count && !is_season; ++lesson) {
            canvas.fill(row.column(lesson, count, 4).inset(0, 10),
                        lesson <= static_cast<std::size_t>(instruction.lesson) ? colour::old_brass : colour::sunken);
        }
    }
    // Once, and after that the camera is the player's. A lesson that comes unasked never takes it.
    const bool is_new = std::exchange(hud.memory.instructed, instruction.text) != instruction.text;
    if (is_asked_for || (is_new && !comes_unasked)) {
        show_places(hud, instruction.place ? std::vector{*instruction.place} : instruction.line);
    }
    if (const std::optional<Rect> control = canvas.find_control(instruction.control)) {
        point_at_control(canvas, *control);
    } else if (instruction.place && is_in_sight(hud, *instruction.place) && hud.desk.pointed != instruction.place) {
        draw_arrow(canvas, on_canvas(hud, *instruction.place).value_or(glm::vec2()) + glm::vec2(0, 10), upward);
    } else if (hud.memory.echo_mark) {
        draw_arrow(canvas, *hud.memory.echo_mark + glm::vec2(0, 8), upward);
    }
}

} // namespace wildcatter::ui
