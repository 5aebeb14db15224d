#pragma once

#include "wildcatter/rules/view.hpp"
#include "wildcatter/rules/wells/commands.hpp"

/// What a company knows of hard rock, and what it would cost. All but the first two need rules that have it.

namespace wildcatter {

/// Calls `visit(trace)` for all the rock, gas and brine that the company's scans and holes have met.
template <class Visitor>
void for_each_trace(const CompanyView& view, const Visitor& visit) {
    for (const auto& [scan, slice] : view.slices) {
        std::ranges::for_each(slice->traces, visit);
    }
    for (const Probe& probe : view.company.probes) {
        std::ranges::for_each(probe.traces, visit);
    }
    for (const Well& well : view.company.wells) {
        std::ranges::for_each(well.traces, visit);
    }
}

/// The metres of hard rock that a bore is known to cross above a depth.
Metres known_rock(const CompanyView& view, Place top, Place lean, Metres depth);

Money bit_price(const CompanyView& view, const RigType& rig);

/// What going through hard rock with a steel bit costs, beyond what a diamond one would.
struct Toll {
    Dollars wear = 0;
    Seconds delay = 0;
};

Toll toll_of(const HardRockRules& rules, const RigType& rig, Metres rock);

/// A bore to a depth under a place that keeps clear of the rock that is known, slanted as little as may be. It starts
/// on a line that has been scanned, since elsewhere the rock may go on unseen.
std::optional<command::Drill> plan_detour(const CompanyView& view, const RigType& rig, Place place, Metres depth);

} // namespace wildcatter
