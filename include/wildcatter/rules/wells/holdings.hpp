#pragma once

#include "wildcatter/rules/wells/forecast.hpp"

namespace wildcatter {

/// A company's wells on one field, and what their gauges tell of it. It points into the company.
struct Holding {
    FindId id{};
    std::vector<const Well*> wells;
    Gauge gauge;
    /// What other companies take.
    BarrelsPerSecond others = 0;
};

/// In the order that the fields were found.
std::vector<Holding> holdings_of(const Company& company);

/// As if every well were open and at its best energy.
std::vector<Tap> best_taps(const Catalogue& catalogue, const Holding& holding);

} // namespace wildcatter
