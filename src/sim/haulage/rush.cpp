#include "sim/haulage/systems.hpp"
#include "sim/market/systems.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::sim {

namespace {

void end_rush(World& world, CompanyId company, Event::Kind kind, Dollars revenue = 0) {
    Transport& transport = world.state.transport;
    const Rush rush = *std::exchange(transport.rush_of(company), std::nullopt);
    if (Vehicle* truck = rush.vehicle ? find_id(transport.vehicles, *rush.vehicle) : nullptr) {
        truck->stop.reset();
    }
    if (rush.vehicle) {
        world.events.push_back({kind,
                                company,
                                {},
                                world.land.terrain.surface(world.atlas.place(transport.town.customers[rush.customer])),
                                rush.barrels,
                                revenue});
    }
}

void offer_rush_to(World& world, CompanyId company) {
    State& state = world.state;
    Transport& transport = state.transport;
    const RushRules& rules = world.rules().haulage->rush;
    std::optional<Rush>& rush = transport.rush_of(company);
    if (rush && state.tick >= rush->ends) {
        end_rush(world, company, Event::Kind::rush_missed);
    }
    // Customers hear of a company once it has sold something, and then call now and again.
    Tick& next_call = state.next_rush_of(company);
    if (rush || state.companies[company].oil.sold == Oil{} || next_call == 0) {
        next_call = state.tick + to_ticks(rules.every.draw(state.traffic_dice));
    }
    Barrels largest = 0;
    for (const Vehicle& vehicle : transport.vehicles) {
        largest = vehicle.is_truck_of(company) ? std::max(largest, world.catalogue().trucks[*vehicle.truck].capacity)
                                               : largest;
    }
    if (state.tick >= next_call && largest > 0) {
        const Barrels order = std::max(largest * rules.load_share, average_output(state) * rules.output.value_or(0));
        const Barrels barrels = std::min(std::ceil(order), largest);
        rush = {.customer = static_cast<std::uint32_t>(state.traffic_dice.below(transport.town.customers.size())),
                .barrels = barrels,
                .pay = Money::from(std::round(std::ceil(order) * state.markets.front().recent_mean() * rules.premium)),
                .ends = state.tick + to_ticks(rules.offer_lasts)};
        world.events.push_back({Event::Kind::rush_offered, company});
    }
}

} // namespace

void offer_rush(World& world) {
    for (CompanyId company = 0; company < world.state.companies.size(); ++company) {
        offer_rush_to(world, company);
    }
}

void forget_source(World& world, CompanyId owner, SiteId site) {
    if (const std::optional<Rush>& rush = world.view(owner).rush();
        rush && rush->source && rush->source->is_same_place({Stop::Kind::site, number_of(site)})) {
        world.state.transport.rush_of(owner)->source.reset();
    }
}

void take_rush(World& world, CompanyId company) {
    Transport& transport = world.state.transport;
    Rush& rush = *transport.rush_of(company);
    const RushPlan plan = plan_rush(world.view(company), rush).value_or(RushPlan{});
    rush.vehicle = plan.vehicle;
    rush.source = plan.source;
    rush.taken = world.state.tick;
    rush.ends = rush.taken + to_ticks(std::ceil(plan.allowed) + 1);
    find_id(transport.vehicles, plan.vehicle)->stop =
        plan.source.value_or(Stop{Stop::Kind::customer, rush.customer, transport.town.customers[rush.customer]});
}

void deliver_rush(World& world, Vehicle& truck) {
    const std::optional<Rush>& rush = world.state.transport.rush_of(truck.owner);
    if (!rush || rush->vehicle != truck.id || world.state.tick > rush->ends || truck.load < Oil::from(rush->barrels)) {
        return;
    }
    Company& company = world.state.companies[truck.owner];
    const Oil amount = Oil::from(rush->barrels);
    const Dollars pay = rush_pay(world.rules().haulage->rush, *rush, world.state.tick);
    truck.load -= amount;
    company.oil.in_transit -= amount;
    count_as_sold(world, truck.owner, amount);
    credit(company, pay, &Books::contracts);
    end_rush(world, truck.owner, Event::Kind::rush_delivered, pay);
}

} // namespace wildcatter::sim
