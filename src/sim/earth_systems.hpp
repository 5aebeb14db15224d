#pragma once

#include "wildcatter/rules/earthworks.hpp"
#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

// The parts of a tick under rules with an `earth`, in the order that `step` runs them.
void fly_helicopters(World& world);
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

void fire_charge(World& world, std::size_t company, const Charge& charge);
void move_charges(World& world, std::size_t company);
/// Begins or extends the helicopter's scan, or closes it.
void trace_flight(World& world, std::size_t company, bool goes_on);

std::optional<std::string> find_nonsense_in_earth(const Setup& setup, const State& state);

// The commands that need an `earth`. Their quote has allowed them.
void carry_out(World& world, std::size_t company, const command::Reshape& reshape);
void carry_out(World& world, std::size_t company, const command::Blast& order);
void carry_out(World& world, std::size_t company, const command::Pour& order);
void carry_out(World& world, std::size_t company, const command::FitPreventer& fit);
void carry_out(World& world, std::size_t company, const command::Cap& cap);
void carry_out(World& world, std::size_t company, const command::Fly& fly);
void carry_out(World& world, std::size_t company, const command::SendCharge& send);
void carry_out(World& world, std::size_t company, const command::TakeStick& take);
void carry_out(World& world, std::size_t company, const command::MoveStick& move);
void carry_out(World& world, std::size_t company, const command::FireCharge& fire);
void carry_out(World& world, std::size_t company, const command::GoHome& home);

} // namespace wildcatter::sim
