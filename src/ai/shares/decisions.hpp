#pragma once

#include "ai/mind.hpp"

namespace wildcatter::ai {

/// A block of its own, while a rival holds enough of it to be a threat.
std::optional<Command> needed_defence(const Mind& mind);

/// A block of another company that it must sell to pay for that.
std::optional<Command> block_to_spare(const Mind& mind);

/// A block toward a takeover that it can see through, or else one that should gain more than its premium.
std::optional<Command> next_block(const Mind& mind);

} // namespace wildcatter::ai
