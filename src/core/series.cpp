#include "wildcatter/core/series.hpp"

namespace wildcatter {

void Series::offer(double value) {
    if (offered++ % stride != 0) {
        return;
    }
    if (values.size() == capacity) {
        for (std::size_t i = 0; i < capacity / 2; ++i) {
            values[i] = values[2 * i];
        }
        values.resize(capacity / 2);
        stride *= 2;
    }
    values.push_back(static_cast<float>(value));
}

void Series::check() const {
    require_within(stride, 1, max_game_ticks);
    require_within(offered, 0, max_game_ticks);
    require_within(values, 0, capacity);
    require(std::ssize(values) == (offered + stride - 1) / stride, values, "does not match the number of samples");
}

} // namespace wildcatter
