#include "sim/goals/systems.hpp"
#include "sim/rivalry/systems.hpp"
#include "wildcatter/rules/goals/ending.hpp"
#include "wildcatter/rules/goals/goals.hpp"
#include "wildcatter/rules/market/worth.hpp"
#include "wildcatter/rules/shares/shares.hpp"
#include "wildcatter/rules/wells/flow.hpp"

#include <algorithm>

namespace wildcatter::sim {

namespace {

void take_tally(Company& company, Tick tick) {
    constexpr Tick minute = 60 * ticks_per_second;
    std::erase_if(company.tallies, [&](const Tally& tally) {
        return tick - tally.tick > (tally.tick % (4 * Tally::period) == 0 ? 5 * minute : minute);
    });
    company.tallies.resize(std::min(company.tallies.size(), Tally::kept - 1));
    company.tallies.push_back({tick, company.books, company.oil});
}

/// The first in the ranking, if this is a match with no goal, and that company is still in it.
std::optional<CompanyId> match_leader(const World& world) {
    const CompanyView view = world.view();
    const CompanyId first = companies_by_rank(view).front();
    return view.bell && !world.stage->setup.goal && world.state.outcome_of(first) == Outcome::playing
               ? std::optional(first)
               : std::nullopt;
}

} // namespace

void publish_worth(World& world) {
    std::vector<Company>& companies = world.state.companies;
    // Every business comes first, since a company's worth takes in its blocks of the others.
    for (std::size_t index = 0; index < companies.size(); ++index) {
        const CompanyView view = world.view(index);
        Standing& standing = companies[index].standing;
        standing.worth = worth_without_shares(view);
        if (has_exchange(view) || view.bell) {
            standing.business = standing.worth - Money::from(view.company.books.shares);
        }
    }
    for (std::size_t index = 0; index < companies.size(); ++index) {
        companies[index].standing.worth += holdings_value(world.view(index));
    }
}

void record_history(World& world) {
    for (Market& market : world.state.markets) {
        if (market.recent.size() == Market::recent_seconds) {
            market.recent.erase(market.recent.begin());
        }
        market.recent.push_back(static_cast<float>(market.price));
        market.history.offer(market.price);
    }
    publish_worth(world);
    for (Company& company : world.state.companies) {
        if (world.state.tick % Tally::period == 0) {
            take_tally(company, world.state.tick);
        }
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
    Standing& standing = state.companies[company].standing;
    if (outcome == Outcome::lost && !world.is_over()) {
        if (!standing.is_bankrupt) {
            wind_up(world, company);
        }
        return;
    }
    if (outcome == Outcome::lost && world.view().bell && !world.stage->setup.goal) {
        standing.has_withdrawn = true;
        if (const std::optional<CompanyId> leader = match_leader(world)) {
            settle(*leader, Outcome::won);
        }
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
            state.companies[company].standing.takeover.reset();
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
    // A season runs to its bell, whatever becomes of the neighbour.
    if (const std::optional<CompanyId> leader = world.view().bell ? match_leader(world) : std::nullopt;
        leader &&
        (has_bell_rung(world.view()) || (stands_alone(world.view(*leader)) && !world.view().briefing.season))) {
        conclude(world, *leader, Outcome::won);
    }
}

} // namespace wildcatter::sim
