#include "rules/haulage/prices.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/haulage/routes.hpp"

namespace wildcatter::quotes {

namespace {

Price price_route(const Route& route, std::size_t built, std::size_t most) {
    return {route.cost, route.reason.empty() && built >= most
                            ? message("too_many_ways", "There is a limit of {0}", most)
                            : route.reason};
}

Price for_truck(const CompanyView& view, VehicleId id) {
    const Vehicle* vehicle = find_id(view.transport.vehicles, id);
    return vehicle != nullptr && vehicle->is_truck_of(view.self)
               ? Price{}
               : refuse(message("have_no_truck", "You have no truck {0}", number_of(id)));
}

} // namespace

Price price(const CompanyView& view, const command::BuildRoad& road) {
    return price_route(plan_route(view, road), view.transport.roads.size(), max_roads);
}

Price price(const CompanyView& view, const command::Connect& connect) {
    return price_route(plan_route(view, connect), view.transport.roads.size(), max_roads);
}

Price price(const CompanyView& view, const command::LayPipe& pipe) {
    return price_route(plan_route(view, pipe), view.transport.pipes.size(), max_pipes);
}

Price price(const CompanyView& view, const command::RemoveRoad& remove) {
    const Road* road = find_id(view.transport.roads, remove.road);
    if (road == nullptr) {
        return refuse(message("no_road", "There is no road {0}", number_of(remove.road)));
    }
    const RoadRemoval removal = plan_removal(view, *road);
    return {removal.cost, removal.refusal};
}

Price price(const CompanyView& view, const command::RemovePipe& remove) {
    const Pipe* pipe = find_id(view.transport.pipes, remove.pipeline);
    if (pipe == nullptr || pipe->owner != view.self) {
        return refuse(message("have_no_pipeline", "You have no pipeline {0}", number_of(remove.pipeline)));
    }
    const bool is_trunk =
        std::ranges::any_of(view.transport.pipes, [&](const Pipe& other) { return other.joins == pipe->id; });
    return {-Money::from(pipe->cost.dollars() * view.rules.company.salvage),
            is_trunk ? message("other_pipelines_feed_into_one", "Other pipelines feed into this one") : Message{}};
}

Price price(const CompanyView& view, const command::BuyTruck& buy) {
    const TruckType* type = find_id(view.catalogue.trucks, buy.truck);
    if (type == nullptr) {
        return refuse_unknown("truck", buy.truck, view.catalogue.trucks);
    }
    return {Money::from(type->cost), std::ranges::count_if(view.transport.vehicles,
                                                           [](const Vehicle& vehicle) {
                                                               return vehicle.truck.has_value();
                                                           }) >= std::ptrdiff_t{max_vehicles}
                                         ? message("too_many_trucks", "There is a limit of {0} trucks", max_vehicles)
                                         : Message{}};
}

Price price(const CompanyView& view, const command::SellTruck& sell) {
    Price result = for_truck(view, sell.truck);
    if (result.allowed()) {
        result.cost =
            -Money::from(view.catalogue.trucks[find_id(view.transport.vehicles, sell.truck)->truck.value_or(0)].cost *
                         view.rules.company.salvage);
    }
    return result;
}

Price price(const CompanyView& view, const command::DeliverTo& deliver) {
    return buyer_named(view, deliver.buyer) ? Price{} : refuse(no_such_buyer(view, deliver.buyer.value_or("")));
}

Price price(const CompanyView& view, const command::TakeRush& /*take*/) {
    const std::optional<Rush>& rush = view.rush();
    if (!rush || rush->vehicle) {
        return refuse(message("no_rush_contract_on_offer", "No rush contract is on offer"));
    }
    return plan_rush(view, *rush)
               ? Price{}
               : refuse(message("no_truck_for_rush", "No truck can fetch {0} barrels by road just now",
                                format_count(std::round(rush->barrels))));
}

Price price(const CompanyView& view, const command::TakeWheel& take) {
    if (view.company.helicopter.stick) {
        return refuse(message("flying", "You are flying"));
    }
    return view.wheel() ? refuse(message("driving_already", "You are driving already")) : for_truck(view, take.truck);
}

Price price(const CompanyView& view, const command::Steer& steer) {
    if (!(std::abs(steer.throttle) <= 1 && std::abs(steer.turn) <= 1)) {
        return refuse(message("steering_out_of_range", "The throttle and the turn must each be from -1 to 1"));
    }
    return price(view, command::LeaveWheel{});
}

Price price(const CompanyView& view, const command::LeaveWheel& /*leave*/) {
    return view.wheel() ? Price{} : refuse(message("not_driving", "You are not driving"));
}

} // namespace wildcatter::quotes
