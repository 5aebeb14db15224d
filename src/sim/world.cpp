#include "wildcatter/sim/world.hpp"

#include "systems.hpp"
#include "wildcatter/sim/geology.hpp"
#include "wildcatter/sim/landscape.hpp"
#include "wildcatter/sim/radar.hpp"

namespace wildcatter::sim {
std::shared_ptr<const Stage> Stage::from(Setup setup) {
    Terrain terrain = make_terrain(setup);
    const Hash hash = Hash{}.add(setup);
    return std::make_shared<const Stage>(Stage{std::move(setup), std::move(terrain), hash});
}

CompanyView World::view(std::size_t company) const {
    return {rules(),     catalogue(),  stage->setup.goal,        stage->terrain,
            state.seeps, state.market, state.companies[company], slices[company],
            state.tick,  state.outcome};
}

Hash World::hash() const {
    return Hash{stage->setup_hash}.add(state);
}

World new_world(Setup setup) {
    const std::shared_ptr<const Stage> stage = Stage::from(std::move(setup));
    const RuleSet& rules = stage->setup.rules;
    State state;
    state.fields = make_fields(stage->setup, stage->terrain);
    state.seeps = find_seeps(rules, stage->terrain, state.fields);
    state.market = {.price = rules.market.opening_price, .anchor = rules.market.anchor};
    state.market_dice = Random{derive_seed(stage->setup.seed, "market")};
    state.companies.push_back({.name = stage->setup.company, .cash = Money::from(rules.company.starting_cash)});
    World world = restore_world(stage, std::move(state));
    record_history(world);
    return world;
}

World restore_world(std::shared_ptr<const Stage> stage, State state) {
    World world{std::move(stage), std::move(state)};
    world.slices.resize(world.state.companies.size());
    for (std::size_t company = 0; company < world.slices.size(); ++company) {
        for (const Scan& scan : world.state.companies[company].scans) {
            develop_scan(world, company, scan);
        }
    }
    return world;
}

void develop_scan(World& world, std::size_t company, const Scan& scan) {
    const RadarType& radar = world.catalogue().radars[scan.tier];
    const Curtain curtain(world.stage->terrain, scan.path, radar.reach);
    world.slices[company][scan.id] =
        std::make_shared<const Slice>(take_slice(curtain, world.state.fields, radar, world.stage->setup.seed));
}

void step(World& world) {
    constexpr Tick market_period = ticks_per_second / 4;
    const Tick tick = ++world.state.tick;
    advance_sites(world);
    pump(world);
    if (tick % market_period == 0) {
        move_market(world);
        fill_orders(world);
    }
    if (tick % ticks_per_second == 0) {
        charge_interest(world);
        record_history(world);
        judge_outcome(world);
    }
}

} // namespace wildcatter::sim
