#include "wildcatter/present/controls/clock.hpp"

#include <algorithm>

namespace wildcatter::present {

void Clock::skip_ahead() {
    paused = false;
    speed = speeds.size() - 1;
    is_skipping = true;
}

int Clock::rate() const {
    const int running = is_skipping ? skipping_speed : speeds.at(shared_speed_.value_or(speed));
    return paused ? 0 : running;
}

int Clock::advance(Seconds real_seconds) {
    is_skipping = is_skipping && !paused && speed + 1 == speeds.size();
    owed_ += std::clamp(real_seconds, 0.0, longest_frame) * rate() * ticks_per_second;
    const auto ticks = static_cast<int>(owed_);
    owed_ -= ticks;
    return ticks;
}

} // namespace wildcatter::present
