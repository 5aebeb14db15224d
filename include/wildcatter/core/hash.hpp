#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/core/random.hpp"

#include <bit>
#include <string>

namespace wildcatter {

/// A 64-bit digest of state, written as sixteen hex digits.
struct Hash {
    std::uint64_t bits = 0;

    static constexpr std::string_view expected = "sixteen hex digits";
    static std::optional<Hash> parse(std::string_view text);
    std::string spelling() const;
    bool operator==(const Hash&) const = default;

    /// Folds in a value, walking records, lists and optionals.
    template <class T>
    Hash& add(const T& value) {
        if constexpr (Record<T>) {
            for_each_field(value, [this]<class Member>([[maybe_unused]] std::string_view name, const Member& member) {
                if constexpr (requires { T::added_from; }) {
                    if (is_added_field<T>(name) && Hash{}.add(member) == Hash{}.add(Member{})) {
                        return;
                    }
                }
                this->add(member);
            });
        } else if constexpr (std::is_floating_point_v<T>) {
            // Adding zero makes -0 into 0, which files need not tell apart.
            add(std::bit_cast<std::uint64_t>(static_cast<double>(value) + 0.0));
        } else if constexpr (std::is_same_v<T, char>) {
            add(static_cast<unsigned char>(value));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            bits = combine(bits, static_cast<std::uint64_t>(value));
        } else if constexpr (requires { value.words(); }) {
            add(value.words());
        } else if constexpr (is_a<T, std::optional>) {
            add(value.has_value());
            if (value) {
                add(*value);
            }
        } else {
            add(value.size());
            for (const auto& item : value) {
                add(item);
            }
        }
        return *this;
    }
};

} // namespace wildcatter
