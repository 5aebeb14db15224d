#include "wildcatter/core/maths.hpp"

#include <array>
#include <cmath>

namespace wildcatter::maths {

namespace {

// ln 2 in two parts, so that a whole multiple of the first is exact.
constexpr double ln2_high =
    6.93147180369123816490e-01; // NOLINT(modernize-use-std-numbers): only its leading bits are wanted.
constexpr double ln2_low = 1.90821492927058770002e-10;

constexpr auto inverse_factorials = [] {
    std::array<double, 24> table{1};
    for (std::size_t n = 1; n < table.size(); ++n) {
        table[n] = table[n - 1] / static_cast<double>(n);
    }
    return table;
}();

} // namespace

double exp(double x) {
    if (!(x > -700)) {
        return 0;
    }
    x = std::min(x, 700.0);
    const double nearly = x * std::numbers::log2e + 0.5;
    const auto toward_zero = static_cast<int>(nearly);
    const int doublings = toward_zero > nearly ? toward_zero - 1 : toward_zero;
    const double rest = (x - doublings * ln2_high) - doublings * ln2_low;
    double series = 0;
    for (int n = 13; n >= 0; --n) {
        series = series * rest + inverse_factorials[n];
    }
    return series * power_of_two(doublings);
}

double log(double x) {
    int doublings = 0;
    double mantissa = std::frexp(x, &doublings);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --doublings;
    }
    // ln m = 2 artanh((m - 1) / (m + 1)), which converges fast for m near 1.
    const double s = (mantissa - 1) / (mantissa + 1);
    double series = 0;
    for (int n = 23; n >= 1; n -= 2) {
        series = series * s * s + 1.0 / n;
    }
    return doublings * ln2_high + (2 * s * series + doublings * ln2_low);
}

double pow(double base, double exponent) {
    return exp(exponent * log(base));
}

double sin(double radians) {
    const double half_turns = std::floor(radians / pi + 0.5);
    const double rest = radians - half_turns * pi;
    double series = 0;
    for (int n = 23; n >= 1; n -= 2) {
        series = inverse_factorials[n] - series * rest * rest;
    }
    return std::fmod(half_turns, 2) == 0 ? rest * series : -rest * series;
}

double cos(double radians) {
    return sin(radians + pi / 2);
}

} // namespace wildcatter::maths
