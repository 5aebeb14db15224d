#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void advance_sites(World& world);
void pump(World& world);
/// Finishes a new well, with no blowout and no news. Returns whether it has met oil.
bool drill_at_once(World& world, CompanyId company, Well& well);

/// One that the company has.
Well& well_of(World& world, CompanyId company, SiteId id);
void stop_for_work(Well& well, WellState state, Money cost);

/// Removes a site, with whatever oil is in it.
void remove_site(World& world, CompanyId company, SiteId site);

/// The number by which a company knows a field, given now if it is new to it.
FindId find_number(State& state, CompanyId company, std::size_t field);

} // namespace wildcatter::sim
