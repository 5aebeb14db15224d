#include "rivalry_systems.hpp"
#include "systems.hpp"
#include "wildcatter/rules/flow.hpp"

#include <algorithm>

namespace wildcatter::sim {
namespace {

/// Whether anything could still bring in oil: a well at work, oil to sell, or the means to buy the cheapest rig.
bool has_way_back(const CompanyView& view) {
    const Company& company = view.company;
    const bool has_hope = std::ranges::any_of(company.wells, [&](const Well& well) {
        return well.is_producer() ? well.state != WellState::depleted &&
                                        best_net(view.type_of(well), natural_pressure(well)) >= trickle
                                  : well.state != WellState::dry;
    });
    if (has_hope || company.oil.stored + company.oil.in_transit >= Oil::from(1)) {
        return true;
    }
    return net_worth(view) + company.debt + unused_credit(view) >= Money::from(view.catalogue.rigs.front().cost);
}

bool is_ruined(const CompanyView& view) {
    const std::optional<Seconds>& grace = view.rules.company.bankrupt_after;
    return (grace && view.company.overdrawn_for >= *grace) || !has_way_back(view);
}

Outcome outcome_of(const CompanyView& view) {
    if (view.goal && view.company.oil.sold.barrels() >= view.goal->sell_barrels) {
        return Outcome::won;
    }
    const Seconds deadline = view.goal ? view.goal->within_seconds.value_or(max_game_seconds) : max_game_seconds;
    return to_seconds(view.tick) >= deadline || is_ruined(view) ? Outcome::lost : Outcome::playing;
}

} // namespace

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
    world.events.push_back({Event::Kind::game_over});
}

Outcome outcome_on_retiring(const World& world) {
    for (std::size_t rival = 1; rival < world.state.companies.size(); ++rival) {
        if (net_worth(world.view(rival)) > net_worth(world.view())) {
            return Outcome::lost;
        }
    }
    return world.stage->setup.goal ? Outcome::lost : Outcome::won;
}

void judge_outcome(World& world) {
    for (CompanyId rival = 1; rival < world.state.companies.size(); ++rival) {
        if (!world.state.companies[rival].standing.is_bankrupt && is_ruined(world.view(rival))) {
            wind_up(world, rival);
        }
    }
    if (const Outcome outcome = outcome_of(world.view());
        outcome != Outcome::playing && world.state.outcome == Outcome::playing) {
        conclude(world, outcome);
    }
}

} // namespace wildcatter::sim
