#pragma once

#include "wildcatter/present/goals/goal_advice.hpp"

namespace wildcatter::present {

/// "Tap 2 hidden fields".
std::string title_of(const Feat& feat);
/// Empty where the title says it all.
std::string what_counts(Feat::Kind kind);
/// Both, as whole sentences.
std::string explain(const Feat& feat);
/// The feat, and any oil that must be sold with it.
std::vector<Demand> demands_of(const CompanyView& view, const Feat& feat);

} // namespace wildcatter::present
