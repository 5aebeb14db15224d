#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

/// Offers, awards, loads and settles, once a second.
void run_contracts(World& world, const ContractRules& rules);
/// Breaks a company's contracts with no penalty, and drops its bids.
void void_contracts(World& world, CompanyId company);

std::optional<std::string> validate_contracts(const Setup& setup, const State& state);

} // namespace wildcatter::sim
