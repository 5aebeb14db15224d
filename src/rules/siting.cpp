#include "rules/pricing.hpp"
#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/earth/earthworks.hpp"
#include "wildcatter/rules/flight/flight.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter {

namespace {

constexpr Metres edge_margin = 24;
/// How far a site must keep from each of these.
constexpr Metres helipad_clearance = 32;
constexpr Metres road_clearance = 20;
constexpr Metres building_clearance = 36;

/// Farther out the rings are sparser, or a wide search would be slow.
constexpr int dense_rings = 12;
constexpr int dense_ring_gap = 8;
constexpr int sparse_ring_gap = 24;

const std::vector<Place>& spokes_of(int ring) {
    static const auto rings = [] {
        std::array<std::vector<Place>, dense_rings + 1> all;
        for (int index = 0; index <= dense_rings; ++index) {
            for (int spot = 0, spots = std::max(1, 6 * index); spot < spots; ++spot) {
                all.at(index).push_back(heading(2 * maths::pi * spot / spots));
            }
        }
        return all;
    }();
    return rings.at(std::min(ring, dense_rings));
}

std::optional<Place> site_near(const CompanyView& view, Place wanted, Metres radius, bool needs_lease) {
    // Most spots in an oil field fail on a neighbour or a road, so those are tried first.
    const Metres spacing = view.rules.company.site_spacing;
    std::vector<Place> neighbours;
    view.rivals.for_each_structure([&](Place other, bool) {
        if (distance(other, wanted) < radius + spacing) {
            neighbours.push_back(other);
        }
    });
    for (int ring = 0, out = 0; out <= radius; out += ++ring <= dense_rings ? dense_ring_gap : sparse_ring_gap) {
        for (const Place spoke : spokes_of(ring)) {
            const Place place = wanted + spoke * out;
            const auto crowds = [&](Place other) { return dot(place - other, place - other) < spacing * spacing; };
            if (std::ranges::none_of(neighbours, crowds) && (!needs_lease || may_drill(view, place)) &&
                view.atlas.distance_to_road(place) >= road_clearance && site_obstacle(view, place).empty() &&
                has_level_pad(view, place)) {
                return place;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Message site_obstacle(const CompanyView& view, Place place) {
    const Company& company = view.company;
    const Metres spacing = view.rules.company.site_spacing;
    if (!view.terrain.contains(place)) {
        return message("outside_map", "Outside the map");
    }
    if (!view.terrain.contains(place, edge_margin)) {
        return message("too_close_edge_map", "Too close to the edge of the map");
    }
    if (view.terrain.is_wet(place)) {
        return message("cannot_build_on_water", "Cannot build on water");
    }
    if (view.terrain.slope(place) > view.rules.company.max_slope) {
        return message("too_steep_build_on", "Too steep to build on");
    }
    if (std::ranges::any_of(std::array<Place, 5>{{{0, 0}, {10, 0}, {0, 10}, {-10, 0}, {0, -10}}}, [&](Place offset) {
            return view.map().blocks(place + offset) && !view.terrain.is_wet(place + offset);
        })) {
        return message("pool_fire_or_steep_bank", "A pool, a fire or a steep bank is in the way");
    }
    for (const Place camp : std::span(view.terrain.camps).first(view.rivals.count())) {
        if (distance(place, camp) < spacing ||
            (view.rules.earth && distance(place, helipad(view.terrain, camp).place()) < helipad_clearance)) {
            return message("too_close_camp", "Too close to the camp");
        }
    }
    if (view.atlas.distance_to_road(place) < road_clearance) {
        return message("road_in_way", "A road is in the way");
    }
    if (std::ranges::any_of(view.transport.town.lots, [&](const Lot& lot) {
            return lot.use != Lot::Use::lamp && distance(lot.place, place) < building_clearance;
        })) {
        return message("too_close_building", "Too close to a building");
    }
    Message crowded;
    view.rivals.for_each_structure([&](Place other, bool is_well) {
        if (crowded.empty() && dot(place - other, place - other) < spacing * spacing) {
            crowded = is_well ? message("too_close_well", "Too close to a well")
                              : message("too_close_tank", "Too close to a tank");
        }
    });
    if (!crowded.empty()) {
        return crowded;
    }
    // A finished probe leaves only a marker, so a rig can go down the very hole it proved.
    const auto near = [&](const Probe& probe) { return distance(place, probe.plot.ground.place()) < spacing; };
    if (std::ranges::any_of(company.probes, [&](const Probe& probe) { return !probe.finished && near(probe); })) {
        return message("probe_at_work_here", "A probe is at work here");
    }
    if (company.wells.size() + company.probes.size() + company.tanks.size() >= max_sites) {
        return message("too_many_sites", "You already have {0} sites", max_sites);
    }
    return {};
}

bool has_level_pad(const CompanyView& view, Place place) {
    return !view.rules.earth || relief_of_pad(view.terrain, place) <= view.earth_rules().digging.pad_relief;
}

std::optional<Place> free_site_near(const CompanyView& view, Place wanted, Metres radius) {
    return site_near(view, wanted, radius, false);
}

std::optional<Place> rig_site_near(const CompanyView& view, Place wanted, Metres radius) {
    return site_near(view, wanted, radius, true);
}

} // namespace wildcatter
