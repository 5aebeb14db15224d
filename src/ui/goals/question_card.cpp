#include "ui/goals/panels.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

std::string signed_money(Dollars sum) {
    return (sum > 0 ? "+" : "") + local_money(Money::from(sum));
}

std::string sums_of(const Choice& choice) {
    return sentences(
        {choice.cash ? signed_money(*choice.cash) : "", choice.debt ? tr("Debt {0}", signed_money(*choice.debt)) : ""},
        "   ");
}

} // namespace

bool draw_question(const Hud& hud, Rect room, const Question& question) {
    constexpr float answer_height = 28;
    constexpr float gap = 3;
    Canvas& canvas = hud.canvas;
    const std::string text = tr(question.text);
    const float width = std::min(520.0F, room.w);
    const float height = 52 + canvas.height(text, Face::body, width - 24) +
                         (answer_height + gap) * static_cast<float>(question.choices.size());
    if (height > room.h) {
        // It must be seen before its time is up, so whatever has taken its room makes way.
        hud.desk.sheet = Sheet::none;
        return false;
    }
    Card card(canvas, "Question", Rect::around({canvas.screen().centre().x, 0}, {width, height}).kept_in(room));
    draw_card_title(hud, card.room.cut_top(20, 4), Icon::speech, colour::accent, tr("A telegram wants an answer"),
                    question.expires);
    canvas.paragraph(card.room, text, {}, 7);
    for (std::uint32_t index = 0; index < question.choices.size(); ++index) {
        const Choice& choice = question.choices[index];
        const command::Reply reply{question.event, index};
        Rect row = card.room.cut_top(answer_height, gap);
        Rgba ink;
        if (button_face(
                canvas, row,
                {.tip = index + 1 == question.choices.size() ? tr("This is your answer if you give none in time.") : "",
                 .name = fmt::format("Answer {}", index + 1),
                 .refusal = tr(hud.desk.ask(hud.view, reply).reason)},
                ink)) {
            hud.desk.order(hud.view, reply);
        }
        row = row.inset(10, 0);
        row.cut_right(canvas.text(row, sums_of(choice), {Face::small, colour::accent, Align::right}), 8);
        canvas.text(row, tr(choice.text), {Face::body, ink});
    }
    return true;
}

} // namespace wildcatter::ui
