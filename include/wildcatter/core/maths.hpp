#pragma once

#include <algorithm>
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
