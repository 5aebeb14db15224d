#pragma once

#include "support/rivalry.hpp"
#include "wildcatter/rules/shares/shares.hpp"

namespace wildcatter::test {

/// Three players on seed 7 under the standard rules, each with this much cash, and with the exchange open.
inline sim::World open_match(Dollars cash = 100'000, std::optional<int> minutes = 30) {
    WorldSetup setup =
        load_setup(assets, {.seed = 7, .starting_cash = cash, .rivals = 0, .players = 3, .minutes = minutes});
    setup.rules.shares->opens = 0;
    setup.rules.company.upkeep_per_minute = 0;
    return sim::new_world(std::move(setup));
}

/// As a gift, so that the books still add up.
inline void give_cash(sim::World& world, CompanyId company, Dollars dollars) {
    world.state.companies[company].cash += Money::from(dollars);
    world.state.companies[company].books.telegrams += dollars;
}

inline void buy_blocks(sim::World& world, CompanyId buyer, CompanyId of, int blocks) {
    for (int block = 0; block < blocks; ++block) {
        must(world, buyer, command::BuyShares{of});
    }
}

/// Puts oil in a company's yard, out of the first field.
inline void stock_yard(sim::World& world, CompanyId company, std::size_t buyer, Barrels barrels) {
    const Oil oil = Oil::from(barrels);
    Company& owner = world.state.companies[company];
    std::ranges::max_element(world.state.fields, {}, &sim::Field::volume)->give(company, oil);
    owner.oil.extracted += oil;
    owner.oil.stored += oil;
    owner.held[buyer] += oil;
}

/// 1,000 bbl for the town at up to $10. Bids close in 10 seconds, and it is due in 70.
inline ContractId post_contract(sim::World& world) {
    County& county = world.state.county;
    county.contracts.push_back({.id = next_id(county.last_contract),
                                .wanted = Oil::from(1000),
                                .price = 10,
                                .closes = world.state.tick + to_ticks(10),
                                .due = world.state.tick + to_ticks(70)});
    return county.last_contract;
}

inline std::optional<std::string> fault_in(const sim::World& world) {
    return sim::validate(world.stage->setup, world.state);
}

/// The id of the refusal, or "changed" if a refused command left a trace.
inline std::string_view refusal_for(sim::World& world, CompanyId company, const Command& command) {
    const Hash before = world.hash();
    const Quote result = sim::execute(world, company, command);
    return world.hash() == before ? result.reason.id : "changed";
}

/// A match of four on a coarse map, a minute in, with one company `seconds` away from taking another over.
inline game::Game about_to_be_taken_over(CompanyId buyer, CompanyId target, Seconds seconds, std::uint64_t seed = 7) {
    WorldSetup setup = load_setup(assets, {.seed = seed, .starting_cash = 30'000, .rivals = max_rivals, .minutes = 20});
    setup.rules.land.samples = 257;
    setup.rules.land.spacing = 8;
    setup.rules.shares->opens = 0;
    setup.rules.shares->countdown = seconds;
    game::Game opening(setup);
    opening.hand_to_bot(ai::BotKind::expert);
    opening.run_to(to_ticks(60));
    sim::World world = opening.world();
    give_cash(world, buyer, 2e6);
    buy_blocks(world, buyer, target, majority - blocks_held(world.view(), buyer, target));
    return game::Game(std::move(world));
}

} // namespace wildcatter::test
