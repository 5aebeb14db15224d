#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void dry_up_seeps(World& world);

} // namespace wildcatter::sim
