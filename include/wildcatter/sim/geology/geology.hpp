#pragma once

#include "wildcatter/core/message.hpp"
#include "wildcatter/rules/geology/terrain.hpp"
#include "wildcatter/rules/setup/setup.hpp"
#include "wildcatter/sim/geology/field.hpp"

namespace wildcatter::sim {
/// All the oil in a new world. The first fields lie under the terrain's clearings.
std::vector<Field> make_fields(const Setup& setup, const Terrain& terrain);

/// The bodies of hard rock, and those of brine alone. Neither touches a field, unless a scenario has placed it so.
std::vector<Gaussian> make_rock(const Setup& setup, const Terrain& terrain, std::span<const Field> fields);
std::vector<Gaussian> make_brine(const Setup& setup, const Terrain& terrain, std::span<const Field> fields);

/// Puts a dome of gas on a field or brine under it, if the rules have them.
void give_drive(const RuleSet& rules, FieldKind kind, Field& field);

/// What to tell the author of a world that asks for more than `max_gaussians`, and so gets less oil than it says.
std::optional<Message> richness_notice(const Setup& setup, const Terrain& terrain);

/// One seep over each field that comes close enough to the surface, unless a lake or a cliff hides it.
std::vector<Place> find_seeps(const RuleSet& rules, const Terrain& terrain, std::span<const Field> fields);

/// The same, in English.
inline std::optional<std::string> richness_warning(const Setup& setup, const Terrain& terrain) {
    const std::optional<Message> notice = richness_notice(setup, terrain);
    return notice ? std::optional(notice->english()) : std::nullopt;
}

} // namespace wildcatter::sim
