#pragma once

#include "wildcatter/core/units.hpp"

#include <array>

namespace wildcatter::present {
/// Turns real time into whole ticks.
class Clock {
public:
    static constexpr std::array<int, 3> speeds{1, 3, 8};
    /// A longer frame counts as this long, so a stall never makes the game jump.
    static constexpr Seconds longest_frame = 0.25;

    bool paused = false;
    /// An index into `speeds`.
    std::size_t speed = 0;

    /// The ticks to run for a frame.
    int advance(Seconds real_seconds);
    /// The share of a tick left over, for drawing between two.
    float between() const { return static_cast<float>(owed_); }

private:
    double owed_ = 0;
};

} // namespace wildcatter::present
