#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void fly_helicopters(World& world);
void fire_charge(World& world, std::size_t company, const Charge& charge);
void move_charges(World& world, std::size_t company);

/// Begins or extends the helicopter's scan, or closes it.
void trace_flight(World& world, std::size_t company, bool goes_on);

} // namespace wildcatter::sim
