#include "sim/contracts/systems.hpp"
#include "sim/earth/systems.hpp"
#include "sim/flight/systems.hpp"
#include "sim/geology/systems.hpp"
#include "sim/goals/systems.hpp"
#include "sim/haulage/systems.hpp"
#include "sim/market/systems.hpp"
#include "sim/rivalry/systems.hpp"
#include "sim/shares/systems.hpp"
#include "sim/town/systems.hpp"
#include "sim/wells/systems.hpp"
#include "wildcatter/rules/shares/shares.hpp"
namespace wildcatter::sim {

namespace {

constexpr Tick market_period = ticks_per_second / 4;
constexpr Tick town_period = 5 * ticks_per_second;
/// Slow systems take different ticks, so that no one tick is long.
constexpr Tick fluid_phase = 2;
constexpr Tick sump_phase = 1;

void step_drives(World& world) {
    const RuleSet& rules = world.rules();
    if (rules.gas_caps) {
        spend_gas(world, *rules.gas_caps);
    }
    if (rules.water_drive) {
        draw_water(world, *rules.water_drive);
    }
    if (rules.injection) {
        inject_water(world, *rules.injection);
    }
}

void step_earth(World& world, Tick tick) {
    fly_helicopters(world);
    if (tick % earth_period == fluid_phase) {
        slump(world);
        gush(world);
        run_fluids(world);
        burn(world);
    }
    if (tick % ticks_per_second == sump_phase) {
        run_sumps(world);
    }
}

void step_haulage(World& world, Tick tick) {
    drive_by_hand(world);
    if (tick % traffic_period == 0) {
        move_traffic(world);
        dispatch(world);
        flow_through_pipes(world);
    }
}

void step_match(World& world) {
    if (const std::optional<MatchRules>& match = world.rules().match) {
        collect_rents(world, *match);
        pay_quota_bounties(world, *match);
    }
    if (has_exchange(world.view())) {
        run_takeovers(world);
    }
}

void step_town(World& world, Tick tick, const HaulageRules& rules) {
    if (!rules.rush.is_off) {
        offer_rush(world);
    }
    if (tick % town_period == 0) {
        grow_town(world);
    }
}

} // namespace

void step(World& world) {
    const Tick tick = ++world.state.tick;
    const std::optional<HaulageRules>& haulage = world.rules().haulage;
    advance_sites(world);
    pump(world);
    step_drives(world);
    if (world.rules().earth) {
        step_earth(world, tick);
    }
    if (haulage) {
        step_haulage(world, tick);
    }
    if (tick % market_period == 0) {
        spread_news(world);
        move_markets(world);
        fill_orders(world);
    }
    if (tick % ticks_per_second != 0) {
        return;
    }
    if (haulage) {
        step_town(world, tick, *haulage);
    }
    if (world.state.companies.size() > 1) {
        hold_auctions(world);
        lapse_deals(world);
        read_gauges(world);
    }
    if (const std::optional<ContractRules>& contracts = world.rules().contracts) {
        run_contracts(world, *contracts);
    }
    if (world.view().bell) {
        step_match(world);
    }
    dry_up_seeps(world);
    record_fields(world);
    run_timed_events(world);
    pay_bills(world);
    record_history(world);
    judge_outcome(world);
}

} // namespace wildcatter::sim
