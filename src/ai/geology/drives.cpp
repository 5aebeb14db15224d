#include "wildcatter/rules/geology/drives.hpp"

#include "ai/geology/decisions.hpp"

namespace wildcatter::ai {

namespace {

/// Of an injector's price.
constexpr double injection_return = 1.5;

Seconds time_ahead(const CompanyView& view) {
    // A company is worth its wells' yield at the bell too, so it never looks less far ahead than this.
    constexpr Seconds least = 240;
    return view.bell ? std::clamp(to_seconds(*view.bell - view.tick), least, horizon) : horizon;
}

Dollars injection_profit(const Mind& mind, const Well& well) {
    if (!mind.view.rules.injection || !mind.memory.uses(Practice::injection) || !mind.skill.tends_energy) {
        return 0;
    }
    const Quote quoted = quote(mind.view, command::Inject{well.id});
    return quoted.is_possible()
               ? injection_gain(mind.view, well, time_ahead(mind.view)) - injection_return * quoted.cost.dollars()
               : 0;
}

} // namespace

void manage_drives(const Mind& mind, std::vector<Command>& commands) {
    const CompanyView& view = mind.view;
    for (const Well& well : view.company.wells) {
        const FieldKind kind = well.is_producer() ? well.layer->kind : FieldKind::oil;
        if (kind == FieldKind::water_drive && mind.memory.uses(Practice::water)) {
            if (const bool on = is_choke_worthwhile(view, well, horizon); on != (well.choke > 0)) {
                commands.emplace_back(command::Choke{well.id, on});
            }
        }
        // Once it has begun it goes on, since each barrel burned leaves less to lose.
        if (kind == FieldKind::gas_cap && mind.memory.uses(Practice::gas) && !well.burns_gas &&
            is_gas_worth_burning(view, well, time_ahead(view))) {
            commands.emplace_back(command::BurnGas{well.id});
        }
    }
}

bool would_inject(const Mind& mind, const Well& well) {
    return injection_profit(mind, well) > 0;
}

std::optional<Command> best_injection(const Mind& mind) {
    std::optional<Command> best;
    Dollars most = 0;
    for (const Well& well : mind.view.company.wells) {
        if (const Dollars profit = injection_profit(mind, well); profit > most) {
            most = profit;
            best = command::Inject{well.id};
        }
    }
    return best;
}

} // namespace wildcatter::ai
