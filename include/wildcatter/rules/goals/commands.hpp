#pragma once

#include "wildcatter/rules/command_terms.hpp"

namespace wildcatter::command {

/// Goes on, with no goal and no bell, with a game that one of them has ended.
struct PlayOn {
    static constexpr std::string_view name = "play_on";
    static constexpr Terms terms{};
    WILDCATTER_FIELDS()
};

/// Ends the game.
struct Retire {
    static constexpr std::string_view name = "retire";
    static constexpr Terms terms{};
    WILDCATTER_FIELDS()
};

/// Answers the telegram that waits. Both numbers count from 0.
struct Reply {
    static constexpr std::string_view name = "reply";
    static constexpr Terms terms{};
    /// Among the scenario's, so that an answer that comes late is not taken for the next question's.
    std::uint32_t event = 0;
    std::uint32_t choice = 0;
    WILDCATTER_FIELDS(event, choice)
};

} // namespace wildcatter::command
