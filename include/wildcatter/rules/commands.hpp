#pragma once

#include "wildcatter/core/geometry.hpp"

#include <string>
#include <variant>
/// Everything a company can do. The names and fields here are the ones that command files use.

namespace wildcatter::command {

struct Drill {
    static constexpr std::string_view name = "drill";
    std::string rig;
    Metres x = 0;
    Metres z = 0;
    /// Passes through fields that end above this depth.
    std::optional<Metres> below;
    WILDCATTER_FIELDS(rig, x, z, below)
};

struct Upgrade {
    static constexpr std::string_view name = "upgrade";
    SiteId well{};
    /// The next one up if unset.
    std::optional<std::string> rig;
    WILDCATTER_FIELDS(well, rig)
};

/// Drills on to the next field down. If there is none, the well goes back to the one it had.
struct Deepen {
    static constexpr std::string_view name = "deepen";
    SiteId well{};
    WILDCATTER_FIELDS(well)
};

struct SetEnergy {
    static constexpr std::string_view name = "energy";
    SiteId well{};
    BarrelsPerSecond rate = 0;
    WILDCATTER_FIELDS(well, rate)
};

struct AutomateEnergy {
    static constexpr std::string_view name = "auto_energy";
    SiteId well{};
    WILDCATTER_FIELDS(well)
};

struct SetValve {
    static constexpr std::string_view name = "valve";
    SiteId well{};
    bool open = true;
    WILDCATTER_FIELDS(well, open)
};

struct SinkProbe {
    static constexpr std::string_view name = "probe";
    std::string probe;
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(probe, x, z)
};

struct Survey {
    static constexpr std::string_view name = "scan";
    std::string radar;
    std::vector<Place> path;
    WILDCATTER_FIELDS(radar, path)
};

struct BuildTank {
    static constexpr std::string_view name = "tank";
    std::string tank;
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(tank, x, z)
};

struct Demolish {
    static constexpr std::string_view name = "demolish";
    SiteId site{};
    WILDCATTER_FIELDS(site)
};

struct Sell {
    static constexpr std::string_view name = "sell";
    Barrels barrels = 0;
    WILDCATTER_FIELDS(barrels)
};

struct PlaceOrder {
    static constexpr std::string_view name = "order";
    Dollars above = 0;
    std::optional<Barrels> keep;
    WILDCATTER_FIELDS(above, keep)
};

struct CancelOrder {
    static constexpr std::string_view name = "cancel_order";
    OrderId order{};
    WILDCATTER_FIELDS(order)
};

struct Borrow {
    static constexpr std::string_view name = "borrow";
    Dollars dollars = 0;
    WILDCATTER_FIELDS(dollars)
};

struct Repay {
    static constexpr std::string_view name = "repay";
    Dollars dollars = 0;
    WILDCATTER_FIELDS(dollars)
};

using Command = std::variant<Drill, Upgrade, Deepen, SetEnergy, AutomateEnergy, SetValve, SinkProbe, Survey, BuildTank,
                             Demolish, Sell, PlaceOrder, CancelOrder, Borrow, Repay>;

} // namespace wildcatter::command
