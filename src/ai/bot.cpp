#include "wildcatter/ai/bot.hpp"

#include "ai/abstention.hpp"
#include "ai/goals/decisions.hpp"
#include "ai/habits.hpp"
#include "wildcatter/core/hash.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/wells/flow.hpp"

#include <algorithm>

namespace wildcatter::ai {
namespace {

constexpr Metres same_seep = 30;
constexpr int blind_cash_for_each_rig = 3;
/// What the simple bots wait for before they sell.
constexpr Barrels hauled_lot = 60.0;
constexpr Barrels stored_lot = 200.0;
constexpr Metres seep_slack = 24;
constexpr int rigs_for_a_lease = 3;

/// A company with no well left goes back to a seep that still flows, unless a hole has shown that it gives nothing.
bool is_tried(const CompanyView& view, const Memory& memory, Place seep) {
    const Metres depth = view.rules.geology.seep_depth;
    const bool is_choosy = !view.company.wells.empty();
    const auto is_near = [&](Place place) { return distance(place, seep) < same_seep; };
    const auto tested_it = [&](const Hole& hole) {
        return hole.from < depth && is_near(hole.place_at(depth)) && (is_choosy || !hole.struck);
    };
    return std::ranges::count(view.county.dry_seeps, seep) > 0 ||
           (is_choosy && std::ranges::any_of(memory.drilled, is_near)) ||
           std::ranges::any_of(view.county.holes, tested_it);
}

void drill_blindly(const CompanyView& view, Memory& memory, std::vector<Command>& commands) {
    command::Drill drill{view.catalogue.rigs.front().id};
    for (const RigType& rig : view.catalogue.rigs) {
        drill.rig = blind_cash_for_each_rig * rig.cost <= view.company.cash.dollars() ? rig.id : drill.rig;
    }
    drill.x = memory.dice.uniform(0, view.terrain.extent());
    drill.z = memory.dice.uniform(0, view.terrain.extent());
    attempt(view, memory, drill, commands);
    for (const Well& well : view.company.wells) {
        if (well.state == WellState::dry) {
            commands.emplace_back(command::Demolish{well.id});
        }
    }
}

std::vector<Command> decide(const CompanyView& view, Bot& bot) {
    Memory& memory = bot.memory;
    std::vector<Command> commands;
    switch (memory.kind) {
    case BotKind::idle: break;
    case BotKind::blind:
        if (!tend_haulage(view, memory, commands)) {
            drill_blindly(view, memory, commands);
        }
        sell_at_once(view, commands);
        break;
    case BotKind::seeps:
        if (const auto seep = tend_gushers(view, commands) || tend_haulage(view, memory, commands)
                                  ? std::nullopt
                                  : next_seep(view, memory);
            seep && seep->lease < rigs_for_a_lease * view.catalogue.rigs.front().cost) {
            attempt(view, memory, seep->next_step, commands);
        }
        tend_energy(view, commands);
        sell_at_once(view, commands);
        repay_for_goal(view, commands);
        break;
    case BotKind::expert: play_expert(view, bot, commands); break;
    }
    return commands;
}

} // namespace

void sell_at_once(const CompanyView& view, std::vector<Command>& commands) {
    for (std::size_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        const Barrels stored = saleable(view, buyer).barrels();
        if (stored >= std::min(view.rules.haulage ? hauled_lot : stored_lot, storage_capacity(view).barrels() / 2) ||
            (stored >= 1 && view.company.net_production() < trickle)) {
            commands.emplace_back(command::Sell{stored, view.rules.markets[buyer].id});
        }
    }
}

std::optional<Seep> next_seep(const CompanyView& view, const Memory& memory) {
    std::vector<Place> seeps = view.seeps;
    std::ranges::stable_sort(
        seeps, {}, [&](Place seep) { return distance(seep, view.camp()) + (may_drill(view, seep) ? 0 : 1e6); });
    for (const Place seep : seeps) {
        if (is_tried(view, memory, seep)) {
            continue;
        }
        if (const std::optional<Place> site = rig_site_near(view, seep, seep_slack)) {
            return Seep{*site, command::Drill{view.catalogue.rigs.front().id, site->x, site->z}};
        }
        if (has_leases(view) && !holder_at(view, seep) && view.company.pledges.empty() &&
            free_site_near(view, seep, seep_slack)) {
            const ParcelId parcel = plat_of(view).parcel_at(seep);
            const Dollars least = least_bid(view, parcel).dollars();
            return Seep{seep, command::Bid{plat_of(view).name(parcel), least}, least};
        }
    }
    return std::nullopt;
}

bool attempt(const CompanyView& view, Memory& memory, const Command& command, std::vector<Command>& commands,
             Money credit) {
    const Quote quoted = quote(view, command);
    if (!quoted.allowed()) {
        const Money lacking = quoted.cost - view.company.cash;
        if (!quoted.lacks_only_cash || lacking > credit) {
            return false;
        }
        commands.emplace_back(command::Borrow{lacking.dollars()});
    }
    memory.note(command);
    commands.push_back(command);
    return true;
}

void Memory::note(const Command& command) {
    if (const auto* drill = std::get_if<command::Drill>(&command)) {
        if (drilled.size() == capacity) {
            drilled.pop_back();
        }
        drilled.push_back(drill->toward.value_or(Place{drill->x, drill->z}));
    }
}

std::vector<Memory> memories_of(std::span<const Bot> bots) {
    std::vector<Memory> memories;
    std::ranges::transform(bots, std::back_inserter(memories), &Bot::memory);
    return memories;
}

Bot new_bot(BotKind kind, const CompanyView& view, std::optional<Rival> character) {
    return {{kind, Random{Hash{}.add(view.camp()).bits}, std::move(character)}};
}

std::vector<Command> think(const CompanyView& view, Bot& bot) {
    if (!is_time_to_think(view.tick, view.self) || view.company.standing.is_bankrupt) {
        return {};
    }
    if (bot.memory.without.empty()) {
        return decide(view, bot);
    }
    const Abstention abstention(view, bot.memory);
    std::vector<Command> commands = decide(abstention.view(), bot);
    abstention.censor(commands);
    return commands;
}

} // namespace wildcatter::ai
