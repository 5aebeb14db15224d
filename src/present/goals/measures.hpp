#pragma once

#include "wildcatter/rules/goals/storyline.hpp"

namespace wildcatter::present {

enum class Unit : std::uint8_t { count, barrels, dollars, price, metres, flow, time, percent, megapascals };

/// What a kind of condition counts, in words.
struct Measure {
    Condition::Kind kind;
    /// These two are still to be translated.
    const char* name;
    const char* meaning;
    Unit unit;
    /// A figure for an author to start from.
    double usual;
};

/// The commonest first.
std::span<const Measure> all_measures();
const Measure& measure_of(Condition::Kind kind);

std::string format_in(Unit unit, double value);

} // namespace wildcatter::present
