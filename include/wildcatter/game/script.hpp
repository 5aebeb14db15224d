#pragma once

#include "wildcatter/game/game.hpp"

#include <functional>

namespace wildcatter::game {
inline constexpr std::size_t max_script_bytes = 16 * io::mebibyte;
inline constexpr std::size_t max_script_line_bytes = 64 * io::kibibyte;

struct ScriptLine {
    std::int64_t line = 0;
    Tick tick = 0;
    Command command;
    /// The player who gives it.
    CompanyId company = 0;
};

/// In order of time, and of line within one tick.
using Script = std::vector<ScriptLine>;

/// Reads JSON Lines. Throws `io::InputError` with `name`, the line and the key.
Script parse_script(const std::string& name, std::string_view text);

struct ScriptResult {
    std::vector<Refusal> refused;
    /// The lines timed before the run's start, or at or after its end.
    std::vector<std::int64_t> skipped;
};

/// Plays to tick `end` or the end of the game. `each_second` is called on reaching every whole game second.
ScriptResult run_script(Game& game, const Script& script, Tick end, const std::function<void()>& each_second = {});

} // namespace wildcatter::game
