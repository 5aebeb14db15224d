#pragma once

#include "wildcatter/game/game.hpp"
#include "wildcatter/rules/goals/trial_report.hpp"

#include <functional>

namespace wildcatter::game {

/// Has bots play a level to its end. `goes_on` is told how far they have come, from 0 to 1, and may stop them.
std::optional<TrialReport> try_level(const Setup& setup, const std::function<bool(double)>& goes_on);

} // namespace wildcatter::game
