#pragma once

#include "wildcatter/rules/earth/earthworks.hpp"
#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void slump(World& world);
void gush(World& world);
void run_fluids(World& world);
void burn(World& world);
void run_sumps(World& world);

/// What nature put at each sample of a terrain.
std::vector<Matter> natural_matter(const Terrain& terrain);

/// Rebuilds the land's cache from the state.
void restore_land(World& world);

/// Sets a patch's heights from its scar.
void raise_heights(World& world, const Scar& scar);

/// Call this after anything is built or removed. It repaints only the patches concerned.
void lay_cover(World& world);

/// Call these after a change to a patch, so that whatever depends on it is stepped and drawn again.
void stir(World& world, PatchId patch);
void restamp(World& world, PatchId patch);
void do_earthwork(World& world, const Earthwork& work);

/// Makes a crater, which cuts any road through it and lights any oil.
void blast(World& world, Place place);

/// Spreads drops evenly over a disc. Returns how many there was room for.
std::int64_t pour(World& world, std::vector<Pool>& pools, Place place, Metres radius, std::int64_t drops);

/// Moves oil from the ground's account to `lost`. Returns the company whose spill it was.
CompanyId lose_spilled(World& world, Spot spot, std::int64_t drops);

/// Rolls for a blowout at the moment of a strike.
void risk_blowout(World& world, std::size_t company, Well& well);

/// Lights whatever oil lies within a radius. Returns whether there was any.
bool ignite(World& world, Place place, Metres radius);

/// Puts out all fire within a radius. Returns the number of gushers among it.
int snuff(World& world, Place place, Metres radius);
std::optional<std::string> validate_earth(const Setup& setup, const State& state);

} // namespace wildcatter::sim
