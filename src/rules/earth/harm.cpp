#include "rules/earth/harm.hpp"

#include "rules/haulage/bypass.hpp"
#include "wildcatter/rules/earth/earthworks.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/format.h>

namespace wildcatter {

namespace {

/// The most that a company's way to a buyer may be lengthened by another.
constexpr Metres harmless_detour = 200;
/// The county's road to a homestead ends within this of its camp.
constexpr Metres camp_reach = 160;

/// By road, from the nearest one to a place; infinite if there is no way.
Metres way_to(const Atlas& atlas, Place from, Metres reach, Tile gate) {
    const std::optional<Tile> start = atlas.gate_near(from, std::array{gate}, reach);
    return start ? atlas.distances_to(gate)[*start] : Atlas::unreachable;
}

/// A way that another company has today.
struct Way {
    CompanyId user = 0;
    Place from;
    Metres reach = 0;
    Tile gate = 0;
};

/// The first that would be cut, or made much longer, if only these roads were left.
std::optional<Way> first_lost_way(const CompanyView& view, const Atlas& left) {
    std::optional<Way> lost;
    for (CompanyId other = 0; other < view.rivals.count() && !lost; ++other) {
        if (!view.rivals.is_competitor(other)) {
            continue;
        }
        const auto try_from = [&](Place from, Metres reach) {
            for (const Tile gate : view.transport.town.gates) {
                if (!lost &&
                    way_to(left, from, reach, gate) > way_to(view.atlas, from, reach, gate) + harmless_detour) {
                    lost = {other, from, reach, gate};
                }
            }
        };
        const Company seen = view.rivals.seen(other);
        for (const Well& well : seen.wells) {
            try_from(well.plot.ground.place(), Atlas::site_reach);
        }
        for (const Tank& tank : seen.tanks) {
            try_from(tank.plot.ground.place(), tank.yard ? 0 : Atlas::site_reach);
        }
        try_from(view.terrain.camps[other], camp_reach);
    }
    return lost;
}

Message refusal_for(const CompanyView& view, const Way& lost) {
    return message("rival_needs_road", "{0} needs this road: build a way round it first", view.rivals.name(lost.user));
}

/// A road with no builder in business is anyone's to take up. So is a road on one's own lease, or a rival could pave
/// over its drilling sites for good.
Message harm_to_builder(const CompanyView& view, const Road& road) {
    const bool is_a_rivals =
        road.builder && *road.builder < view.rivals.count() && view.rivals.is_competitor(*road.builder);
    const auto is_on_own_lease = [&](Place point) { return holder_at(view, point) == view.self; };
    return is_a_rivals && std::ranges::none_of(road.points, is_on_own_lease)
               ? message("rival_owns_road", "This road belongs to {0}", view.rivals.name(*road.builder))
               : Message{};
}

bool is_in_crater(const CompanyView& view, Place crater, Place point) {
    constexpr double share_that_breaks_roads = 0.8;
    return distance(point, crater) < share_that_breaks_roads * view.earth_rules().digging.blast_radius;
}

} // namespace

Message harm::of_trespass(const CompanyView& view, Place place) {
    const std::optional<CompanyId> holder = holder_at(view, place);
    if (!holder || holder == view.self) {
        return {};
    }
    return message("rival_holds_parcel", "{0} holds parcel {1}", view.rivals.name(*holder),
                   plat_of(view).name(plat_of(view).parcel_at(place)));
}

RoadRemoval plan_removal(const CompanyView& view, const Road& road) {
    RoadRemoval removal{.refusal = road.is_street ? message("town_streets_not_yours_remove",
                                                            "The town's streets are not yours to remove")
                                                  : harm_to_builder(view, road)};
    std::vector<Road> remaining = view.transport.roads;
    std::erase_if(remaining, [&](const Road& other) { return other.id == road.id; });
    while (removal.refusal.empty() && view.rivals.count() > 1) {
        const Atlas left(view.terrain, remaining);
        const std::optional<Way> lost = first_lost_way(view, left);
        if (!lost) {
            break;
        }
        const Tile served_by = *view.atlas.gate_near(lost->from, std::array{lost->gate}, lost->reach);
        const std::vector<Route> stretches = plan_bypass(view, left, road, lost->from, served_by, lost->gate);
        if (stretches.empty() || remaining.size() + stretches.size() > max_roads) {
            return {.refusal = refusal_for(view, *lost)};
        }
        for (const Route& stretch : stretches) {
            remaining.push_back({{}, stretch.points});
            removal.bypasses.push_back(stretch);
            removal.cost += stretch.cost;
        }
    }
    return removal;
}

bool is_cut_by_crater(const CompanyView& view, const Road& road, Place crater) {
    return !road.is_street &&
           std::ranges::any_of(road.points, [&](Place point) { return is_in_crater(view, crater, point); });
}

std::vector<Road> pieces_beside_crater(const CompanyView& view, const Road& road, Place crater) {
    const auto is_hit = [&](Place point) { return is_in_crater(view, crater, point); };
    std::vector<Road> pieces;
    for (auto first = road.points.begin(); first != road.points.end();) {
        const auto end = std::find_if(first, road.points.end(), is_hit);
        if (end - first >= 2) {
            pieces.push_back({{}, {first, end}, false, road.builder});
        }
        first = std::find_if_not(end, road.points.end(), is_hit);
    }
    return pieces;
}

Message harm_of_crater(const CompanyView& view, Place place) {
    const MaterialMap map = view.map();
    Message refusal;
    map.grid().near(place, place, view.earth_rules().digging.blast_radius, [&](Spot spot, Metres) {
        const Place here = map.grid().centre(spot);
        refusal = refusal.empty() ? harm::of_trespass(view, here) : refusal;
        if (refusal.empty() && map.oil(spot) > 0 && view.rivals.is_competitor(view.rivals.spiller_at(here))) {
            refusal = message("would_light_oil", "It would light the oil of {0}",
                              view.rivals.name(view.rivals.spiller_at(here)));
        }
    });
    const auto is_cut = [&](const Road& road) { return is_cut_by_crater(view, road, place); };
    if (!refusal.empty() || std::ranges::none_of(view.transport.roads, is_cut)) {
        return refusal;
    }
    std::vector<Road> remaining;
    for (const Road& road : view.transport.roads) {
        std::ranges::copy(is_cut(road) ? pieces_beside_crater(view, road, place) : std::vector{road},
                          std::back_inserter(remaining));
        refusal = refusal.empty() && is_cut(road) ? harm_to_builder(view, road) : refusal;
    }
    const std::optional<Way> lost =
        refusal.empty() ? first_lost_way(view, Atlas(view.terrain, remaining)) : std::nullopt;
    return lost ? refusal_for(view, *lost) : refusal;
}

} // namespace wildcatter
