#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/core/units.hpp"

#include <optional>
#include <vector>

namespace wildcatter {

enum class ChargeUse : std::uint8_t { snuff, crater, seismic };

constexpr auto names_of(ChargeUse /*tag*/) {
    return std::to_array<std::string_view>({"snuff", "crater", "seismic"});
}

/// One of the helicopter's fixed pool of projectiles.
struct Charge {
    enum class Stage : std::uint8_t { spent, racked, flying };

    Stage stage = Stage::spent;
    ChargeUse use = ChargeUse::snuff;
    Point position;
    Point velocity;
    Metres flown = 0;
    WILDCATTER_FIELDS(stage, use, position, velocity, flown)

    void check() const { require_within(flown, 0, max_coordinate); }
};

constexpr auto names_of(Charge::Stage /*tag*/) {
    return std::to_array<std::string_view>({"spent", "racked", "flying"});
}

/// Each from -1 to 1: forward, to the right, and up.
struct Stick {
    double pitch = 0;
    double turn = 0;
    double climb = 0;
    WILDCATTER_FIELDS(pitch, turn, climb)

    bool operator==(const Stick&) const = default;
    void check() const {
        for_each_field(*this, [](std::string_view, const double& axis) { require_within(axis, -1, 1); });
    }
};

/// A value on a critically damped spring, so that it eases both in and out.
struct Eased {
    double value = 0;
    double rate = 0;
    WILDCATTER_FIELDS(value, rate)

    void follow(double target, double stiffness) {
        rate += stiffness * (stiffness * (target - value) - 2 * rate) * tick_seconds;
        value += rate * tick_seconds;
    }
    void check() const {
        require_within(value, -100, 100);
        require_within(rate, -1000, 1000);
    }
};

struct Errand {
    ChargeUse use = ChargeUse::snuff;
    Place target;
    WILDCATTER_FIELDS(use, target)
};

/// The body's own axes in the world.
struct Attitude {
    Point forward;
    Point up;
    Point right;
};

struct Helicopter {
    bool is_airborne = false;
    Point position;
    Point velocity;
    /// A unit step.
    Place facing{1, 0};
    /// Radians nose down and right side down, and radians a second to the right.
    Eased pitch;
    Eased roll;
    Eased yawing;
    /// The height that it holds above the ground.
    Metres clearance = 0;
    /// What is left for work. The way home is flown on the reserve.
    Seconds fuel = 0;
    std::vector<Charge> charges;
    /// What it does, in this order. With none of them it goes home.
    std::optional<Stick> stick;
    std::vector<Errand> errands;
    std::vector<Place> route;
    /// The scan that its radar is drawing.
    std::optional<ScanId> scan;
    WILDCATTER_FIELDS(is_airborne, position, velocity, facing, pitch, roll, yawing, clearance, fuel, charges, stick,
                      errands, route, scan)

    /// Yawed, then pitched about its own right, then rolled about its own nose.
    Attitude attitude() const;
    /// Racked, and not promised to an errand.
    int spare_charges() const;
    bool has_work() const { return stick || !errands.empty() || !route.empty(); }
    void check() const;
};

} // namespace wildcatter
