#include "wildcatter/rules/haulage/haulage.hpp"

#include "rules/pricing.hpp"

namespace wildcatter {

namespace {

constexpr Seconds jam_wait = 8;
constexpr int vehicles_in_a_jam = 3;
constexpr Seconds time_to_arrive = 8;

Store store_for(const CompanyView& view, const Well& well) {
    const Place place = well.plot.ground.place();
    return {well.id,
            place,
            available_from(well),
            Oil::from(view.type_of(well).pit) - well.stock,
            well.debit - well.energy,
            false,
            view.atlas.gate_near(place, view.transport.town.gates),
            well.state == WellState::depleted || well.state == WellState::low_pressure};
}

Store store_for(const CompanyView& view, const Tank& tank) {
    const Place place = tank.plot.ground.place();
    const Oil room = tank.plot.building > 0 ? Oil{} : Oil::from(view.type_of(tank).capacity) - tank.stock;
    return {tank.id, place, tank.stock, room, 0, !tank.is_sump, view.atlas.gate_near(place, view.transport.town.gates)};
}

/// Where a truck could pick up this much oil.
std::vector<Stop> sources_of(const CompanyView& view, Oil wanted) {
    const Town& town = view.transport.town;
    std::vector<Stop> sources;
    for (const Store& store : stores_of(view)) {
        // A well that is flowing will have the rest by the time the truck gets there.
        const bool is_piped = view.transport.pipe_from(store.site) != nullptr;
        if (store.gate && !is_piped && store.available + store.room >= wanted &&
            store.available + Oil::from(time_to_arrive * store.filling) >= wanted) {
            sources.push_back({Stop::Kind::site, number_of(store.site), *store.gate, true});
        }
    }
    // Fetching it from across the street would be no race, so a yard serves only when nothing else can.
    for (std::uint32_t buyer = 0; buyer < town.gates.size() && sources.empty(); ++buyer) {
        if (view.company.held[buyer] >= wanted && is_linked(view, buyer)) {
            sources.push_back({Stop::Kind::buyer, buyer, town.gates[buyer], true});
        }
    }
    return sources;
}

} // namespace

std::optional<std::uint32_t> buyer_named(const CompanyView& view, const std::optional<std::string>& id) {
    return id ? tier_of(view.rules.markets, *id) : 0;
}

std::string unknown_buyer(const CompanyView& view, const std::string& id) {
    return quotes::no_such_buyer(view, id).english();
}

Oil saleable_capacity(const CompanyView& view, std::size_t buyer) {
    return view.rules.haulage ? yard_capacity(view.rules, view.catalogue, view.company, buyer) : storage_capacity(view);
}

Oil saleable(const CompanyView& view, std::size_t buyer) {
    return view.rules.haulage ? view.company.held[buyer] : view.company.oil.stored;
}

bool has_oil_to_sell(const CompanyView& view) {
    return (view.rules.haulage ? std::ranges::max(view.company.held) : view.company.oil.stored) >= Oil::from(1);
}

Oil yard_capacity(const RuleSet& rules, const Catalogue& catalogue, const Company& company, std::size_t buyer) {
    Oil capacity = Oil::from(rules.haulage->yard_capacity);
    for (const Tank& tank : company.tanks) {
        if (tank.yard == buyer && tank.plot.building == 0) {
            capacity += Oil::from(catalogue.tanks[tank.plot.tier].capacity);
        }
    }
    return capacity;
}

std::optional<std::uint32_t> yard_at(const CompanyView& view, Place place) {
    const std::vector<Tile>& gates = view.transport.town.gates;
    const auto near = std::ranges::find_if(
        gates, [&](Tile gate) { return distance(view.atlas.place(gate), place) <= view.haulage().yard_radius; });
    return near == gates.end() ? std::nullopt : std::optional(static_cast<std::uint32_t>(near - gates.begin()));
}

bool is_linked(const CompanyView& view, std::size_t buyer) {
    const std::vector<Tile>& gates = view.transport.town.gates;
    return view.atlas.distances_to(gates.front())[gates[buyer]] != Atlas::unreachable;
}

Oil available_from(const Well& well) {
    return std::max(Oil{}, well.stock - Oil::from(well.energy > 0 ? 2 : 0));
}

std::optional<Store> store_of(const CompanyView& view, SiteId site) {
    if (const Well* well = find_id(view.company.wells, site)) {
        return store_for(view, *well);
    }
    const Tank* tank = find_id(view.company.tanks, site);
    return tank != nullptr && !tank->yard ? std::optional(store_for(view, *tank)) : std::nullopt;
}

std::vector<Store> stores_of(const CompanyView& view) {
    std::vector<Store> stores;
    stores.reserve(view.company.wells.size());
    for (const Well& well : view.company.wells) {
        stores.push_back(store_for(view, well));
    }
    for (const Tank& tank : view.company.tanks) {
        if (!tank.yard) {
            stores.push_back(store_for(view, tank));
        }
    }
    return stores;
}

std::size_t count_trucks(const CompanyView& view) {
    return std::ranges::count_if(view.transport.vehicles,
                                 [&](const Vehicle& vehicle) { return vehicle.is_truck_of(view.self); });
}

bool is_jammed(const Transport& transport) {
    return std::ranges::count_if(transport.vehicles,
                                 [](const Vehicle& vehicle) { return vehicle.waited > jam_wait; }) >= vehicles_in_a_jam;
}

Dollars rush_pay(const RushRules& rules, const Rush& rush, Tick tick) {
    const double spare = static_cast<double>(rush.ends - tick) / static_cast<double>(rush.ends - rush.taken);
    return spare < 0 ? 0 : rush.pay.dollars() * (1 + rules.early_bonus * std::min(spare, 1.0));
}

std::optional<RushPlan> plan_rush(const CompanyView& view, const Rush& rush) {
    const Town& town = view.transport.town;
    const Oil wanted = Oil::from(rush.barrels);
    const std::vector<Stop> sources = sources_of(view, wanted);
    const RushRules& rules = view.haulage().rush;
    const std::vector<float>& to_customer = view.atlas.distances_to(town.customers[rush.customer]);
    std::optional<RushPlan> best;
    for (const Vehicle& vehicle : view.transport.vehicles) {
        if (!vehicle.is_truck_of(view.self) || view.catalogue.trucks[*vehicle.truck].capacity < rush.barrels) {
            continue;
        }
        const auto consider = [&](Metres way, std::optional<Stop> source) {
            const Seconds allowed = way / (rules.pace * view.catalogue.trucks[*vehicle.truck].speed) + rules.slack;
            if (way != Atlas::unreachable && (!best || allowed < best->allowed)) {
                best = {vehicle.id, source, allowed};
            }
        };
        consider(vehicle.load >= wanted && sources.empty() ? to_customer[vehicle.tile] : Atlas::unreachable,
                 std::nullopt);
        for (const Stop& source : sources) {
            consider(vehicle.load >= wanted
                         ? to_customer[vehicle.tile]
                         : view.atlas.distances_to(source.tile)[vehicle.tile] + to_customer[source.tile],
                     vehicle.load >= wanted ? std::nullopt : std::optional(source));
        }
    }
    return best;
}

} // namespace wildcatter
