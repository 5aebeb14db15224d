#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void grow_town(World& world);
void found_town(World& world);

} // namespace wildcatter::sim
