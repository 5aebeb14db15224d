#include "wildcatter/core/units.hpp"

#include <cmath>

namespace wildcatter {

namespace {

__extension__ using Wide = __int128;

/// Like `std::clamp`, but sends NaN to `low`.
double bounded(double value, double low, double high) {
    return value > low ? std::min(value, high) : low;
}

} // namespace

Tick to_ticks(Seconds seconds) {
    return std::llround(bounded(seconds, 0, max_game_seconds) * ticks_per_second);
}

Money Money::from(Dollars dollars) {
    return {std::llround(bounded(dollars * 100, -max_cents, max_cents))};
}

Oil Share::rounded_down(Oil amount) const {
    if (is_whole()) {
        return amount;
    }
    return {static_cast<std::int64_t>(Wide{amount.microbarrels} * part.microbarrels / whole.microbarrels)};
}

Oil Share::rounded_up(Oil amount) const {
    return amount - Share{whole - part, whole}.rounded_down(amount);
}

} // namespace wildcatter
