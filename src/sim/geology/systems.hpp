#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

/// Noise from the seed roughens it, so that it looks like the land around it.
void press_shape(Terrain& terrain, const LandShape& shape, std::uint64_t seed);

void dry_up_seeps(World& world);

/// The hard rock and the lone brine on a hole's way down, in order.
const std::vector<Trace>& obstacles_under(World& world, SiteId site, Point top, Place lean);
/// Brings a hole's own log of them down to its depth.
void log_traces(std::span<const Trace> obstacles, Metres depth, std::vector<Trace>& log);
bool is_in_rock(std::span<const Trace> obstacles, Metres depth);
/// The gas that a bore passes through before it enters a field at a depth.
Metres gas_above(const RuleSet& rules, const Field& field, Point top, Place lean, Metres entry);

/// What breaking into a cap costs its field.
void breach_cap(const GasCapRules& rules, Field& field);
/// These three follow `pump`, and act on what it lifted.
void spend_gas(World& world, const GasCapRules& rules);
void draw_water(World& world, const WaterDriveRules& rules);
void inject_water(World& world, const InjectionRules& rules);

/// Files what a bit has learnt of a field.
void note_find(State& state, CompanyId company, Place place, const Layer& layer);
/// Once a second: what the gauges tell each company, and the history for the reveal.
void record_fields(World& world);

} // namespace wildcatter::sim
