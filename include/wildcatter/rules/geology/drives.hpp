#pragma once

#include "wildcatter/rules/view.hpp"

/// What gas and water would do for a company's wells. The advice and the bots both ask here.

namespace wildcatter {

/// The pressure that a rig's chance of a blowout is judged by.
inline Megapascals strike_pressure(const RuleSet& rules, const Layer& layer) {
    return layer.gas > 0 && rules.gas_caps ? layer.pressure * rules.gas_caps->kick : layer.pressure;
}

/// Whether a barrel of gas saves more oil as fuel than the pressure that goes with it would, within a time.
bool is_gas_worth_burning(const CompanyView& view, const Well& well, Seconds horizon);

/// Whether a well lifts enough to draw more water.
bool is_drawing_water(const CompanyView& view, const Well& well);

/// Whether a well on a water drive gives more oil within a time with its choke than without.
bool is_choke_worthwhile(const CompanyView& view, const Well& well, Seconds horizon);

/// Where a well would put its water: its own field or, for a dry hole, the nearest that the company draws from.
std::optional<Injector> injection_of(const CompanyView& view, const Well& well);

inline BarrelsPerSecond injection_rate(const InjectionRules& rules, const RigType& rig) {
    return rules.rate * rig.max_debit;
}

/// What making an injector of a well would earn within a time, after its water and its own lost oil but before its
/// price.
Dollars injection_gain(const CompanyView& view, const Well& well, Seconds horizon);

} // namespace wildcatter
