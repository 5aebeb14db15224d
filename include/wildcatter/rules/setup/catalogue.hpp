#pragma once

#include "wildcatter/core/units.hpp"

#include <string>
#include <vector>

namespace wildcatter {

/// Nothing lies, drills or sees deeper.
inline constexpr Metres max_depth = 10'000;

struct RigType {
    std::string id;
    std::string name;
    std::string blurb;
    Dollars cost = 0;
    Metres reach = 0;
    /// Barrels per second for each megapascal at the rig.
    double f = 0;
    /// Barrels of debit for each barrel of energy.
    double efficiency = 0;
    BarrelsPerSecond max_debit = 0;
    BarrelsPerSecond max_energy = 0;
    bool automatic_energy = false;
    Seconds build_seconds = 0;
    /// Metres per second.
    double drill_speed = 0;
    /// With haulage, what it holds until a truck comes.
    Barrels pit = 0;
    /// With blowouts, the most field pressure that it is sure to hold.
    Megapascals rated = 0;
    /// The most metres that its bore can go sideways for each metre down.
    double slant = 0;
    /// Of one that a scenario adds: the rig that it was copied from, whose picture it has.
    std::string like;
    WILDCATTER_FIELDS(id, name, blurb, cost, reach, f, efficiency, max_debit, max_energy, automatic_energy,
                      build_seconds, drill_speed, pit, rated, slant, like)
    static constexpr std::string_view added_from = "like";

    const std::string& kind() const { return like.empty() ? id : like; }
    void check() const;
};

struct RadarType {
    std::string id;
    std::string name;
    std::string blurb;
    /// Paid for each scan, whatever its length.
    Dollars cost = 0;
    Metres reach = 0;
    Metres max_path = 0;
    /// The noise's standard deviation at the surface and at full reach. A field's edge reads 0.5.
    double surface_noise = 0;
    double deep_noise = 0;
    /// Smears each field over this many metres to either side.
    std::optional<Metres> blur;
    WILDCATTER_FIELDS(id, name, blurb, cost, reach, max_path, surface_noise, deep_noise, blur)
    void check() const;
};

struct ProbeType {
    std::string id;
    std::string name;
    std::string blurb;
    Dollars cost = 0;
    Metres reach = 0;
    Seconds build_seconds = 0;
    double drill_speed = 0;
    WILDCATTER_FIELDS(id, name, blurb, cost, reach, build_seconds, drill_speed)
    void check() const;
};

struct TankType {
    std::string id;
    std::string name;
    std::string blurb;
    Dollars cost = 0;
    Barrels capacity = 0;
    Seconds build_seconds = 0;
    WILDCATTER_FIELDS(id, name, blurb, cost, capacity, build_seconds)
    void check() const;
};

struct TruckType {
    std::string id;
    std::string name;
    std::string blurb;
    Dollars cost = 0;
    Barrels capacity = 0;
    /// Metres per second.
    double speed = 0;
    WILDCATTER_FIELDS(id, name, blurb, cost, capacity, speed)

    void check() const;
};

/// What can be bought. Each list runs from the cheapest up; rigs also from the shallowest.
struct Catalogue {
    std::vector<RigType> rigs;
    std::vector<RadarType> radars;
    std::vector<ProbeType> probes;
    std::vector<TankType> tanks;
    std::vector<TruckType> trucks;
    WILDCATTER_FIELDS(rigs, radars, probes, tanks, trucks)
    void check() const;
};

/// A position in one of the catalogue's lists.
using Tier = std::uint32_t;

/// The tier with this id, if there is one.
template <class Type>
std::optional<Tier> tier_of(const std::vector<Type>& types, const std::string& id) {
    const Type* type = find_id(types, id);
    return type ? std::optional(static_cast<Tier>(type - types.data())) : std::nullopt;
}

} // namespace wildcatter
