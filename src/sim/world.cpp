#include "wildcatter/sim/world.hpp"

#include "sim/earth/systems.hpp"
#include "sim/goals/systems.hpp"
#include "sim/haulage/systems.hpp"
#include "sim/rivalry/systems.hpp"
#include "sim/shares/systems.hpp"
#include "sim/survey/systems.hpp"
#include "sim/town/systems.hpp"
#include "wildcatter/rules/shares/shares.hpp"
#include "wildcatter/sim/geology/geology.hpp"
#include "wildcatter/sim/geology/landscape.hpp"

namespace wildcatter::sim {
std::shared_ptr<const Stage> Stage::from(Setup setup) {
    Terrain terrain = make_terrain(setup);
    if (setup.rules.earth) {
        terrain.matter = natural_matter(terrain);
    }
    const Hash hash = Hash{}.add(setup);
    std::vector<OptionalGoal> optional_goals = optional_goals_among(setup.events);
    return std::make_shared<const Stage>(Stage{std::move(setup), std::move(terrain), hash, std::move(optional_goals)});
}

CompanyView World::view(std::size_t company) const {
    static const std::optional<Goal> no_goal;
    const auto self = static_cast<CompanyId>(company);
    const std::optional<int>& minutes = stage->setup.minutes;
    return {rules(),
            catalogue(),
            state.plays_on || !stage->setup.is_player(self) ? no_goal : stage->setup.goal,
            land.terrain,
            stage->terrain,
            land,
            state.earth,
            state.seeps,
            state.markets,
            state.markets.front(),
            state.transport,
            atlas,
            state.companies[company],
            slices[company],
            state.tick,
            state.outcome_of(self),
            self,
            {state.companies, catalogue(), self},
            state.county,
            stage->setup.rivalry,
            stage->setup.richness,
            state.retired(self),
            briefing,
            stage->setup.players(),
            minutes && !state.plays_on ? std::optional(to_ticks(60.0 * *minutes)) : std::nullopt,
            std::span(stage->optional_goals).first(stage->setup.is_player(self) ? stage->optional_goals.size() : 0),
            &radar_tables};
}

bool World::is_over() const {
    for (CompanyId player = 0; player < stage->setup.players(); ++player) {
        if (state.outcome_of(player) == Outcome::playing) {
            return false;
        }
    }
    return true;
}

std::optional<CompanyId> World::winner() const {
    for (CompanyId company = 0; company < state.companies.size(); ++company) {
        if (state.outcome_of(company) == Outcome::won) {
            return company;
        }
    }
    return std::nullopt;
}

Hash World::hash() const {
    return Hash{stage->setup_hash}.add(state);
}

void World::begin_hash(PendingHash& pending) const {
    pending.start = stage->setup_hash;
    std::size_t count = 0;
    for_each_word(state, [&](std::uint64_t) { ++count; });
    pending.words.resize(count);
    std::uint64_t* next = pending.words.data();
    for_each_word(state, [&](std::uint64_t word) { *next++ = word; });
}

World new_world(Setup setup) {
    const std::shared_ptr<const Stage> stage = Stage::from(std::move(setup));
    const RuleSet& rules = stage->setup.rules;
    State state;
    state.fields = make_fields(stage->setup, stage->terrain);
    state.rock = make_rock(stage->setup, stage->terrain, state.fields);
    state.brine = make_brine(stage->setup, stage->terrain, state.fields);
    state.seeps = find_seeps(rules, stage->terrain, state.fields);
    for (const MarketRules& market : rules.markets) {
        state.markets.push_back({.price = market.opening_price, .anchor = market.anchor});
    }
    state.news_dice = Random{derive_seed(stage->setup.seed, "news")};
    state.town_dice = Random{derive_seed(stage->setup.seed, "town")};
    state.traffic_dice = Random{derive_seed(stage->setup.seed, "traffic")};
    state.hazard_dice = Random{derive_seed(stage->setup.seed, "hazards")};
    state.market_dice = Random{derive_seed(stage->setup.seed, "market")};
    state.companies.push_back({.name = stage->setup.company, .cash = Money::from(rules.company.starting_cash)});
    for (const Rival& rival : stage->setup.rivalry.cast) {
        state.companies.push_back(
            {.name = rival.name, .cash = Money::from(rival.cash.value_or(rules.company.starting_cash))});
    }
    state.county_dice = Random{derive_seed(stage->setup.seed, "county")};

    World world = restore_world(stage, std::move(state));
    if (world.state.companies.size() > 1) {
        grant_homesteads(world);
    }
    if (has_exchange(world.view())) {
        issue_shares(world);
    }
    if (rules.haulage) {
        found_town(world);
        for (CompanyId company = 0; company < world.state.companies.size(); ++company) {
            world.state.companies[company].held.resize(rules.markets.size());
            if (world.view().offers(Toolkit::road)) {
                add_vehicle(world, Tier{0}, company);
            }
        }
    }
    build_placements(world);
    record_history(world);
    return world;
}

World restore_world(std::shared_ptr<const Stage> stage, State state) {
    World world{std::move(stage), std::move(state)};
    world.briefing = world.stage->setup.briefing;
    world.briefing.share_code.clear();
    restore_land(world);
    if (world.rules().haulage) {
        world.atlas = Atlas(world.land.terrain, world.state.transport.roads);
    }
    world.state.finds.resize(world.state.companies.size());
    world.slices.resize(world.state.companies.size());
    for (std::size_t company = 0; company < world.slices.size(); ++company) {
        for (const Scan& scan : world.state.companies[company].scans) {
            develop_scan(world, company, scan);
        }
    }
    return world;
}

} // namespace wildcatter::sim
