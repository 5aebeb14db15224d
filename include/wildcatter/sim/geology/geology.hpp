#pragma once

#include "wildcatter/core/message.hpp"
#include "wildcatter/rules/geology/terrain.hpp"
#include "wildcatter/rules/setup/setup.hpp"
#include "wildcatter/sim/geology/field.hpp"

namespace wildcatter::sim {
/// All the oil in a new world. The first fields lie under the terrain's clearings.
std::vector<Field> make_fields(const Setup& setup, const Terrain& terrain);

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
