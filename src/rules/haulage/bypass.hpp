#pragma once

#include "wildcatter/rules/haulage/routes.hpp"

namespace wildcatter {

/// The stretches of new road on the cheapest way from a place to a tile, over the network that is `left` once `removed`
/// has gone, and clear of where that was. `served_by` is the tile that the place has used so far.
std::vector<Route> plan_bypass(const CompanyView& view, const Atlas& left, const Road& removed, Place from,
                               Tile served_by, Tile goal);

} // namespace wildcatter
