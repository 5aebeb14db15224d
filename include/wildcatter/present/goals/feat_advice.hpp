#pragma once

#include "wildcatter/present/goals/goal_advice.hpp"

namespace wildcatter::present {

/// "Tap 2 hidden fields". A buyer that is not among those given goes by its id.
std::string title_of(const Feat& feat, std::span<const MarketRules> buyers = {});
/// "Cash: under $500". It states a figure, where a title sets a task.
std::string state_condition(const Condition& condition, std::span<const MarketRules> buyers = {});
/// Empty where the title says it all.
std::string what_counts(Feat::Kind kind);
/// Both, as whole sentences.
std::string explain(const Feat& feat);
/// The feat, and any oil that must be sold with it.
std::vector<Demand> demands_of(const CompanyView& view, const Feat& feat);

} // namespace wildcatter::present
