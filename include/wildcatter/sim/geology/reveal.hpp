#pragma once

#include "wildcatter/rules/geology/reveal.hpp"
#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

/// Every field as it truly lies, and what one company missed. It is for a game that is over.
Reveal reveal(const World& world, CompanyId company = 0);

} // namespace wildcatter::sim
