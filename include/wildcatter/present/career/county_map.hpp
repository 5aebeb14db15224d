#pragma once

#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/rules/career/career_state.hpp"

namespace wildcatter::present {

/// Where a spot is on the picture, in shares of its width and height. The spot is in leases from the north-west corner.
glm::vec2 on_county_map(glm::vec2 spot);

/// Its north-west corner, in leases.
inline glm::vec2 corner_of(LeaseId lease) {
    return {lease % CareerRules::columns, lease / CareerRules::columns};
}

/// The county as a model on a table: its regions, its railway and town, and a derrick on each lease that has been
/// worked. It changes only from one season to the next.
io::ColourImage paint_county(const Look& look, const CareerView& view, glm::ivec2 size, glm::vec3 background);

} // namespace wildcatter::present
