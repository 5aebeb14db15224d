#pragma once

#include "wildcatter/core/units.hpp"

#include <array>
#include <optional>

namespace wildcatter::present {
/// Turns real time into whole ticks.
class Clock {
public:
    static constexpr std::array<int, 3> speeds{1, 3, 8};
    /// A longer frame counts as this long, so a stall never makes the game jump.
    static constexpr Seconds longest_frame = 0.25;

    /// Game seconds for each real one while skipping ahead.
    static constexpr int skipping_speed = 60;

    bool paused = false;
    /// An index into `speeds`.
    std::size_t speed = 0;
    /// It lasts until the game is paused or slowed.
    bool is_skipping = false;

    void skip_ahead();
    /// The ticks to run for a frame.
    int advance(Seconds real_seconds);
    /// In a shared game, whose ticks are counted elsewhere and which may run slower than `speed` asks.
    void follow(float between, std::size_t shared_speed) {
        owed_ = between;
        shared_speed_ = shared_speed;
    }
    /// Game seconds for each real one.
    int rate() const;
    /// The share of a tick left over, for drawing between two.
    float between() const { return static_cast<float>(owed_); }

private:
    double owed_ = 0;
    std::optional<std::size_t> shared_speed_;
};

} // namespace wildcatter::present
