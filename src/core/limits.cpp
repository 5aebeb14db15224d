#include "wildcatter/core/limits.hpp"

#include <fmt/format.h>

namespace wildcatter {

void throw_out_of_range(const void* field, double value, double low, double high) {
    throw BadField(field, fmt::format("must be from {} to {}, not {}", low, high, value));
}

} // namespace wildcatter
