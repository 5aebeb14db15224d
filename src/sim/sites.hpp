#pragma once

#include "sim/earth/systems.hpp"

namespace wildcatter::sim {

/// Starts to build a well, a probe or a tank of the type with this id.
template <class Site, class Type>
Site& place_site(World& world, CompanyId company, std::vector<Site> Company::* kind, const std::vector<Type>& types,
                 const std::string& id, Place where) {
    std::vector<Site>& sites = world.state.companies[company].*kind;
    const Tier tier = tier_of(types, id).value_or(0);
    const std::uint32_t number = next_shown_number(sites);
    Site& site = sites.emplace_back();
    site.id = next_id(world.state.last_site);
    site.plot = {world.land.terrain.surface(where), tier, to_ticks(types[tier].build_seconds), false, number};
    lay_cover(world);
    world.events.push_back({Event::Kind::placed, company, site.id, site.plot.ground});
    return site;
}

} // namespace wildcatter::sim
