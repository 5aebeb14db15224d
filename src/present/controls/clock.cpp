#include "wildcatter/present/controls/clock.hpp"

#include <algorithm>

namespace wildcatter::present {
int Clock::advance(Seconds real_seconds) {
    if (paused) {
        return 0;
    }
    owed_ += std::clamp(real_seconds, 0.0, longest_frame) * speeds.at(speed) * ticks_per_second;
    const auto ticks = static_cast<int>(owed_);
    owed_ -= ticks;
    return ticks;
}

} // namespace wildcatter::present
