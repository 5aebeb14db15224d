#include "systems.hpp"
#include "wildcatter/rules/haulage.hpp"

namespace wildcatter::sim {

namespace {

constexpr Tick backing_period = 10 * ticks_per_second;

void wire(World& world, std::string text, Dollars cash) {
    Company& player = world.state.companies.front();
    if (cash < 0) {
        pay_or_borrow(player, -cash, &Books::telegrams);
    } else {
        credit(player, cash, &Books::telegrams);
    }
    world.state.county.telegram = std::move(text);
    world.events.push_back({Event::Kind::telegram});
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
        }
        wire(world, event.text, event.cash.value_or(0));
    }
    const Company& player = state.companies.front();
    const Dollars lacking = setup.briefing.tutorial ? setup.briefing.tutorial->backing - player.cash.dollars() : 0;
    // One who has oil to sell needs no help.
    if (lacking > 0 && !state.plays_on && state.tick % backing_period == 0 && !has_oil_to_sell(world.view())) {
        wire(world, "Your backer has wired you money to carry on.", 100 * std::ceil(lacking / 100));
    }
}

} // namespace wildcatter::sim
