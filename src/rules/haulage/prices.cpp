#include "rules/haulage/prices.hpp"

#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/haulage/routes.hpp"

namespace wildcatter {

namespace {

Quote price_route(const Route& route, std::size_t built, std::size_t most) {
    return {route.cost,
            route.refusal.empty() && built >= most ? fmt::format("There is a limit of {}", most) : route.refusal};
}

Quote for_truck(const CompanyView& view, VehicleId id) {
    const Vehicle* vehicle = find_id(view.transport.vehicles, id);
    return vehicle != nullptr && vehicle->is_truck_of(view.self)
               ? Quote{}
               : quotes::refuse(fmt::format("You have no truck {}", number_of(id)));
}

} // namespace

Quote quotes::price(const CompanyView& view, const command::BuildRoad& road) {
    return price_route(plan_route(view, road), view.transport.roads.size(), max_roads);
}

Quote quotes::price(const CompanyView& view, const command::Connect& connect) {
    return price_route(plan_route(view, connect), view.transport.roads.size(), max_roads);
}

Quote quotes::price(const CompanyView& view, const command::LayPipe& pipe) {
    return price_route(plan_route(view, pipe), view.transport.pipes.size(), max_pipes);
}

Quote quotes::price(const CompanyView& view, const command::RemoveRoad& remove) {
    const Road* road = find_id(view.transport.roads, remove.road);
    if (road == nullptr) {
        return refuse(fmt::format("There is no road {}", number_of(remove.road)));
    }
    const RoadRemoval removal = plan_removal(view, *road);
    return {removal.cost, removal.refusal};
}

Quote quotes::price(const CompanyView& view, const command::RemovePipe& remove) {
    const Pipe* pipe = find_id(view.transport.pipes, remove.pipeline);
    if (pipe == nullptr || pipe->owner != view.self) {
        return refuse(fmt::format("You have no pipeline {}", number_of(remove.pipeline)));
    }
    const bool is_trunk =
        std::ranges::any_of(view.transport.pipes, [&](const Pipe& other) { return other.joins == pipe->id; });
    return {-Money::from(pipe->cost.dollars() * view.rules.company.salvage),
            is_trunk ? "Other pipelines feed into this one" : ""};
}

Quote quotes::price(const CompanyView& view, const command::BuyTruck& buy) {
    const TruckType* type = find_id(view.catalogue.trucks, buy.truck);
    if (type == nullptr) {
        return refuse_unknown("truck", buy.truck, view.catalogue.trucks);
    }
    return {Money::from(type->cost), std::ranges::count_if(view.transport.vehicles,
                                                           [](const Vehicle& vehicle) {
                                                               return vehicle.truck.has_value();
                                                           }) >= std::ptrdiff_t{max_vehicles}
                                         ? fmt::format("There is a limit of {} trucks", max_vehicles)
                                         : ""};
}

Quote quotes::price(const CompanyView& view, const command::SellTruck& sell) {
    Quote result = for_truck(view, sell.truck);
    if (result.allowed()) {
        result.cost =
            -Money::from(view.catalogue.trucks[find_id(view.transport.vehicles, sell.truck)->truck.value_or(0)].cost *
                         view.rules.company.salvage);
    }
    return result;
}

Quote quotes::price(const CompanyView& view, const command::DeliverTo& deliver) {
    return buyer_named(view, deliver.buyer) ? Quote{} : refuse(unknown_buyer(view, deliver.buyer.value_or("")));
}

Quote quotes::price(const CompanyView& view, const command::TakeRush& /*take*/) {
    const std::optional<Rush>& rush = view.rush();
    if (!rush || rush->vehicle) {
        return refuse("No rush contract is on offer");
    }
    return plan_rush(view, *rush)
               ? Quote{}
               : refuse(fmt::format("No truck can fetch {:.0f} bbl by road just now", rush->barrels));
}

Quote quotes::price(const CompanyView& view, const command::TakeWheel& take) {
    if (view.company.helicopter.stick) {
        return refuse("You are flying");
    }
    return view.wheel() ? refuse("You are driving already") : for_truck(view, take.truck);
}

Quote quotes::price(const CompanyView& view, const command::Steer& steer) {
    if (!(std::abs(steer.throttle) <= 1 && std::abs(steer.turn) <= 1)) {
        return refuse("The throttle and the turn must each be from -1 to 1");
    }
    return price(view, command::LeaveWheel{});
}

Quote quotes::price(const CompanyView& view, const command::LeaveWheel& /*leave*/) {
    return view.wheel() ? Quote{} : refuse("You are not driving");
}

} // namespace wildcatter
