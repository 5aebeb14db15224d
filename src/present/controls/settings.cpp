#include "wildcatter/present/controls/settings.hpp"

#include "present/text/tr.hpp"

#include <cmath>

namespace wildcatter::present {
static_assert(static_cast<std::size_t>(Action::fullscreen) + 1 == action_count);

const std::string& Keys::operator[](Action action) const {
    return *std::apply([](const auto&... key) { return std::array{&key...}; }, tied())
                .at(static_cast<std::size_t>(action));
}

void Keys::bind(Action action, const std::string& key) {
    const std::string old = (*this)[action];
    const std::string* target = &(*this)[action];
    for_each_field(*this, [&](std::string_view, std::string& bound) {
        if (&bound == target) {
            bound = key;
        } else if (bound == key) {
            bound = old;
        }
    });
}

void Keys::check() const {
    for_each_field(*this, [](std::string_view, const std::string& key) { require_within(key, 1, 32); });
}

std::string_view describe(Action action) {
    constexpr std::array<std::string_view, action_count> descriptions{
        tr_later("Pan up"),       tr_later("Pan down"),   tr_later("Pan left"),     tr_later("Pan right"),
        tr_later("Turn left"),    tr_later("Turn right"), tr_later("Zoom in"),      tr_later("Zoom out"),
        tr_later("Rig"),          tr_later("Probe"),      tr_later("Radar"),        tr_later("Tank"),
        tr_later("Road"),         tr_later("Dig"),        tr_later("Helicopter"),   tr_later("Below"),
        tr_later("Scans"),        tr_later("Well list"),  tr_later("Trucks"),       tr_later("Charts"),
        tr_later("Odds map"),     tr_later("Land"),       tr_later("Rivals"),       tr_later("Sell"),
        tr_later("Undo"),         tr_later("Pause"),      tr_later("Normal speed"), tr_later("Fast"),
        tr_later("Fastest"),      tr_later("Quicksave"),  tr_later("Quickload"),    tr_later("Help"),
        tr_later("Raw soil map"), tr_later("Fullscreen")};
    return descriptions.at(static_cast<std::size_t>(action));
}

void Volumes::check() const {
    for_each_field(*this, [](std::string_view, const float& volume) { require_within(volume, 0, 1); });
}

void WindowPlace::check() const {
    for (const int* corner : {&x, &y}) {
        require_within(*corner, -100'000, 100'000);
    }
    for (const int* side : {&width, &height}) {
        require_within(*side, 90, 16'384);
    }
}

void Settings::check() const {
    require_within(frame_cap, 15, 500);
    require_within(steady_rate, 0, 120);
    require_within(ui_scale, ui_scale_range.low, ui_scale_range.high);
}

Quality quality_for(double low_frame_ms) {
    // Without a GPU, medium costs about twice what low does and high four times. With one they cost about the same.
    if (low_frame_ms < 5) {
        return Quality::high;
    }
    return low_frame_ms < 10 ? Quality::medium : Quality::low;
}

Seconds frame_period(int frame_cap, int refresh_rate) {
    // A little early, so that the limiter never makes a frame miss the screen's own refresh.
    constexpr double early = 0.985;
    if (refresh_rate < frame_cap) {
        return early / frame_cap;
    }
    const double refreshes = std::round(static_cast<double>(refresh_rate) / frame_cap);
    return (refreshes == 1 ? early : refreshes) / refresh_rate;
}

} // namespace wildcatter::present
