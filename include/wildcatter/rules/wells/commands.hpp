#pragma once

#include "wildcatter/rules/command_terms.hpp"

namespace wildcatter::command {

struct Drill {
    static constexpr std::string_view name = "drill";
    static constexpr Terms terms{.account = &Books::equipment};
    std::string rig;
    Metres x = 0;
    Metres z = 0;
    /// Passes through fields that end above this depth.
    std::optional<Metres> below;
    /// Fits a blowout preventer, under rules that have them.
    std::optional<bool> preventer;
    /// Slants the bore so that it passes under this place at this depth.
    std::optional<Place> toward;
    std::optional<Metres> depth;
    /// Fits a diamond bit, under rules with hard rock.
    std::optional<bool> bit;
    WILDCATTER_FIELDS(rig, x, z, below, preventer, toward, depth, bit)
    static constexpr std::string_view added_from = "bit";
};

struct Upgrade {
    static constexpr std::string_view name = "upgrade";
    static constexpr Terms terms{.account = &Books::equipment};
    SiteId well{};
    /// The next one up if unset.
    std::optional<std::string> rig;
    WILDCATTER_FIELDS(well, rig)
};

/// Drills on to the next field down. If there is none, the well goes back to the one it had.
struct Deepen {
    static constexpr std::string_view name = "deepen";
    static constexpr Terms terms{.account = &Books::equipment};
    SiteId well{};
    WILDCATTER_FIELDS(well)
};

struct SetEnergy {
    static constexpr std::string_view name = "energy";
    static constexpr Terms terms{};
    SiteId well{};
    BarrelsPerSecond rate = 0;
    WILDCATTER_FIELDS(well, rate)
};

struct AutomateEnergy {
    static constexpr std::string_view name = "auto_energy";
    static constexpr Terms terms{};
    SiteId well{};
    WILDCATTER_FIELDS(well)
};

struct SetValve {
    static constexpr std::string_view name = "valve";
    static constexpr Terms terms{};
    SiteId well{};
    bool open = true;
    WILDCATTER_FIELDS(well, open)
};

struct Demolish {
    static constexpr std::string_view name = "demolish";
    static constexpr Terms terms{.account = &Books::equipment};
    SiteId site{};
    WILDCATTER_FIELDS(site)
};

} // namespace wildcatter::command
