#pragma once

#include "wildcatter/core/units.hpp"

#include <vector>

namespace wildcatter {

/// A whole history in bounded memory: when it fills, every other value goes and the spacing doubles.
struct Series {
    /// Samples offered for each one kept.
    std::int64_t stride = 1;
    std::int64_t offered = 0;
    std::vector<float> values;
    WILDCATTER_FIELDS(stride, offered, values)

    static constexpr std::size_t capacity = 256;

    void offer(double value);
    void check() const;
};

} // namespace wildcatter
