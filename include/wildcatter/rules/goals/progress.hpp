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

/// What a player has done and been told, over all their games.
struct Progress {
    /// The best of each scenario.
    std::vector<Win> wins;
    bool tutorial_offered = false;
    std::vector<std::string> hints_seen;
    WILDCATTER_FIELDS(wins, tutorial_offered, hints_seen)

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
