#include "ai/habits.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter::ai {

namespace {

constexpr int pipes_for_each_to_town = 4;
constexpr int first_pipes_without_roads = 3;
constexpr double crowded_yard = 0.7;
constexpr int trucks_for_each_queueing = 4;
constexpr int large_fleet = 4;
constexpr BarrelsPerSecond large_output = 25;
constexpr BarrelsPerSecond output_for_second_buyer = 9;
constexpr double buyer_road_budget = 0.7;
constexpr BarrelsPerSecond flow_worth_a_pipe = 4;
constexpr Barrels oil_worth_a_pipe = 5000;
constexpr double pipe_budget = 0.5;
constexpr Metres haul_for_each_truck = 1500;
constexpr int seconds_between_trucks = 8;
constexpr Dollars loan_cushion = 20;

/// Whether a well has stopped for want of a truck, or the pits hold more than the fleet could take in two trips.
bool is_short_of_trucks(const CompanyView& view) {
    Barrels backlog = 0;
    for (const Well& well : view.company.wells) {
        backlog += well.state == WellState::awaiting_haulage ? Oil::limit : well.stock.barrels();
    }
    for (const Vehicle& vehicle : view.transport.vehicles) {
        backlog -= vehicle.is_truck_of(view.self) ? 2 * view.catalogue.trucks[*vehicle.truck].capacity : 0;
    }
    return backlog > 0;
}

/// The first pipeline goes to the town, and most of the rest to the last buyer, whose market is the deepest.
std::size_t next_pipe_buyer(const CompanyView& view) {
    const auto pipes = std::ranges::count(view.transport.pipes, view.self, &Pipe::owner);
    return pipes % pipes_for_each_to_town == 0 || (pipes < first_pipes_without_roads && !view.offers(Toolkit::road))
               ? 0
               : view.markets.size() - 1;
}

/// For a site that has none: a road, or a pipeline where no road can go.
template <class Site>
std::optional<Command> way_from(const CompanyView& view, const Site& site) {
    if (is_cut_off(view, site)) {
        for (const Command& way : {Command(command::Connect{site.id}),
                                   Command(command::LayPipe{site.id, view.rules.markets[next_pipe_buyer(view)].id})}) {
            if (quote(view, way).is_possible()) {
                return way;
            }
        }
    }
    return std::nullopt;
}

/// No route costs less, so one that could not be afforded need not be searched for.
Dollars least_pipe_cost(const CompanyView& view, Place from) {
    const std::size_t buyer = next_pipe_buyer(view);
    Metres least = distance(from, view.atlas.centre(view.transport.town.gates[buyer]));
    for (const Pipe& pipe : view.transport.pipes) {
        if (pipe.buyer == buyer && pipe.owner == view.self) {
            least = std::min(least, closest_approach(pipe.points, from).gap);
        }
    }
    return (least - 2 * tile_pitch) * view.haulage().pipe.per_metre;
}

bool yards_have_room(const CompanyView& view) {
    for (std::size_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        if (is_linked(view, buyer) &&
            view.company.held[buyer].barrels() <
                crowded_yard * yard_capacity(view.rules, view.catalogue, view.company, buyer).barrels()) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Command> needed_road(const CompanyView& view) {
    for (const Well& well : view.company.wells) {
        if (std::optional<Command> way =
                well.is_producer() || well.stock > Oil{} ? way_from(view, well) : std::nullopt) {
            return way;
        }
    }
    for (const Tank& tank : view.company.tanks) {
        if (std::optional<Command> way = tank.stock > Oil{} ? way_from(view, tank) : std::nullopt) {
            return way;
        }
    }
    const bool lacks_a_truck =
        view.offers(Toolkit::road) && count_trucks(view) == 0 &&
        std::ranges::any_of(stores_of(view), [&](const Store& store) {
            return store.gate && store.available >= Oil::from(1) && view.transport.pipe_from(store.site) == nullptr;
        });
    return lacks_a_truck ? std::optional<Command>(command::BuyTruck{view.catalogue.trucks.front().id}) : std::nullopt;
}

std::optional<Command> needed_truck(const CompanyView& view, Dollars means) {
    const bool has_idle = std::ranges::any_of(view.transport.vehicles, [&](const Vehicle& vehicle) {
        return vehicle.is_truck_of(view.self) && !vehicle.stop;
    });
    const std::size_t trucks = count_trucks(view);
    // More trucks only lengthen a queue.
    const auto queueing = std::ranges::count_if(view.transport.vehicles, [&](const Vehicle& vehicle) {
        return vehicle.is_truck_of(view.self) && vehicle.waited > 1;
    });
    if (!view.offers(Toolkit::road) || std::cmp_greater(trucks_for_each_queueing * queueing, trucks) ||
        !is_short_of_trucks(view) || has_idle || trucks > view.company.wells.size() || !yards_have_room(view)) {
        return std::nullopt;
    }
    const TruckType* best = &view.catalogue.trucks.front();
    for (const TruckType& type : view.catalogue.trucks) {
        best = (trucks >= large_fleet || view.company.net_production() > large_output || type.cost <= means / 3) ? &type
                                                                                                                 : best;
    }
    return command::BuyTruck{best->id};
}

std::optional<Command> better_haulage(const CompanyView& view, Dollars means, bool lays_pipes) {
    for (std::size_t buyer = 1; buyer < view.markets.size() && view.company.net_production() > output_for_second_buyer;
         ++buyer) {
        command::Connect connect{.buyer = view.rules.markets[buyer].id};
        if (const Dollars cost = is_linked(view, buyer) ? 0 : quote(view, connect).cost.dollars();
            cost > 0 && cost < buyer_road_budget * means) {
            return connect;
        }
    }
    for (const Well& well : view.company.wells) {
        const bool is_large =
            well.is_producer() && best_net(view, well) > flow_worth_a_pipe && well.gauge.remaining() > oil_worth_a_pipe;
        if (lays_pipes && is_large && view.transport.pipe_from(well.id) == nullptr &&
            least_pipe_cost(view, well.plot.ground.place()) < pipe_budget * means) {
            command::LayPipe pipe{well.id, view.rules.markets[next_pipe_buyer(view)].id};
            if (const Dollars cost = quote(view, pipe).cost.dollars(); cost > 0 && cost < pipe_budget * means) {
                return pipe;
            }
        }
    }
    return std::nullopt;
}

Dollars haulage_cost(const CompanyView& view, Place place) {
    if (!view.rules.haulage) {
        return 0;
    }
    double squared = 1e18;
    for (const Tile tile : view.atlas.paved()) {
        const Place way = place - view.atlas.place(tile);
        squared = std::min(squared, dot(way, way));
    }
    const Metres to_road = std::sqrt(squared);
    if (!view.offers(Toolkit::road)) {
        return view.haulage().pipe.per_metre * to_road;
    }
    return 2 * view.haulage().road.per_metre * to_road +
           view.catalogue.trucks.front().cost * distance(place, view.terrain.buyers.front()) / haul_for_each_truck;
}

bool tend_haulage(const CompanyView& view, Memory& memory, std::vector<Command>& commands) {
    if (!view.rules.haulage) {
        return false;
    }
    std::optional<Command> need = needed_road(view);
    need = need || view.tick / ticks_per_second % seconds_between_trucks != 0
               ? need
               : needed_truck(view, view.company.cash.dollars());
    if (need && !attempt(view, memory, *need, commands)) {
        borrow_if_stuck(view, *need, commands);
    }
    return need.has_value();
}

void borrow_if_stuck(const CompanyView& view, const Command& wish, std::vector<Command>& commands) {
    const Money lacking = quote(view, wish).cost - view.company.cash + Money::from(loan_cushion);
    if (view.company.net_production() < trickle && view.company.oil.in_transit == Oil{} &&
        lacking <= unused_credit(view) && lacking > Money{}) {
        commands.emplace_back(command::Borrow{lacking.dollars()});
    }
}

} // namespace wildcatter::ai
