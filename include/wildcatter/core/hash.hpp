#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/core/random.hpp"

#include <bit>
#include <string>

namespace wildcatter {

/// Calls `take(word)` for each of the 64-bit words that stand for a value, walking records, lists and optionals.
template <class T, class Take>
void for_each_word(const T& value, const Take& take);

/// A 64-bit digest of state, written as sixteen hex digits.
struct Hash {
    std::uint64_t bits = 0;

    static constexpr std::string_view expected = "sixteen hex digits";
    static std::optional<Hash> parse(std::string_view text);
    std::string spelling() const;
    bool operator==(const Hash&) const = default;

    /// Folds in a value's words.
    template <class T>
    Hash& add(const T& value) {
        for_each_word(value, Folder{bits});
        return *this;
    }

private:
    struct Folder {
        std::uint64_t& bits;
        void operator()(std::uint64_t word) const { bits = combine(bits, word); }
    };
};

/// A hash that is yet to have these words folded in.
struct PendingHash {
    Hash start;
    std::vector<std::uint64_t> words;
};

/// Each word of a hash waits for the last, so this many side by side take little longer than one.
inline constexpr std::size_t hashes_at_once = 4;
std::array<Hash, hashes_at_once> finish_hashes(const std::array<PendingHash, hashes_at_once>& pending);

template <class T>
bool is_at_default(const T& value) {
    if constexpr (std::is_scalar_v<T>) {
        return value == T{};
    } else if constexpr (is_a<T, std::optional>) {
        return !value;
    } else if constexpr (is_a<T, std::vector>) {
        return value.empty();
    } else {
        return Hash{}.add(value) == Hash{}.add(T{});
    }
}

template <class T, class Take>
void for_each_word(const T& value, const Take& take) {
    if constexpr (Record<T>) {
        [[maybe_unused]] std::size_t index = 0;
        for_each_field(value, [&](std::string_view, const auto& member) {
            if constexpr (requires { T::added_from; }) {
                if (index++ >= original_field_count<T> && is_at_default(member)) {
                    return;
                }
            }
            for_each_word(member, take);
        });
    } else if constexpr (std::is_floating_point_v<T>) {
        // Adding zero makes -0 into 0, which files need not tell apart.
        take(std::bit_cast<std::uint64_t>(static_cast<double>(value) + 0.0));
    } else if constexpr (std::is_same_v<T, char>) {
        take(static_cast<unsigned char>(value));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        take(static_cast<std::uint64_t>(value));
    } else if constexpr (requires { value.words(); }) {
        for_each_word(value.words(), take);
    } else if constexpr (is_a<T, std::optional>) {
        take(value ? 1 : 0);
        if (value) {
            for_each_word(*value, take);
        }
    } else {
        take(value.size());
        for (const auto& item : value) {
            for_each_word(item, take);
        }
    }
}

} // namespace wildcatter
