#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"
#include "wildcatter/present/text/amounts.hpp"

#include <algorithm>

namespace wildcatter::ui {

namespace {

void draw_score_row(Canvas& canvas, Rect row, const std::array<std::string, 6>& cells, Face face, Rgba ink) {
    constexpr std::array<float, 6> widths{30, 210, 140, 70, 130, 104};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        canvas.text(row.cut_left(widths.at(i)), cells.at(i), {face, ink, i < 2 ? Align::left : Align::right});
    }
}

} // namespace

float scores_height(const Menus& menus, float /*width*/) {
    return menus.facts.scores.empty()
               ? 400
               : 24 + 35 * static_cast<float>(std::max<std::size_t>(2, menus.facts.scores.size()));
}

void draw_scores(const Menus& menus, Rect heading, Rect room) {
    const std::vector<HighScore>& scores = menus.facts.scores;
    menus.canvas.text(heading, tr("The most oil sold on each world"), {Face::small, colour::muted});
    if (scores.empty()) {
        draw_empty_list(menus, room, "strongbox",
                        tr("No scores yet. They come from New game and Challenges; a career keeps its own."));
        return;
    }
    draw_score_row(menus.canvas, room.cut_top(20, 4).inset(10, 0),
                   {"", tr("Company"), tr("Oil sold"), tr("Time"), tr("Map number"), tr("Date")}, Face::small,
                   colour::muted);
    rows(menus.canvas, room, 32, scores.size(), menus.memory.first_row, [&](Rect row, std::size_t i) {
        const Summary& summary = scores[i].summary;
        menus.canvas.fill(row, colour::sunken);
        if (i < 3) {
            draw_medal(menus.canvas, Rect(row).cut_left(34).inset(3), static_cast<Medal>(2 - i));
        }
        menus.canvas.tip(row, tr("{0}, map {1}", summary.company, scores[i].seed));
        draw_score_row(menus.canvas, row.inset(10, 0),
                       {i < 3 ? "" : std::to_string(i + 1), summary.company, present::in_barrels(summary.score),
                        format_duration(summary.played), std::to_string(scores[i].seed), scores[i].date},
                       Face::body, i == 0 ? colour::accent : colour::text);
    });
}

} // namespace wildcatter::ui
