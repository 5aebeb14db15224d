#pragma once

#include "wildcatter/rules/company.hpp"
#include "wildcatter/rules/setup/catalogue.hpp"

#include <optional>
#include <span>
#include <vector>

namespace wildcatter {
/// One well's pull on a field.
struct Tap {
    const RigType* rig = nullptr;
    Metres lift = 0;
    /// Unset, the well always runs at its best energy.
    std::optional<BarrelsPerSecond> energy;
    Throughput through;
};

struct Forecast {
    /// Of the first tap, at the start of each step.
    std::vector<float> debit;
    /// Debit less energy, over all taps and the whole time.
    Barrels net = 0;
    /// The same, by the end of each step. It ends early if the flow does.
    std::vector<float> net_so_far;
};

/// Runs the well equations ahead on one field, with room in the store and energy always supplied.
/// Other companies are taken to keep lifting `others`.
Forecast forecast(Gauge gauge, std::span<const Tap> taps, Seconds horizon, int steps, BarrelsPerSecond others = 0);

/// Its `net` alone, which is quicker.
Barrels forecast_net(Gauge gauge, std::span<const Tap> taps, Seconds horizon, int steps, BarrelsPerSecond others = 0);

/// The open, producing wells on a field other than `except`, as they are set now.
std::vector<Tap> taps_on(const Catalogue& catalogue, const Company& company, FindId field, SiteId except = {});

} // namespace wildcatter
