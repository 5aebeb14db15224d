#include "ui/canvas/chart.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

/// A company's paint is too pale for a thin line on paper.
Rgba deepened(Rgba colour) {
    return glm::mix(colour, colour::ink, 0.25F);
}

Plotted fit_scale(Rect area, const Chart& chart) {
    std::vector<double> all = chart.also;
    all.insert(all.end(), chart.values.begin(), chart.values.end());
    all.insert(all.end(), chart.forecast.begin(), chart.forecast.end());
    for (const auto& other : chart.others) {
        all.insert(all.end(), other.first.begin(), other.first.end());
    }
    if (all.empty()) {
        return {area};
    }
    const auto [low, high] = std::ranges::minmax(all);
    return {area, low, std::max(high, low + std::max(0.1, 0.05 * std::abs(low)))};
}

std::vector<glm::vec2> trace(const Plotted& plot, std::span<const float> values, float from, float to) {
    std::vector<glm::vec2> points;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const float along = values.size() < 2 ? 1 : static_cast<float>(i) / static_cast<float>(values.size() - 1);
        points.emplace_back(plot.area.at(glm::mix(from, to, along), 0).x, plot.y_of(values[i]));
    }
    return points;
}

/// The value nearest the mouse, of the past or of the forecast.
void read_out(Canvas& canvas, const Plotted& plot, const Chart& chart, float now) {
    const float across = plot.area.share_of(canvas.mouse()).x;
    const bool ahead = across > now;
    const std::span<const float> values = ahead ? chart.forecast : chart.values;
    if (!plot.area.contains(canvas.mouse()) || values.empty()) {
        return;
    }
    const float along = ahead ? (across - now) / (1 - now) : across / now;
    const float value = values[std::lround(along * static_cast<float>(values.size() - 1))];
    canvas.line(plot.area.at(across, 0), plot.area.at(across, 1), colour::muted);
    canvas.disc({canvas.mouse().x, plot.y_of(value)}, 3.5F, colour::text);
    canvas.tip(plot.area,
               ahead ? tr("{0}\nForecast, in {1}", chart.format(value), format_duration(along * chart.forecast_span))
                     : tr("{0}\n{1} ago", chart.format(value), format_duration((1 - along) * chart.span)),
               true);
}

} // namespace

Plotted draw_chart(Canvas& canvas, Rect rect, const Chart& chart) {
    Plotted plot = fit_scale(rect, chart);
    if (!chart.bare) {
        canvas.fill(rect, colour::sunken);
        plot.area = rect.inset(6, 5);
        const std::string high = chart.format(plot.high);
        const std::string low = chart.format(plot.low);
        // The gutter grows in steps, so that the line does not shiver as the figures change.
        const float gutter =
            12 * std::ceil(std::max(canvas.width(high, Face::small), canvas.width(low, Face::small)) / 12);
        Rect scale = plot.area.cut_left(gutter, 5);
        canvas.text(scale.cut_top(15), high, {Face::small, colour::muted, Align::right});
        canvas.text(scale.cut_bottom(15), low, {Face::small, colour::muted, Align::right});
    }

    const float now = chart.forecast.empty()
                          ? 1
                          : static_cast<float>(std::max(0.15, chart.span / (chart.span + chart.forecast_span)));
    const std::vector<glm::vec2> past = trace(plot, chart.values, 0, now);
    if (!chart.bare) {
        canvas.fill_under(past, plot.area.bottom(), faded(chart.colour, 0.16F));
    }
    for (const auto& [values, colour] : chart.others) {
        canvas.line(trace(plot, values, 0, now), deepened(colour), 1.6F);
    }
    canvas.line(past, chart.bare ? chart.colour : deepened(chart.colour), 1.6F);
    if (!chart.forecast.empty()) {
        const std::vector<glm::vec2> ahead = trace(plot, chart.forecast, now, 1);
        for (std::size_t i = 1; i < ahead.size(); i += 2) {
            canvas.line(std::span(ahead).subspan(i - 1, 2), faded(chart.colour, 0.8F), 1.6F);
        }
        canvas.line(plot.area.at(now, 0), plot.area.at(now, 1), colour::edge);
    }
    if (!past.empty()) {
        canvas.disc(past.back(), 2.6F, chart.colour);
    }
    if (!chart.bare) {
        read_out(canvas, plot, chart, now);
    }
    return plot;
}

} // namespace wildcatter::ui
