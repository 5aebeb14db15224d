#pragma once

#include "ai/mind.hpp"

namespace wildcatter::ai {

/// A bid for a contract that it could meet, if it has made none.
std::optional<Command> next_tender(const Mind& mind);

} // namespace wildcatter::ai
