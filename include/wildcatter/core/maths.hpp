#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numbers>
/// Elementary functions built from + - * / alone, because libm's last bits differ between systems.

namespace wildcatter::maths {

inline constexpr double pi = std::numbers::pi;

/// Saturates: zero below -700, e^700 above 700.
double exp(double x);
/// `x` must be positive.
double log(double x);
/// `base` must be positive.
double pow(double base, double exponent);
double sin(double radians);
double cos(double radians);

/// From 2^-1022 to 2^1023, written straight into a double's exponent.
constexpr double power_of_two(int exponent) {
    return std::bit_cast<double>(static_cast<std::uint64_t>(1023 + exponent) << 52U);
}

/// Several times quicker than `exp`, and within a millionth of it from -700 to 0.
constexpr double rough_exp(double x) {
    const auto doublings = static_cast<int>(x * std::numbers::log2e - 0.5);
    const double r = x - doublings * std::numbers::ln2;
    const double r2 = r * r;
    const double series =
        (1 + r) + r2 * (0.5 + r * (1.0 / 6)) + (r2 * r2) * (1.0 / 24 + r * (1.0 / 120) + r2 * (1.0 / 720));
    return series * power_of_two(doublings);
}

constexpr double square(double x) {
    return x * x;
}
constexpr double mix(double a, double b, double t) {
    return a + (b - a) * t;
}

constexpr double smoothstep(double from, double to, double x) {
    const double t = std::clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

} // namespace wildcatter::maths
