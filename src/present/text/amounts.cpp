#include "wildcatter/present/text/amounts.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace wildcatter::present {

std::string in_barrels(Barrels barrels) {
    const double whole = std::floor(barrels);
    return tr_n("{1} barrel", "{1} barrels", static_cast<std::size_t>(std::min(std::abs(whole), 1e15)),
                local_count(whole));
}

std::string in_barrels_briefly(Barrels barrels) {
    return fmt::format("{} {}", local_count(std::floor(barrels)), barrel_sign);
}

double gauge_share(Megapascals pressure) {
    constexpr Megapascals strongest = 10;
    return std::clamp(pressure / strongest, 0.0, 1.0);
}

std::string describe_pressure(Megapascals pressure) {
    const std::array words{tr("Spent pressure"), tr("Weak pressure"), tr("Fair pressure"), tr("Strong pressure")};
    return words.at(
        std::ranges::count_if(std::array{0.1, 0.4, 0.7}, [&](double from) { return gauge_share(pressure) >= from; }));
}

} // namespace wildcatter::present
