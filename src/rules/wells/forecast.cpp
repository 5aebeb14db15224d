#include "wildcatter/rules/wells/forecast.hpp"

#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter {
Forecast forecast(Gauge gauge, std::span<const Tap> taps, Seconds horizon, int steps, BarrelsPerSecond others) {
    const Seconds step = horizon / steps;
    Forecast result;
    result.debit.reserve(steps);
    result.net_so_far.reserve(steps);
    for (int i = 0; i < steps; ++i) {
        BarrelsPerSecond lifted = 0;
        BarrelsPerSecond burned = 0;
        for (const Tap& tap : taps) {
            const Megapascals natural = natural_pressure(gauge.pressure, tap.lift);
            const BarrelsPerSecond energy = tap.energy ? *tap.energy : best_energy(*tap.rig, natural, tap.through);
            const BarrelsPerSecond flow = gauge.remaining() > 0 ? debit(*tap.rig, natural, energy, tap.through) : 0;
            if (&tap == taps.data()) {
                result.debit.push_back(static_cast<float>(flow));
            }
            lifted += flow;
            burned += energy;
        }
        if (lifted == 0 && (gauge.rise == 0 || gauge.remaining() == 0)) {
            // Pressure never rises again.
            result.debit.resize(taps.empty() ? 0 : steps);
            break;
        }
        const Seconds lasts = lifted > 0 ? std::min(step, gauge.remaining() / (lifted + others)) : 0;
        result.net += (lifted - burned) * lasts;
        result.net_so_far.push_back(static_cast<float>(result.net));
        gauge = gauge.after(lifted + others, step);
    }
    return result;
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
