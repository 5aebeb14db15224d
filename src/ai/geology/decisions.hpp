#pragma once

#include "ai/mind.hpp"

namespace wildcatter::ai {

/// Sets each well's choke and its fuel.
void manage_drives(const Mind& mind, std::vector<Command>& commands);

/// A diamond bit for a well that is grinding through hard rock.
std::optional<Command> needed_bit(const Mind& mind);

/// An injector, where one would repay its price.
std::optional<Command> best_injection(const Mind& mind);
bool would_inject(const Mind& mind, const Well& well);

/// Whether a well there would break into a gas cap whose flank it has found, or still hopes to.
bool must_spare_gas(const Mind& mind, const Target& target);

/// A probe beside one that met gas, in search of the flank.
std::optional<Command> flank_probe(const Mind& mind);

/// The same well, kept to the flank of a gas cap, and taken round hard rock or given a bit for it.
command::Drill fitted_to_ground(const Mind& mind, const Target& target, command::Drill drill);

} // namespace wildcatter::ai
