#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/core/units.hpp"
#include "wildcatter/rules/company.hpp"

#include <span>
#include <vector>

namespace wildcatter::sim {
/// No world has more.
inline constexpr std::size_t max_gaussians = 4000;

/// A wide, flat blob of oil-bearing rock, turned about the vertical.
struct Gaussian {
    Point centre;
    Point sigma;
    double yaw = 0;
    double amplitude = 0;
    WILDCATTER_FIELDS(centre, sigma, yaw, amplitude)

    /// An offset in the Gaussian's own axes, measured in sigmas.
    Point in_sigmas(Point offset) const;
    double at(Point point) const;
    Metres widest() const { return std::max(sigma.x, sigma.z); }
    void check() const;
};

/// The gas over a field or the brine under it, and how far that holds its pressure up.
struct Drive {
    FieldKind kind = FieldKind::water_drive;
    /// One for each of the field's Gaussians. Where the two overlap there is oil.
    std::vector<Gaussian> bodies;
    double strength = 0;
    /// Of a gas cap: its rule's `bleed`, and its barrels of energy at first and now.
    double bleed = 0;
    Oil initial_gas;
    Oil gas;
    WILDCATTER_FIELDS(kind, bodies, strength, bleed, initial_gas, gas)

    double gas_share() const { return initial_gas > Oil{} ? gas.barrels() / initial_gas.barrels() : 1; }
    void check() const;
};

/// What one company had taken from a field, every `period` from the tick `first`.
struct Draining {
    CompanyId id = 0;
    Tick first = 0;
    Series barrels;
    WILDCATTER_FIELDS(id, first, barrels)

    static constexpr Tick period = 5 * ticks_per_second;

    void check() const { require_within(first, 0, max_game_ticks); }
};

struct Field {
    std::vector<Gaussian> gaussians;
    Oil initial_volume;
    Oil volume;
    Megapascals initial_pressure = 0;
    /// By each company, as far as the last that has taken any.
    std::vector<Oil> taken;
    std::optional<Drive> drive;
    /// The water that has been put in.
    Oil injected;
    std::vector<Draining> history;
    WILDCATTER_FIELDS(gaussians, initial_volume, volume, initial_pressure, taken, drive, injected, history)
    static constexpr std::string_view added_from = "drive";

    void give(std::size_t company, Oil amount) {
        taken.resize(std::max(taken.size(), company + 1));
        taken[company] += amount;
        volume -= amount;
    }

    FieldKind kind() const { return drive ? drive->kind : FieldKind::oil; }
    bool is_driven() const { return drive || injected > Oil{}; }
    Megapascals pressure() const {
        return is_driven() ? driven_gauge().pressure : initial_pressure * volume.barrels() / initial_volume.barrels();
    }
    Gauge gauge() const {
        return is_driven() ? driven_gauge() : Gauge{pressure(), initial_volume.barrels() / initial_pressure};
    }
    Gauge driven_gauge() const;
    void check() const;
};

/// A stretch of a line, in metres from its start.
struct Span {
    Metres entry = 0;
    Metres exit = 0;
};

struct Crossing {
    std::size_t field = 0;
    Span span;
};

/// Where the straight line between two points is inside these Gaussians' field, in order, to a millimetre.
std::vector<Span> spans_inside(std::span<const Gaussian> gaussians, double threshold, Point from, Point to);

/// The same for every field, in order of entry.
std::vector<Crossing> crossings(std::span<const Field> fields, double threshold, Point from, Point to);

/// Cubic metres where the Gaussians sum to more than the threshold.
double enclosed_volume(std::span<const Gaussian> gaussians, double threshold);

/// Whether the pair's sum stays above the threshold all the way between their centres.
bool merges(const Gaussian& a, const Gaussian& b, double threshold);

/// Sorts Gaussians into the groups that merge, directly or through others.
std::vector<std::vector<Gaussian>> merge_neighbours(std::span<const Gaussian> gaussians, double threshold);

} // namespace wildcatter::sim
