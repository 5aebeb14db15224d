#include "sim/goals/systems.hpp"
#include "sim/market/systems.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::sim {

namespace {

constexpr Tick backing_period = 10 * ticks_per_second;

void pay(Company& company, Dollars cash) {
    if (cash < 0) {
        pay_or_borrow(company, -cash, &Books::telegrams);
    } else {
        credit(company, cash, &Books::telegrams);
    }
}

void wire(World& world, std::string text) {
    world.state.county.telegram = std::move(text);
    world.events.push_back({Event::Kind::telegram, nobody});
}

void back_players(World& world, const Tutorial& tutorial) {
    for (CompanyId player = 0; player < world.stage->setup.players(); ++player) {
        Company& company = world.state.companies[player];
        // A season's cash is kept, so its backer helps only a company that has nothing.
        if (world.stage->setup.briefing.season && company.any_well([](const Well& well) {
                return well.state != WellState::dry && well.state != WellState::depleted;
            })) {
            continue;
        }
        // One who has oil to sell needs no help.
        if (const Dollars lacking = tutorial.backing - company.cash.dollars();
            lacking > 0 && !company.standing.is_bankrupt && !has_oil_to_sell(world.view(player))) {
            pay(company, 100 * std::ceil(lacking / 100));
            wire(world, tr_later("Your backer has wired you money to carry on."));
        }
    }
}

} // namespace

void run_timed_events(World& world) {
    const Setup& setup = world.stage->setup;
    State& state = world.state;
    for (const TimedEvent& event : setup.events) {
        if (to_ticks(std::ceil(event.at)) != state.tick) {
            continue;
        }
        for (Market& market : std::span(state.markets).first(event.price ? state.markets.size() : 0)) {
            market.price = std::clamp(market.price * *event.price / market.climate, price_floor, price_ceiling);
            market.climate = *event.price;
            // The event says where the price goes, so nothing follows through from it.
            market.settled = 0;
        }
        for (Company& company : std::span(state.companies).first(setup.players())) {
            pay(company, company.standing.is_bankrupt ? 0 : event.cash.value_or(0));
        }
        wire(world, event.text);
    }
    if (setup.briefing.tutorial && !state.plays_on && state.tick % backing_period == 0) {
        back_players(world, *setup.briefing.tutorial);
    }
}

} // namespace wildcatter::sim
