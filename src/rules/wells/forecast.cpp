#include "wildcatter/rules/wells/forecast.hpp"

#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter {
namespace {

/// Calls `note(first_debit, net_so_far)` after each step until the flow ends for good, and returns the last net.
template <class Note>
Barrels run_ahead(Gauge gauge, std::span<const Tap> taps, Seconds step, int steps, BarrelsPerSecond others,
                  const Note& note) {
    Barrels net = 0;
    for (int i = 0; i < steps; ++i) {
        const Barrels remaining = gauge.remaining();
        BarrelsPerSecond first = 0;
        BarrelsPerSecond lifted = 0;
        BarrelsPerSecond burned = 0;
        for (const Tap& tap : taps) {
            const Megapascals natural = natural_pressure(gauge.pressure, tap.lift);
            const BarrelsPerSecond energy = tap.energy ? *tap.energy : best_energy(*tap.rig, natural, tap.through);
            lifted += remaining > 0 ? debit(*tap.rig, natural, energy, tap.through) : 0;
            burned += energy;
            first = &tap == taps.data() ? lifted : first;
        }
        if (lifted == 0 && (gauge.rise == 0 || remaining == 0)) {
            // Pressure never rises again.
            break;
        }
        net += (lifted - burned) * (lifted > 0 ? std::min(step, remaining / (lifted + others)) : 0);
        note(first, net);
        gauge = gauge.after(lifted + others, step);
    }
    return net;
}

} // namespace

Forecast forecast(Gauge gauge, std::span<const Tap> taps, Seconds horizon, int steps, BarrelsPerSecond others) {
    Forecast result;
    result.debit.reserve(steps);
    result.net_so_far.reserve(steps);
    result.net = run_ahead(gauge, taps, horizon / steps, steps, others, [&](BarrelsPerSecond first, Barrels net) {
        result.debit.push_back(static_cast<float>(first));
        result.net_so_far.push_back(static_cast<float>(net));
    });
    result.debit.resize(taps.empty() ? 0 : steps);
    return result;
}

Barrels forecast_net(Gauge gauge, std::span<const Tap> taps, Seconds horizon, int steps, BarrelsPerSecond others) {
    return run_ahead(gauge, taps, horizon / steps, steps, others, [](BarrelsPerSecond, Barrels) {});
}

std::vector<Tap> taps_on(const Catalogue& catalogue, const Company& company, FindId field, SiteId except) {
    std::vector<Tap> taps;
    for (const Well& well : company.wells) {
        if (well.layer && well.layer->field == field && !well.seeking_below && well.open && well.id != except) {
            taps.push_back({&catalogue.rigs[well.plot.tier], well.layer->entry,
                            well.automatic ? std::nullopt : std::optional(well.manual_energy), well.throughput()});
        }
    }
    return taps;
}

} // namespace wildcatter
