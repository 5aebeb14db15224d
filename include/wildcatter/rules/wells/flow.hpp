#pragma once

#include "wildcatter/rules/setup/catalogue.hpp"
/// The well equations. The simulation, the inspector's forecast and the bots all use these.

namespace wildcatter {

/// Megapascals for each metre of oil column: 900 kg/m3 times 9.81 m/s2.
inline constexpr double oil_weight = 900 * 9.81 / 1e6;

/// A well that gives less than this has stopped, as far as anyone is concerned.
inline constexpr BarrelsPerSecond trickle = 0.05;

/// Negative when the field is too weak to lift its oil to the rig.
constexpr Megapascals natural_pressure(Megapascals field_pressure, Metres lift) {
    return field_pressure - oil_weight * lift;
}

inline Megapascals rig_pressure(const RigType& rig, Megapascals natural, BarrelsPerSecond energy) {
    // Most wells use none, and dividing is the slowest step of a tick or a forecast.
    return energy == 0 ? natural : natural + rig.efficiency * energy / rig.f;
}

/// The share of its rig's limit that a well may lift, and the share of that which is oil and not water.
struct Throughput {
    double opening = 1;
    double oil = 1;
};

inline BarrelsPerSecond debit(const RigType& rig, Megapascals natural, BarrelsPerSecond energy,
                              Throughput through = {}) {
    return through.oil * std::clamp(rig.f * rig_pressure(rig, natural, energy), 0.0, through.opening * rig.max_debit);
}

/// The least energy that gives the maximum debit, were the rig's engine large enough.
inline BarrelsPerSecond plateau_energy(const RigType& rig, Megapascals natural, Throughput through = {}) {
    const BarrelsPerSecond lacking = through.opening * rig.max_debit - rig.f * natural;
    return lacking > 0 ? lacking / rig.efficiency : 0;
}

/// Holds the plateau as far as the engine allows, and stops when that would lose oil.
inline BarrelsPerSecond best_energy(const RigType& rig, Megapascals natural, Throughput through = {}) {
    const BarrelsPerSecond energy = std::min(plateau_energy(rig, natural, through), rig.max_energy);
    return energy > 0 && debit(rig, natural, energy, through) - energy > debit(rig, natural, 0, through) ? energy : 0;
}

/// Debit less energy, at the best energy.
inline BarrelsPerSecond best_net(const RigType& rig, Megapascals natural, Throughput through = {}) {
    const BarrelsPerSecond energy = best_energy(rig, natural, through);
    return debit(rig, natural, energy, through) - energy;
}

} // namespace wildcatter
