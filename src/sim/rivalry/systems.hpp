#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void hold_auctions(World& world);
void lapse_deals(World& world);
void read_gauges(World& world);
void collect_rents(World& world, const MatchRules& rules);
void pay_quota_bounties(World& world, const MatchRules& rules);

/// Gives each company the parcel of its camp.
void grant_homesteads(World& world);

/// Adds a line to the county's news, at this tick.
void publish(World& world, Deed deed);

/// Sells a company up: its sites, trucks and pipelines go, and its land returns to the land office.
void wind_up(World& world, CompanyId company);
/// Puts a company that has nothing left out of business, and drops its bids and orders.
void close_down(World& world, CompanyId company);

/// Moves money that a command has not paid for in the usual way.
void pay_for_land(Company& company, Money amount);
std::optional<std::string> validate_county(const Setup& setup, const State& state);

} // namespace wildcatter::sim
