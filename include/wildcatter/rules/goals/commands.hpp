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

} // namespace wildcatter::command
