#include "rivalry_systems.hpp"
#include "systems.hpp"
#include "wildcatter/rules/flow.hpp"
#include "wildcatter/rules/goals.hpp"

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

void conclude(World& world, Outcome outcome) {
    world.state.outcome = outcome;
    world.events.push_back({.kind = Event::Kind::game_over, .amount = outcome == Outcome::lost ? 1.0 : 0.0});
}

Outcome outcome_on_retiring(const World& world) {
    return is_contest(world.view()) ? Outcome::lost : Outcome::won;
}

void judge_outcome(World& world) {
    for (CompanyId rival = 1; rival < world.state.companies.size(); ++rival) {
        if (!world.state.companies[rival].standing.is_bankrupt && ruin_of(world.view(rival)) != Defeat::none) {
            wind_up(world, rival);
        }
    }
    const bool has_won = meets_goal(world.view());
    if (world.state.outcome == Outcome::playing && (has_won || defeat_of(world.view()) != Defeat::none)) {
        conclude(world, has_won ? Outcome::won : Outcome::lost);
    }
}

} // namespace wildcatter::sim
