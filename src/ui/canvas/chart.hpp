#pragma once

#include "wildcatter/core/series.hpp"
#include "wildcatter/ui/canvas/canvas.hpp"

#include <optional>

namespace wildcatter::ui {

/// Evenly spaced values over time, with a read-out under the mouse.
struct Chart {
    std::span<const float> values;
    /// The time from the first value to the last.
    Seconds span = 0;
    /// Goes on from the last value, drawn fainter.
    std::span<const float> forecast;
    Seconds forecast_span = 0;

    std::function<std::string(double)> format;
    Rgba colour = colour::accent;
    /// Other values that the scale must take in.
    std::vector<double> also;
    /// Further lines over the same time, without a read-out.
    std::vector<std::pair<std::span<const float>, Rgba>> others;
    /// Only the line: no frame, scale or read-out.
    bool bare = false;
};

/// Where a chart put its values, for drawing more on it.
struct Plotted {
    Rect area;
    double low = 0;
    double high = 1;

    float y_of(double value) const { return area.at(0, static_cast<float>((high - value) / (high - low))).y; }
};

Plotted draw_chart(Canvas& canvas, Rect rect, const Chart& chart);

/// The time that a series of one sample a second covers.
inline Seconds span_of(const Series& series) {
    return static_cast<double>(series.stride * std::max<std::int64_t>(0, std::ssize(series.values) - 1));
}

} // namespace wildcatter::ui
