#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>

namespace wildcatter {

/// Thrown by a record's `check()`. The reader turns the member's address into its key and line.
struct BadField : std::runtime_error {
    BadField(const void* member, const std::string& why) : std::runtime_error(why), field(member) {}
    const void* field;
};

[[noreturn]] void throw_out_of_range(const void* field, double value, double low, double high);

template <class T>
void require(bool holds, const T& field, const char* why) {
    if (!holds) {
        throw BadField(&field, why);
    }
}

/// Bounds a number, or the size of a list or string.
template <class T>
void require_within(const T& field, double low, double high) {
    if constexpr (std::is_arithmetic_v<T>) {
        const auto value = static_cast<double>(field);
        if (!(value >= low && value <= high)) {
            throw_out_of_range(&field, value, low, high);
        }
    } else if (field.size() < static_cast<std::size_t>(low) || field.size() > static_cast<std::size_t>(high)) {
        throw BadField(&field, "length must be from " + std::to_string(static_cast<std::size_t>(low)) + " to " +
                                   std::to_string(static_cast<std::size_t>(high)));
    }
}

} // namespace wildcatter
