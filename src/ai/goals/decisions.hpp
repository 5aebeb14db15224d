#pragma once

#include "ai/mind.hpp"

namespace wildcatter::ai {

/// Answers a telegram with whatever leaves it richest at once.
void answer_telegram(const CompanyView& view, std::vector<Command>& commands);

/// Whether its goal asks for cash or for less debt, and it is time to stop spending and meet that.
bool saves_for_goal(const Mind& mind);
/// Pays off what the goal wants paid off, as soon as it can in one go.
void repay_for_goal(const CompanyView& view, std::vector<Command>& commands);

} // namespace wildcatter::ai
