#include "harm.hpp"
#include "quotes.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/blowouts.hpp"
#include "wildcatter/rules/earthworks.hpp"
#include "wildcatter/rules/flight.hpp"
#include "wildcatter/rules/haulage.hpp"
#include "wildcatter/rules/leases.hpp"

namespace wildcatter {

namespace {

constexpr Metres edge_margin = 24;
constexpr Metres shortest_scan = 50;

template <class Type>
Quote price_site(const CompanyView& view, std::string_view kind, const std::vector<Type>& types, const std::string& id,
                 Place place) {
    const Type* type = find_id(types, id);
    if (type == nullptr) {
        return quotes::refuse_unknown(kind, id, types);
    }
    return {Money::from(type->cost), site_refusal(view, place)};
}

std::string lease_refusal(const CompanyView& view, Place place) {
    return holder_at(view, place)
               ? harm::of_trespass(view, place)
               : fmt::format("Lease parcel {} first: see Land", plat_of(view).name(plat_of(view).parcel_at(place)));
}

std::string slant_refusal(const RigType& rig, const command::Drill& drill) {
    if (!drill.toward || !drill.depth) {
        return drill.toward || drill.depth ? "A slanted bore needs both a place and a depth" : "";
    }
    if (!(*drill.depth >= 10 && *drill.depth <= rig.reach)) {
        return fmt::format("This rig can aim from 10 m to {} down", format_metres(rig.reach));
    }
    if (distance(lean_of(drill), {}) <= rig.slant) {
        return "";
    }
    return rig.slant == 0
               ? "This rig drills only straight down"
               : fmt::format("Too far: at this depth it reaches {} sideways", format_metres(rig.slant * *drill.depth));
}

/// Farther out the rings are sparser, or a wide search would be slow.
constexpr int dense_rings = 12;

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
    // Most spots in an oil field fail on a neighbour, so those are gathered once and tried first.
    const Metres spacing = view.rules.company.site_spacing;
    std::vector<Place> neighbours;
    view.rivals.for_each_structure([&](Place other, bool) {
        if (distance(other, wanted) < radius + spacing) {
            neighbours.push_back(other);
        }
    });
    for (int ring = 0, out = 0; out <= radius; out += ++ring <= dense_rings ? 8 : 24) {
        for (const Place spoke : spokes_of(ring)) {
            const Place place = wanted + spoke * out;
            const auto crowds = [&](Place other) { return dot(place - other, place - other) < spacing * spacing; };
            if (std::ranges::none_of(neighbours, crowds) && (!needs_lease || may_drill(view, place)) &&
                site_refusal(view, place).empty() && has_level_pad(view, place)) {
                return place;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::string site_refusal(const CompanyView& view, Place place) {
    const Company& company = view.company;
    const Metres spacing = view.rules.company.site_spacing;
    if (!view.terrain.contains(place)) {
        return "Outside the map";
    }
    if (!view.terrain.contains(place, edge_margin)) {
        return "Too close to the edge of the map";
    }
    if (view.terrain.is_wet(place)) {
        return "Cannot build on water";
    }
    if (view.terrain.slope(place) > view.rules.company.max_slope) {
        return "Too steep to build on";
    }
    if (std::ranges::any_of(std::array<Place, 5>{{{0, 0}, {10, 0}, {0, 10}, {-10, 0}, {0, -10}}}, [&](Place offset) {
            return view.map().blocks(place + offset) && !view.terrain.is_wet(place + offset);
        })) {
        return "A pool, a fire or a steep bank is in the way";
    }
    for (const Place camp : std::span(view.terrain.camps).first(view.rivals.count())) {
        if (distance(place, camp) < spacing ||
            (view.rules.earth && distance(place, helipad(view.terrain, camp).place()) < 32)) {
            return "Too close to the camp";
        }
    }
    if (view.atlas.distance_to_road(place) < 20) {
        return "A road is in the way";
    }
    if (std::ranges::any_of(view.transport.town.lots, [&](const Lot& lot) {
            return lot.use != Lot::Use::lamp && distance(lot.place, place) < 36;
        })) {
        return "Too close to a building";
    }
    const char* crowded = nullptr;
    view.rivals.for_each_structure([&](Place other, bool is_well) {
        if (crowded == nullptr && dot(place - other, place - other) < spacing * spacing) {
            crowded = is_well ? "Too close to a well" : "Too close to a tank";
        }
    });
    if (crowded != nullptr) {
        return crowded;
    }
    // A finished probe leaves only a marker, so a rig can go down the very hole it proved.
    const auto near = [&](const Probe& probe) { return distance(place, probe.plot.ground.place()) < spacing; };
    if (std::ranges::any_of(company.probes, [&](const Probe& probe) { return !probe.finished && near(probe); })) {
        return "A probe is at work here";
    }
    if (company.wells.size() + company.probes.size() + company.tanks.size() >= max_sites) {
        return fmt::format("You already have {} sites", max_sites);
    }
    return "";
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

Quote quotes::price(const CompanyView& view, const command::Drill& drill) {
    Quote result = price_site(view, "rig", view.catalogue.rigs, drill.rig, {drill.x, drill.z});
    if (view.terrain.contains({drill.x, drill.z}) && !may_drill(view, {drill.x, drill.z}) && result.cost > Money{}) {
        result.refusal = lease_refusal(view, {drill.x, drill.z});
    }
    if (result.allowed()) {
        const RigType& rig = *find_id(view.catalogue.rigs, drill.rig);
        result.refusal = slant_refusal(rig, drill);
        result.cost += result.allowed() ? slant_price(view, rig, lean_of(drill)) : Money{};
    }
    if (result.allowed() && !has_level_pad(view, {drill.x, drill.z})) {
        result.refusal = view.offers(Toolkit::dig) ? "A rig needs a level pad: use Dig, then Level"
                                                   : "A rig needs more level ground";
    }
    if (const RigType* rig = find_id(view.catalogue.rigs, drill.rig);
        rig != nullptr && drill.preventer.value_or(false)) {
        if (!view.rules.earth) {
            return refuse("These rules have no blowouts");
        }
        result.cost += preventer_price(view, *rig);
    }
    if (result.allowed() && drill.below) {
        const Metres reach = find_id(view.catalogue.rigs, drill.rig)->reach;
        if (!(*drill.below >= 0)) {
            result.refusal = "The depth to aim below must not be negative";
        } else if (*drill.below >= reach) {
            result.refusal = fmt::format("This rig reaches only {}", format_metres(reach));
        }
    }
    return result;
}

Quote quotes::price(const CompanyView& view, const command::SinkProbe& probe) {
    Quote result = price_site(view, "probe", view.catalogue.probes, probe.probe, {probe.x, probe.z});
    if (result.allowed()) {
        result.refusal = harm::of_trespass(view, {probe.x, probe.z});
    }
    return result;
}

Quote quotes::price(const CompanyView& view, const command::BuildTank& tank) {
    Quote result = price_site(view, "tank", view.catalogue.tanks, tank.tank, {tank.x, tank.z});
    // A buyer's yard is open to all, whoever leases the land around it.
    if (result.allowed() && !yard_at(view, {tank.x, tank.z})) {
        result.refusal = harm::of_trespass(view, {tank.x, tank.z});
    }
    return result;
}

Quote quotes::price(const CompanyView& view, const command::Survey& survey) {
    const RadarType* radar = find_id(view.catalogue.radars, survey.radar);
    if (radar == nullptr) {
        return refuse_unknown("radar", survey.radar, view.catalogue.radars);
    }
    const Money cost = Money::from(radar->cost);
    if (survey.path.size() < 2 || survey.path.size() > max_path_points) {
        return {cost, fmt::format("A radar line needs 2 to {} points", max_path_points)};
    }
    if (!std::ranges::all_of(survey.path, [&](Place place) { return view.terrain.contains(place); })) {
        return {cost, "The line leaves the map"};
    }
    const Metres length = path_length(survey.path);
    if (length < shortest_scan) {
        return {cost, fmt::format("Too short: draw at least {}", format_metres(shortest_scan))};
    }
    if (length > radar->max_path) {
        return {cost, fmt::format("Too long: {} of at most {}", format_metres(std::ceil(length)),
                                  format_metres(radar->max_path))};
    }
    return {cost, ""};
}

Quote quotes::price(const CompanyView& view, const command::Demolish& demolish) {
    if (view.company.plot(demolish.site) == nullptr) {
        return refuse(fmt::format("You have no site {}", number_of(demolish.site)));
    }
    Quote result{-refund_for(view, demolish.site), ""};
    if (const Well* well = find_id(view.company.wells, demolish.site); well != nullptr && well->gusher) {
        result.refusal = "Cap it first";
    }
    const Tank* tank = find_id(view.company.tanks, demolish.site);
    if (tank != nullptr && tank->plot.building == 0 && (tank->yard || !view.rules.haulage)) {
        const Oil capacity =
            tank->yard ? yard_capacity(view.rules, view.catalogue, view.company, *tank->yard) : storage_capacity(view);
        const Oil homeless =
            saleable(view, tank->yard.value_or(0)) - (capacity - Oil::from(view.type_of(*tank).capacity));
        if (homeless > Oil{}) {
            result.refusal =
                fmt::format("Sell {} first: it would not fit elsewhere", format_barrels(std::ceil(homeless.barrels())));
        }
    }
    return result;
}

} // namespace wildcatter
