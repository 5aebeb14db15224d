#pragma once

#include "wildcatter/core/fields.hpp"

#include <cstdint>
#include <string_view>

namespace wildcatter {

/// SplitMix64's finaliser: every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

inline constexpr std::uint64_t golden_gamma = 0x9E3779B97F4A7C15ULL;

constexpr std::uint64_t combine(std::uint64_t key, std::uint64_t value) {
    return scramble((key ^ value) + golden_gamma);
}

/// A seed of its own for each named purpose, so that one system's draws never shift another's.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::string_view purpose) {
    seed = scramble(seed);
    for (const char letter : purpose) {
        seed = combine(seed, static_cast<unsigned char>(letter));
    }
    return seed;
}

/// A SplitMix64 stream. Draw at most once in an expression: the order of evaluation differs between compilers.
struct Random {
    std::uint64_t state = 0;
    WILDCATTER_FIELDS(state)

    constexpr std::uint64_t bits() { return scramble(state += golden_gamma); }
    /// From 0 up to, but not including, 1.
    constexpr double unit() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    constexpr double uniform(double low, double high) { return low + (high - low) * unit(); }
    constexpr std::size_t below(std::size_t count) { return bits() % count; }
    constexpr bool chance(double probability) { return unit() < probability; }
};

} // namespace wildcatter
