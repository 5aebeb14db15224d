#pragma once

#include "ai/mind.hpp"

#include <functional>

namespace wildcatter::ai {

/// A block of its own, while a rival holds enough of it to be a threat.
std::optional<Command> needed_defence(const Mind& mind);

/// A block of another company that it must sell to pay for that.
std::optional<Command> block_to_spare(const Mind& mind);

/// A block toward a takeover that it can see through, or else one that should gain more than its premium.
/// Oil pays better than shares, so it asks far more of a block while it `has_better_use` for the money.
std::optional<Command> next_block(const Mind& mind, const std::function<bool()>& has_better_use);

} // namespace wildcatter::ai
