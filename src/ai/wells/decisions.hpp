#pragma once

#include "ai/mind.hpp"

namespace wildcatter::ai {

/// Looks after the wells that it has, once a thought.
void manage_wells(const Mind& mind, std::vector<Command>& commands);

} // namespace wildcatter::ai
