#pragma once

#include "wildcatter/rules/view.hpp"

namespace wildcatter {

/// How far a company has come toward a feat.
struct FeatStanding {
    /// In the units of the feat's target.
    double value = 0;
    /// From 0 to 1.
    double share = 0;
    bool is_met = false;
    /// It can no longer be met.
    bool is_lost = false;
};

/// A field counts as drained once this share of it has gone.
inline constexpr double drained_share = 0.8;

Barrels most_sold_by_others(const CompanyView& view);
FeatStanding standing_in(const CompanyView& view, const Feat& feat);
bool all_hold(const CompanyView& view, std::span<const Condition> conditions);

} // namespace wildcatter
