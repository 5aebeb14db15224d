#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/core/limits.hpp"

#include <algorithm>
#include <compare>
#include <cstdint>

namespace wildcatter {

using Metres = double;
using Seconds = double;
using Megapascals = double;
using Barrels = double;
using BarrelsPerSecond = double;
using Dollars = double;
using Tick = std::int64_t;

inline constexpr Tick ticks_per_second = 60;
inline constexpr Seconds tick_seconds = 1.0 / ticks_per_second;
/// The longest game that a file or a flag may describe: about 116 days.
inline constexpr Seconds max_game_seconds = 1e7;
inline constexpr double max_game_ticks = max_game_seconds * ticks_per_second;

constexpr Seconds to_seconds(Tick tick) {
    return static_cast<double>(tick) / ticks_per_second;
}

/// The nearest tick to a time from zero to `max_game_seconds`.
Tick to_ticks(Seconds seconds);

/// An exact amount of oil, so that none is lost to rounding.
struct Oil {
    std::int64_t microbarrels = 0;
    WILDCATTER_FIELDS(microbarrels)

    static constexpr Barrels limit = 1e9;

    /// Rounds to the nearest micro-barrel, within zero and `limit`.
    static constexpr Oil from(Barrels barrels) {
        // Without a call to `std::llround`, since every well does this in every tick. NaN becomes zero.
        const double exact = (barrels > 0 ? std::min(barrels, limit) : 0) * 1e6;
        const auto whole = static_cast<std::int64_t>(exact);
        return {whole + static_cast<std::int64_t>(2 * (exact - static_cast<double>(whole)))};
    }
    constexpr Barrels barrels() const { return static_cast<double>(microbarrels) / 1e6; }
    void check() const { require_within(microbarrels, 0, limit * 1e6); }

    auto operator<=>(const Oil&) const = default;
    friend constexpr Oil operator+(Oil a, Oil b) { return {a.microbarrels + b.microbarrels}; }
    friend constexpr Oil operator-(Oil a, Oil b) { return {a.microbarrels - b.microbarrels}; }
    constexpr Oil& operator+=(Oil other) { return *this = *this + other; }
    constexpr Oil& operator-=(Oil other) { return *this = *this - other; }
};

/// The exact fraction `part / whole`, for sharing oil out without regard to order.
struct Share {
    Oil part{1};
    Oil whole{1};

    /// How much of `wanted` can be met from `available`: all of it at most.
    static Share of(Oil available, Oil wanted) { return available < wanted ? Share{available, wanted} : Share{}; }
    bool is_whole() const { return part == whole; }
    Oil rounded_down(Oil amount) const;
    Oil rounded_up(Oil amount) const;
};

/// Whole cents. Sums saturate instead of wrapping.
struct Money {
    std::int64_t cents = 0;
    WILDCATTER_FIELDS(cents)

    /// $90 trillion: every amount up to here is exact as a double.
    static constexpr std::int64_t max_cents = 9'000'000'000'000'000;

    /// Rounds to the nearest cent.
    static Money from(Dollars dollars);
    constexpr Dollars dollars() const { return static_cast<double>(cents) / 100; }
    void check() const { require_within(cents, -max_cents, max_cents); }

    auto operator<=>(const Money&) const = default;
    friend constexpr Money operator+(Money a, Money b) {
        return {std::clamp(a.cents + b.cents, -max_cents, max_cents)};
    }
    friend constexpr Money operator-(Money a) { return {-a.cents}; }
    friend constexpr Money operator-(Money a, Money b) { return a + -b; }
    constexpr Money& operator+=(Money other) { return *this = *this + other; }
    constexpr Money& operator-=(Money other) { return *this = *this - other; }
};

/// Wells, probes and tanks are all sites, numbered from 1 in the order they are built.
enum class SiteId : std::uint32_t {};
enum class ScanId : std::uint32_t {};
enum class OrderId : std::uint32_t {};
/// Fields are numbered from 1 in the order they are found, so a number says nothing of hidden ones.
enum class FindId : std::uint32_t {};

template <class Id>
    requires std::is_enum_v<Id>
constexpr auto number_of(Id id) {
    return static_cast<std::underlying_type_t<Id>>(id);
}

/// Advances a counter and returns the new id.
template <class Id>
Id next_id(Id& last) {
    last = static_cast<Id>(number_of(last) + 1);
    return last;
}

/// The element with this id, or null.
template <class List, class Id>
auto* find_id(List& list, const Id& id) {
    const auto found = std::find_if(list.begin(), list.end(), [&](const auto& item) { return item.id == id; });
    return found == list.end() ? nullptr : &*found;
}

} // namespace wildcatter
