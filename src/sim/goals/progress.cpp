#include "sim/goals/systems.hpp"
#include "sim/rivalry/systems.hpp"
#include "wildcatter/rules/goals/goals.hpp"
#include "wildcatter/rules/wells/flow.hpp"

#include <algorithm>

namespace wildcatter::sim {

void record_history(World& world) {
    for (Market& market : world.state.markets) {
        if (market.recent.size() == Market::recent_seconds) {
            market.recent.erase(market.recent.begin());
        }
        market.recent.push_back(static_cast<float>(market.price));
        market.history.offer(market.price);
    }
    for (std::size_t index = 0; index < world.state.companies.size(); ++index) {
        Company& company = world.state.companies[index];
        company.standing.worth = net_worth(world.view(index));
        company.standing.worth_history.offer(company.standing.worth.dollars());
        company.standing.sold_history.offer(company.oil.sold.barrels());
        company.cash_history.offer(company.cash.dollars());
        company.production_history.offer(company.net_production());
        for (Well& well : company.wells) {
            if (well.layer) {
                well.debit_history.offer(well.debit);
            }
        }
    }
}

void conclude(World& world, CompanyId company, Outcome outcome) {
    State& state = world.state;
    const auto settle = [&](CompanyId whose, Outcome as) {
        state.outcome_of(whose) = as;
        world.events.push_back(
            {.kind = Event::Kind::game_over, .company = whose, .amount = as == Outcome::lost ? 1.0 : 0.0});
    };
    settle(company, outcome);
    if (outcome == Outcome::lost && !world.is_over()) {
        wind_up(world, company);
        return;
    }
    for (CompanyId other = 0; other < state.companies.size(); ++other) {
        if (state.outcome_of(other) == Outcome::playing) {
            settle(other, Outcome::lost);
        }
    }
}

void play_on(World& world) {
    State& state = world.state;
    state.plays_on = true;
    for (CompanyId company = 0; company < state.companies.size(); ++company) {
        if (!state.companies[company].standing.is_bankrupt && !state.retired(company)) {
            state.outcome_of(company) = Outcome::playing;
        }
    }
}

void retire(World& world, CompanyId company) {
    world.state.retired(company) = true;
    conclude(world, company, is_contest(world.view(company)) ? Outcome::lost : Outcome::won);
}

void judge_outcome(World& world) {
    const auto is_playing = [&](CompanyId company) {
        return world.view(company).outcome == Outcome::playing && !world.state.companies[company].standing.is_bankrupt;
    };
    const auto companies = static_cast<CompanyId>(world.state.companies.size());
    // Of several that reach the goal in one second, the richest wins.
    std::optional<CompanyId> winner;
    const auto worth = [&](CompanyId company) { return world.state.companies[company].standing.worth; };
    for (CompanyId company = 0; company < companies; ++company) {
        if (is_playing(company) && meets_goal(world.view(company)) && (!winner || worth(company) > worth(*winner))) {
            winner = company;
        }
    }
    if (winner) {
        conclude(world, *winner, Outcome::won);
    }
    std::vector<CompanyId> defeated;
    for (CompanyId company = 0; company < companies; ++company) {
        if (is_playing(company) && defeat_of(world.view(company)) != Defeat::none) {
            defeated.push_back(company);
        }
    }
    // If that ends the game, as when time runs out for all, nobody is sold up.
    for (const CompanyId company : defeated) {
        world.state.outcome_of(company) = Outcome::lost;
    }
    for (const CompanyId company : defeated) {
        conclude(world, company, Outcome::lost);
    }
}

} // namespace wildcatter::sim
