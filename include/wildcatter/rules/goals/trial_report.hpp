#pragma once

#include "wildcatter/rules/goals/goals.hpp"

namespace wildcatter {

/// How one bot's game of a level has ended.
struct TrialRun {
    Outcome outcome = Outcome::playing;
    Defeat defeat = Defeat::none;
    Seconds seconds = 0;
    Barrels sold = 0;
    Money worth;
    /// The events that waited for something, and never came.
    std::vector<std::uint32_t> unseen_events;

    bool is_won() const { return outcome == Outcome::won; }
};

struct MedalTimes {
    Seconds gold = 0;
    Seconds silver = 0;
};

struct TrialReport {
    /// A level with no end is played for this long.
    static constexpr Seconds longest = 3600;

    TrialRun expert;
    /// The bot that only drills seeps.
    TrialRun seeps;
    /// Unset if the expert has lost, or if the level cannot be won any sooner by playing better.
    std::optional<MedalTimes> medals;
};

} // namespace wildcatter
