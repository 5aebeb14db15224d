#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

/// The debts, wells and roads that a scenario starts with.
void build_placements(World& world);
void run_timed_events(World& world);
/// Of a question that is open.
void answer_question(World& world, CompanyId player, std::size_t choice);
/// With no cash changing hands. Below zero, it is forgiven.
void add_debt(Company& company, Dollars debt);
void record_history(World& world);
/// Brings what the papers print of each company's worth up to date.
void publish_worth(World& world);
void judge_outcome(World& world);

/// A win ends the game for all. So does the loss of the last player, and in a match the leader then wins. Any other
/// loser is sold up, and the rest play on.
void conclude(World& world, CompanyId company, Outcome outcome);
void retire(World& world, CompanyId company);
void play_on(World& world);

} // namespace wildcatter::sim
