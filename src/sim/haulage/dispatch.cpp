#include "sim/haulage/systems.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter::sim {

namespace {

/// A stop costs as much time as driving this far.
constexpr Metres selling_overhead = 1800;
constexpr Metres fetching_overhead = 600;
constexpr double part_load = 0.7;
/// How much more a load counts at a buyer that is owed it.
constexpr double promise_weight = 10;
constexpr Metres top_up_detour = 500;
constexpr Barrels worthwhile_top_up = 80;
constexpr double worthwhile_load = 0.3;

/// Sends idle trucks to where oil is waiting, and loaded ones to where it is wanted.
class Dispatcher {
public:
    Dispatcher(World& world, CompanyId company)
        : view_(world.view(company)), atlas_(world.atlas), transport_(world.state.transport),
          stores_(stores_of(view_)) {
        for (std::size_t buyer = 0; buyer < view_.markets.size(); ++buyer) {
            yard_room_.push_back(yard_capacity(view_.rules, view_.catalogue, view_.company, buyer) -
                                 view_.company.held[buyer]);
        }
        for (const Vehicle& vehicle : transport_.vehicles) {
            if (vehicle.is_truck_of(company) && vehicle.stop) {
                book(vehicle, *vehicle.stop);
            }
        }
        // The oil for a rush contract is not for anyone else.
        if (const std::optional<Rush>& rush = view_.rush();
            rush && rush->source && rush->source->kind == Stop::Kind::site) {
            std::erase_if(stores_, [&](const Store& store) { return number_of(store.site) == rush->source->index; });
        }
    }

    void send(Vehicle& truck) {
        if (const std::optional<Rush>& rush = view_.rush(); rush && rush->vehicle == truck.id) {
            truck.stop = rush->source.value_or(
                Stop{Stop::Kind::customer, rush->customer, transport_.town.customers[rush->customer]});
            return;
        }
        truck.stop = truck.load >= Oil::from(1) ? top_up(truck) : find_oil(truck);
        if (truck.stop) {
            book(truck, *truck.stop);
        }
    }

    /// For an idle truck: the gate of some oil that none of the company's trucks has a way to, on another buyer's
    /// roads.
    std::optional<Tile> unserved_gate() const {
        for (const Store& store : stores_) {
            const auto serves = [&](const Vehicle& truck) {
                return truck.is_truck_of(view_.self) && !transport_.is_driven(truck) &&
                       way(truck, *store.gate) != Atlas::unreachable;
            };
            if (store.gate && store.available >= Oil::from(1) && transport_.pipe_from(store.site) == nullptr &&
                std::ranges::none_of(transport_.vehicles, serves)) {
                return store.gate;
            }
        }
        return std::nullopt;
    }

private:
    Oil capacity(const Vehicle& truck) const {
        return Oil::from(view_.catalogue.trucks[truck.truck.value_or(0)].capacity);
    }
    Metres way(const Vehicle& truck, Tile goal) const { return atlas_.distances_to(goal)[truck.tile]; }

    /// Counts what a truck will take or bring, so that the next is not sent for the same.
    void book(const Vehicle& truck, const Stop& stop) {
        // One that is driven by hand may never get there.
        if (transport_.is_driven(truck)) {
            return;
        }
        if (stop.kind == Stop::Kind::buyer && !stop.loads) {
            yard_room_[stop.index] -= truck.load;
        }
        const auto store = std::ranges::find(stores_, static_cast<SiteId>(stop.index), &Store::site);
        if (stop.kind == Stop::Kind::site && store != stores_.end()) {
            (stop.loads ? store->available : store->room) -= stop.loads ? capacity(truck) - truck.load : truck.load;
        }
    }

    /// The buyer with room who would pay most for one more load, allowing for the way there.
    std::optional<Stop> best_buyer(const Vehicle& truck, Oil least_room) const {
        // The company's choice holds only if a road leads there.
        const std::optional<std::uint32_t>& chosen = view_.company.deliver_to;
        const bool has_choice = chosen && way(truck, transport_.town.gates[*chosen]) != Atlas::unreachable;
        std::optional<Stop> best;
        double best_merit = 0;
        for (std::uint32_t buyer = 0; buyer < yard_room_.size(); ++buyer) {
            const Tile gate = transport_.town.gates[buyer];
            const Barrels waiting =
                (yard_capacity(view_.rules, view_.catalogue, view_.company, buyer) - yard_room_[buyer]).barrels();
            const Market& market = view_.markets[buyer];
            const Barrels spare = waiting - promised_to(view_, buyer).barrels();
            const double merit = preview_sale(view_.rules.markets[buyer], market, std::max(spare, 0.0)).price_after *
                                 (spare < 0 ? promise_weight : 1) / (selling_overhead + way(truck, gate));
            if (merit > best_merit && yard_room_[buyer] >= least_room && (!has_choice || chosen == buyer)) {
                best_merit = merit;
                best = {Stop::Kind::buyer, buyer, gate};
            }
        }
        return best;
    }

    std::optional<Stop> find_room(const Vehicle& truck) const {
        const Oil half{truck.load.microbarrels / 2};
        std::optional<Stop> best = best_buyer(truck, half);
        Metres nearest = best ? 0 : Atlas::unreachable;
        for (const Store& store : stores_) {
            if (store.is_tank && store.gate && store.room >= half && way(truck, *store.gate) < nearest) {
                nearest = way(truck, *store.gate);
                best = {Stop::Kind::site, number_of(store.site), *store.gate};
            }
        }
        return best;
    }

    /// A truck that is far from full calls at a well close by before it delivers.
    std::optional<Stop> top_up(const Vehicle& truck) const {
        std::optional<Stop> best;
        Metres nearest = truck.load.barrels() < part_load * capacity(truck).barrels() ? top_up_detour : 0;
        for (const Store& store : stores_) {
            if (!store.is_tank && store.gate && store.available >= Oil::from(worthwhile_top_up) &&
                transport_.pipe_from(store.site) == nullptr && way(truck, *store.gate) < nearest) {
                nearest = way(truck, *store.gate);
                best = {Stop::Kind::site, number_of(store.site), *store.gate, true};
            }
        }
        return best && best_buyer(truck, truck.load) ? best : find_room(truck);
    }

    /// A full pit has stopped its well, so it comes before a tank. A spent well's last load comes before both, or
    /// in a busy company it would wait for ever.
    static double urgency(const Store& store, Barrels expected, Barrels capacity) {
        constexpr Barrels dregs = 5;
        constexpr double of_a_last_load = 12;
        constexpr double of_a_full_pit = 3;
        if (store.is_spent && expected >= dregs) {
            return of_a_last_load * capacity;
        }
        return std::min(expected, capacity) * (store.room < Oil::from(1) && !store.is_tank ? of_a_full_pit : 1);
    }

    std::optional<Stop> find_oil(const Vehicle& truck) const {
        const TruckType& type = view_.catalogue.trucks[truck.truck.value_or(0)];
        // Emptying a tank makes sense only when a buyer has room for what it holds.
        const bool is_wanted = best_buyer(truck, capacity(truck)).has_value();
        std::optional<Stop> best;
        double best_merit = 0;
        for (const Store& store : stores_) {
            const Metres metres =
                store.gate && (is_wanted || !store.is_tank) ? way(truck, *store.gate) : Atlas::unreachable;
            const Barrels expected = store.available.barrels() +
                                     std::min(store.filling * std::min(metres, 1e4) / type.speed, store.room.barrels());
            const Barrels worthwhile = store.filling > trickle
                                           ? worthwhile_load * std::min(type.capacity, expected + store.room.barrels())
                                           : 1;
            const double merit = urgency(store, expected, type.capacity) / (fetching_overhead + metres);
            if (expected >= std::max(worthwhile, 1.0) && merit > best_merit) {
                best_merit = merit;
                best = {Stop::Kind::site, number_of(store.site), store.gate.value_or(0), true};
            }
        }
        return best;
    }

    CompanyView view_;
    const Atlas& atlas_;
    Transport& transport_;
    std::vector<Store> stores_;
    std::vector<Oil> yard_room_;
};

/// Moves oil between a truck and where it has stopped.
void serve(World& world, Vehicle& truck, const Stop& stop) {
    if (stop.kind == Stop::Kind::customer) {
        deliver_rush(world, truck);
        return;
    }
    Company& company = world.state.companies[truck.owner];
    const auto site = static_cast<SiteId>(stop.index);
    const std::optional<Store> store =
        stop.kind == Stop::Kind::site
            ? store_of(world.view(truck.owner), site)
            : std::optional<Store>({.available = company.held[stop.index],
                                    .room = yard_capacity(world.rules(), world.catalogue(), company, stop.index) -
                                            company.held[stop.index]});
    if (!store) {
        return;
    }
    Oil& stock = stop.kind == Stop::Kind::site ? stock_of(company, site) : company.held[stop.index];
    const Oil space = Oil::from(world.catalogue().trucks[truck.truck.value_or(0)].capacity) - truck.load;
    ship(company, stock, truck.load,
         stop.loads ? std::min(space, store->available) : Oil{} - std::min(truck.load, store->room));

    std::optional<Rush>& rush = world.state.transport.rush_of(truck.owner);
    if (rush && rush->vehicle == truck.id && truck.load >= Oil::from(rush->barrels)) {
        rush->source.reset();
    }
}

bool has_arrived(const World& world, const Vehicle& vehicle, const Stop& stop) {
    if (world.state.transport.is_driven(vehicle)) {
        return distance(vehicle.place, world.atlas.place(stop.tile)) < stopping_radius &&
               std::abs(vehicle.speed) < stopping_speed;
    }
    return vehicle.is_parked() && vehicle.busy == 0 && vehicle.tile == stop.tile;
}

void send_car(World& world, Vehicle& car) {
    const std::vector<Tile>& customers = world.state.transport.town.customers;
    const auto customer = static_cast<std::uint32_t>(world.state.traffic_dice.below(customers.size()));
    car.stop = {Stop::Kind::customer, customer, customers[customer]};
    car.busy = world.state.traffic_dice.uniform(1, 6);
}

bool may_be_towed(const World& world, const Vehicle& vehicle) {
    return vehicle.is_parked() && vehicle.busy == 0 && !vehicle.stop && !world.state.transport.is_driven(vehicle);
}

void report_tow(World& world, const Vehicle& vehicle) {
    if (vehicle.truck) {
        world.events.push_back({Event::Kind::towed, vehicle.owner, {}, world.land.terrain.surface(vehicle.place)});
    }
}

void send_truck(World& world, Dispatcher& dispatcher, Vehicle& truck) {
    dispatcher.send(truck);
    if (const std::optional<Tile> gate =
            may_be_towed(world, truck) && truck.load < Oil::from(1) ? dispatcher.unserved_gate() : std::nullopt) {
        tow(world.atlas, truck, *gate);
        report_tow(world, truck);
    }
}

/// Empty vehicles set out a few at a time, taking turns to go first, or the end of one jam would begin the next.
void send_off(World& world, std::vector<Vehicle*>& idle) {
    if (idle.empty()) {
        return;
    }
    const Transport& transport = world.state.transport;
    std::ranges::rotate(idle, idle.begin() + world.state.tick / ticks_per_second * 7 % std::ssize(idle));
    // The town's cars come after the companies.
    std::vector<int> turns(world.state.companies.size() + 1, is_jammed(transport) ? 0 : 2);
    std::map<CompanyId, Dispatcher> dispatchers;
    for (Vehicle* vehicle : idle) {
        int& may_leave = vehicle->truck ? turns[vehicle->owner] : turns.back();
        const std::optional<Rush>& rush = transport.rush_of(vehicle->owner);
        const bool must_go =
            vehicle->load > Oil{} || transport.is_driven(*vehicle) || (rush && rush->vehicle == vehicle->id);
        if (must_go || may_leave > 0) {
            vehicle->truck
                ? send_truck(world, dispatchers.try_emplace(vehicle->owner, world, vehicle->owner).first->second,
                             *vehicle)
                : send_car(world, *vehicle);
            may_leave -= vehicle->stop && !must_go ? 1 : 0;
        }
    }
}

} // namespace

Oil& stock_of(Company& company, SiteId site) {
    Well* well = find_id(company.wells, site);
    return well != nullptr ? well->stock : find_id(company.tanks, site)->stock;
}

void ship(Company& company, Oil& stock, Oil& cargo, Oil amount) {
    stock -= amount;
    company.oil.stored -= amount;
    cargo += amount;
    company.oil.in_transit += amount;
}

void dispatch(World& world) {
    Transport& transport = world.state.transport;
    const bool is_round = world.state.tick % ticks_per_second == 0;

    std::vector<Vehicle*> idle;
    for (Vehicle& vehicle : transport.vehicles) {
        const bool arrived = vehicle.stop && has_arrived(world, vehicle, *vehicle.stop);
        const bool is_driven = transport.is_driven(vehicle);
        if (arrived && vehicle.truck) {
            serve(world, vehicle, *vehicle.stop);
            vehicle.busy = world.rules().haulage->loading_seconds;
        }
        if (arrived || (is_round && vehicle.stop && !is_driven &&
                        world.atlas.distances_to(vehicle.stop->tile)[vehicle.tile] == Atlas::unreachable)) {
            vehicle.stop.reset();
            vehicle.waited = 0;
        }
        if (is_round && may_be_towed(world, vehicle) && !leads_to_a_buyer(world, vehicle.tile)) {
            park_by_nearest_road(world, vehicle);
            report_tow(world, vehicle);
        }
        if (!vehicle.stop && (is_round || (arrived && is_driven))) {
            idle.push_back(&vehicle);
        }
    }
    send_off(world, idle);
}

} // namespace wildcatter::sim
