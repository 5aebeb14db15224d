#include "ai/geology/decisions.hpp"
#include "ai/habits.hpp"
#include "ai/wells/decisions.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter::ai {

namespace {

/// Too little oil to keep a dead well standing for.
constexpr Barrels dregs = 5;
constexpr BarrelsPerSecond energy_tolerance = 0.2;
constexpr int upgrades_worth_of_oil = 4;

/// Stalled, over too little oil to repay a better rig.
bool is_spent(const CompanyView& view, const Well& well) {
    return well.state == WellState::low_pressure && best_net(view, well) < trickle &&
           well.gauge.remaining() * view.market.recent_mean() <
               upgrades_worth_of_oil * view.catalogue.rigs.at(upgrade_tier(view.catalogue, well, {}).value_or(0)).cost;
}

/// It has no well left to raise the pressure for.
bool is_idle_injector(const Company& company, const Well& well) {
    return well.injector && !company.any_well([&](const Well& other) {
        return other.layer && other.layer->field == well.injector->field;
    });
}

void clear_spent_wells(const Mind& mind, std::vector<Command>& commands) {
    const CompanyView& view = mind.view;
    for (const Well& well : view.company.wells) {
        if (well.stock < Oil::from(dregs) &&
            (well.state == WellState::dry || well.state == WellState::depleted || is_spent(view, well) ||
             is_idle_injector(view.company, well)) &&
            !would_inject(mind, well)) {
            commands.emplace_back(command::Demolish{well.id});
        }
    }
}

/// It never shuts a well or takes a wheel itself, but may be handed a company that has come to a halt that way.
void end_standstill(const CompanyView& view, std::vector<Command>& commands) {
    if (view.company.net_production() >= trickle) {
        return;
    }
    for (const Well& well : view.company.wells) {
        if (well.state == WellState::shut_in) {
            commands.emplace_back(command::SetValve{well.id, true});
        }
    }
    if (view.company.oil.stored + view.company.oil.in_transit >= Oil::from(1) && view.wheel() &&
        quote(view, command::LeaveWheel{}).allowed()) {
        commands.emplace_back(command::LeaveWheel{});
    }
}

} // namespace

void tend_energy(const CompanyView& view, std::vector<Command>& commands) {
    for (const Well& well : view.company.wells) {
        if (well.is_producer() && !well.automatic) {
            const BarrelsPerSecond best = best_energy(view, well);
            if (std::abs(best - well.manual_energy) > energy_tolerance) {
                commands.emplace_back(command::SetEnergy{well.id, best});
            }
        }
    }
}

void manage_wells(const Mind& mind, std::vector<Command>& commands) {
    if (mind.skill.tends_energy) {
        tend_energy(mind.view, commands);
    }
    if (mind.has_turn(Turn::drives)) {
        manage_drives(mind, commands);
    }
    clear_spent_wells(mind, commands);
    end_standstill(mind.view, commands);
}

} // namespace wildcatter::ai
