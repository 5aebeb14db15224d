#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

/// Gives each company its founder's blocks.
void issue_shares(World& world);
/// Starts and stops the countdowns, and carries out those that have run out.
void run_takeovers(World& world);
/// Makes the blocks of a company that has left the game void, and returns those that it held to the public.
void cancel_shares(World& world, CompanyId company);
/// Gives the buyer all that the target has and owes, and puts the target out of business.
void absorb(World& world, CompanyId buyer, CompanyId target);

std::optional<std::string> validate_shares(const Setup& setup, const State& state);

} // namespace wildcatter::sim
