#include "present/text/tr.hpp"
#include "ui/canvas/chart.hpp"
#include "ui/market/panels.hpp"

namespace wildcatter::ui {

void draw_charts(const Hud& hud, Rect heading, Rect room) {
    const Company& company = hud.view.company;
    std::size_t& chosen = hud.memory.chart;
    chosen =
        choice(hud.canvas, heading.cut_left(300), {tr_later("Price"), tr_later("Production"), tr_later("Cash")}, chosen)
            .value_or(chosen);

    const Series& series =
        *std::array{&hud.view.markets[hud.desk.buyer].history, &company.production_history, &company.cash_history}.at(
            chosen);
    const std::array<std::string (*)(double), 3> formats{local_price, format_rate,
                                                         [](double cash) { return local_money(Money::from(cash)); }};
    Rect axis = room.cut_bottom(16, 3);
    const Plotted plot = draw_chart(hud.canvas, room,
                                    {.values = series.values,
                                     .span = span_of(series),
                                     .format = formats.at(chosen),
                                     .colour = std::array{colour::water, colour::accent, colour::good}.at(chosen),
                                     .also = {0}});
    if (chosen == 0) {
        mark_news(hud, plot, span_of(series));
        hud.canvas.text(heading,
                        hud.view.rules.haulage ? tr("A barrel at: {0}", tr(hud.view.rules.markets[hud.desk.buyer].name))
                                               : tr("For one barrel"),
                        {Face::small, colour::muted, Align::right});
    }
    axis = {plot.area.x, axis.y, plot.area.w, axis.h};
    for (const Align align : {Align::left, Align::centre, Align::right}) {
        hud.canvas.text(axis, format_duration(span_of(series) * static_cast<double>(align) / 2),
                        {Face::small, colour::muted, align});
    }
}

} // namespace wildcatter::ui
