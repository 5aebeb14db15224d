#include "sim/goals/systems.hpp"
#include "sim/haulage/systems.hpp"
#include "sim/wells/effects.hpp"
#include "sim/wells/systems.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/haulage/routes.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/format.h>

namespace wildcatter::sim {

namespace {

/// Any nearer, and their buildings would stand in each other.
constexpr Metres between_buyers = 200;
constexpr Metres camp_from_buyer = 160;
constexpr Metres between_camps = 120;

void check_settlements(World& world) {
    const Placements& placed = world.stage->setup.placed;
    const Terrain& terrain = world.stage->terrain;
    const auto camps = std::span(terrain.camps).first(world.state.companies.size());
    const auto count_near = [](std::span<const Place> others, Place place, Metres gap) {
        return std::ranges::count_if(others, [&](Place other) { return distance(other, place) < gap; });
    };
    const Message crowded = message("settlement_crowded", "Too close to a buyer or a camp");
    const Plat plat = plat_of(world.view());
    for (std::size_t index = 0; index < std::min(placed.camps.size(), camps.size()); ++index) {
        const std::string key = fmt::format("camps[{}]", index);
        if (count_near(camps, camps[index], between_camps) > 1 ||
            count_near(terrain.buyers, camps[index], camp_from_buyer) > 0) {
            world.misplaced.push_back({key, crowded});
        } else if (std::ranges::count(camps, plat.parcel_at(camps[index]),
                                      [&](Place camp) { return plat.parcel_at(camp); }) > 1) {
            world.misplaced.push_back(
                {key, message("camps_share_parcel", "Another camp is on the same parcel of land")});
        }
    }
    for (std::size_t index = 0; index < placed.buyers.size() && !terrain.buyers.empty(); ++index) {
        const Place place = terrain.buyers[tier_of(world.rules().markets, placed.buyers[index].id).value_or(0)];
        if (count_near(terrain.buyers, place, between_buyers) > 1 || count_near(camps, place, camp_from_buyer) > 0) {
            world.misplaced.push_back({fmt::format("buyers[{}]", index), crowded});
        }
    }
}

/// The land under it comes with it. Returns why it cannot be built, if it cannot.
Message build_well(World& world, const PlacedWell& placed) {
    const CompanyView view = world.view(placed.company);
    if (Message obstacle = site_obstacle(view, placed.at); !obstacle.empty()) {
        return obstacle;
    }
    if (has_leases(view)) {
        std::optional<CompanyId>& owner = world.state.county.parcels[plat_of(view).parcel_at(placed.at)].owner;
        if (owner.value_or(placed.company) != placed.company) {
            return message("well_on_others_land", "This is another company's land");
        }
        owner = placed.company;
    }
    carry_out(world, placed.company, command::Drill{placed.rig, placed.at.x, placed.at.z}, Money{});
    if (!drill_at_once(world, placed.company, world.state.companies[placed.company].wells.back())) {
        return message("well_would_be_dry", "No oil lies under this well, within its rig's reach");
    }
    return {};
}

Message build_road(World& world, const Route& route) {
    if (route.reason.empty()) {
        Transport& transport = world.state.transport;
        transport.roads.push_back({static_cast<RoadId>(++transport.last_id), route.points});
        redraw_atlas(world);
    }
    return route.reason;
}

} // namespace

void build_placements(World& world) {
    const Setup& setup = world.stage->setup;
    const Placements& placed = setup.placed;
    const auto note = [&](std::string_view list, std::size_t index, const Message& why) {
        if (!why.empty()) {
            world.misplaced.push_back({fmt::format("{}[{}]", list, index), why});
        }
        return why.empty();
    };
    check_settlements(world);
    for (CompanyId player = 0; player < setup.players() && placed.debt > 0; ++player) {
        add_debt(world.state.companies[player], placed.debt);
    }
    std::vector<std::pair<std::size_t, SiteId>> unconnected;
    for (std::size_t index = 0; index < placed.wells.size(); ++index) {
        const PlacedWell& well = placed.wells[index];
        if (well.company < world.state.companies.size() && note("wells", index, build_well(world, well)) && well.road &&
            world.view().offers(Toolkit::road)) {
            unconnected.emplace_back(index, world.state.last_site);
        }
    }
    for (std::size_t index = 0; index < placed.roads.size() && setup.rules.haulage; ++index) {
        note("roads", index,
             build_road(world, plan_route(world.view(), command::BuildRoad{placed.roads[index].path, true})));
    }
    for (const auto& [index, site] : unconnected) {
        if (const CompanyView view = world.view(placed.wells[index].company); !store_of(view, site)->gate) {
            note("wells", index, build_road(world, plan_route(view, command::Connect{site})));
        }
    }
    if (!placed.wells.empty()) {
        world.events.clear();
    }
}

} // namespace wildcatter::sim
