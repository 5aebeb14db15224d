#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {
/// The parts of a tick, in the order that `step` runs them.

void advance_sites(World& world);
void pump(World& world);
void move_market(World& world);
void fill_orders(World& world);
void charge_interest(World& world);
void record_history(World& world);
void judge_outcome(World& world);

/// Shared by the tick and by commands.

/// Adds to a company's cash, or takes from it, carrying fractions of a cent.
void credit(Company& company, Dollars dollars);

/// Sells stored oil, moves the price and reports it as an event of this kind.
void sell_oil(World& world, std::size_t company, Oil amount, Event::Kind kind);

/// Caches the picture of one of a company's scans.
void develop_scan(World& world, std::size_t company, const Scan& scan);

} // namespace wildcatter::sim
