#pragma once

#include "wildcatter/rules/goals/briefing.hpp"

namespace wildcatter {

struct Win {
    /// The scenario's.
    std::string id;
    Medal medal = Medal::bronze;
    Seconds seconds = 0;
    WILDCATTER_FIELDS(id, medal, seconds)

    void check() const { require_within(seconds, 0, max_game_seconds); }
};

/// The best that a player has done in one day's challenge.
struct DailyBest {
    /// The date in UTC, as 2026-12-30.
    std::string id;
    Dollars worth = 0;
    WILDCATTER_FIELDS(id, worth)
};

/// What a player has done and been told, over all their games.
struct Progress {
    /// The best of each scenario.
    std::vector<Win> wins;
    bool tutorial_offered = false;
    std::vector<std::string> hints_seen;
    std::vector<DailyBest> dailies;
    /// What they have been seen to do, and need no hint for.
    std::vector<std::string> knacks;
    WILDCATTER_FIELDS(wins, tutorial_offered, hints_seen, dailies, knacks)
    static constexpr std::string_view added_from = "dailies";

    void enter_daily(const DailyBest& result) {
        if (DailyBest* before = find_id(dailies, result.id)) {
            before->worth = std::max(before->worth, result.worth);
        } else {
            dailies.push_back(result);
        }
    }

    /// A game started from the command line can be won without ever meeting the offer of the tutorial.
    bool is_newcomer() const { return !tutorial_offered && wins.empty(); }

    /// Keeps the better medal and the shorter time.
    void enter(const Win& win) {
        if (Win* before = find_id(wins, win.id)) {
            *before = {win.id, std::max(win.medal, before->medal), std::min(win.seconds, before->seconds)};
        } else {
            wins.push_back(win);
        }
    }
};

} // namespace wildcatter
