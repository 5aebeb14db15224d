#include "wildcatter/core/format.hpp"

#include <fmt/format.h>

#include <cmath>

namespace wildcatter {

std::string format_count(double value) {
    const double size = std::round(std::abs(value));
    const char* sign = value < 0 && size > 0 ? "-" : "";
    if (size >= 1e7) {
        const int thousands = size >= 999.5e9 ? 2 : static_cast<int>(size >= 999.5e6);
        const double scaled = size / std::array{1e6, 1e9, 1e12}.at(thousands);
        const int decimals = scaled >= 99.95 ? 0 : 1 + static_cast<int>(scaled < 9.995);
        return fmt::format("{}{:.{}f}{}", sign, scaled, decimals, "MBT"[thousands]);
    }
    return fmt::format("{}{}", sign, fmt::group_digits(static_cast<std::uint32_t>(size)));
}

std::string format_money(Money amount) {
    const double whole = std::trunc(amount.dollars());
    return (whole < 0 ? "-$" : "$") + format_count(std::abs(whole));
}

std::string format_money_briefly(Money amount) {
    const double size = std::abs(amount.dollars());
    if (size < 1e4 || size >= 1e7) {
        return format_money(amount);
    }
    const bool is_millions = size >= 999'500;
    return fmt::format("{}${:.3g}{}", amount < Money{} ? "-" : "", size / (is_millions ? 1e6 : 1e3),
                       is_millions ? 'M' : 'k');
}

std::string format_price(Dollars price) {
    return price < 1000 ? fmt::format("${:.2f}", price) : format_money(Money::from(price));
}

std::string format_barrels(Barrels barrels) {
    return format_count(std::floor(barrels)) + " bbl";
}

std::string format_metres(Metres metres) {
    return format_count(metres) + " m";
}

std::string format_duration(Seconds seconds) {
    const Tick whole = to_ticks(seconds) / ticks_per_second;
    if (whole < 3600) {
        return fmt::format("{}:{:02}", whole / 60, whole % 60);
    }
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

} // namespace wildcatter
