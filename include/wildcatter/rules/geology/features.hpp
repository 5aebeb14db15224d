#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/rules/haulage/standard_rules.hpp"
#include "wildcatter/rules/setup/catalogue.hpp"

/// What lies underground besides oil. Each table of rules is optional; docs/players/geology.md says how they play.

namespace wildcatter {

enum class FieldKind : std::uint8_t { oil, gas_cap, water_drive };

constexpr auto names_of(FieldKind /*tag*/) {
    return std::to_array<std::string_view>({"oil", "gas_cap", "water_drive"});
}

enum class Substance : std::uint8_t { none, rock, gas, brine };

constexpr auto names_of(Substance /*tag*/) {
    return std::to_array<std::string_view>({"none", "rock", "gas", "brine"});
}

/// A stretch of hard rock, gas or brine that a bit or a radar has met, in metres down from the surface at a place.
struct Trace {
    Substance substance = Substance::none;
    Place place;
    Metres top = 0;
    Metres bottom = 0;
    WILDCATTER_FIELDS(substance, place, top, bottom)

    void check() const;
};

struct HardRockRules {
    double bodies_per_km2 = 0;
    Range depth;
    /// Sigmas, as a field's are.
    Range width;
    Range thickness;
    /// How many times slower a steel bit goes in it, and a diamond one.
    double hardness = 1;
    double diamond_hardness = 1;
    /// The share of the rig's price that each metre of it costs in steel bits.
    double wear = 0;
    /// A share of the rig's price.
    double bit_cost = 0;
    /// What is left beneath it of an echo, and of the noise.
    double shadow = 1;
    double shadow_noise = 1;
    WILDCATTER_FIELDS(bodies_per_km2, depth, width, thickness, hardness, diamond_hardness, wear, bit_cost, shadow,
                      shadow_noise)

    void check() const;
};

struct GasCapRules {
    /// Of the fields, other than starters.
    double share = 0;
    /// Of the dome, as a share of the field's.
    double width = 0;
    /// The barrels of energy in it for each barrel of oil under it.
    double gas_per_barrel = 0;
    /// The share of the fall in pressure that a whole cap makes good.
    double drive = 0;
    /// The share of the pressure that goes with the last of the gas.
    double bleed = 0;
    /// The share of the gas that is lost when a bit breaks in, and each second that such a well then stands open.
    double strike_loss = 0;
    double vent = 0;
    /// A strike in gas is as likely to blow out as one at this many times the pressure.
    double kick = 1;
    WILDCATTER_FIELDS(share, width, gas_per_barrel, drive, bleed, strike_loss, vent, kick)

    void check() const;
};

struct WaterDriveRules {
    /// Of the fields, other than starters.
    double share = 0;
    /// The share of the fall in pressure that the brine makes good.
    double drive = 0;
    /// The share of its rig's limit that a well can lift without drawing water.
    double safe_share = 1;
    /// At the rig's limit, the water cut goes 63% of the way to `most_water` in this time.
    Seconds floods_in = 1;
    double most_water = 0;
    /// Bodies of brine alone, for each Gaussian of oil.
    double lone_brine = 0;
    /// A radar with no more noise than this at the surface tells brine from oil.
    double clear_radar = 0;
    WILDCATTER_FIELDS(share, drive, safe_share, floods_in, most_water, lone_brine, clear_radar)

    void check() const;
};

inline bool tells_brine(const WaterDriveRules& rules, const RadarType& radar) {
    return radar.surface_noise <= rules.clear_radar;
}

struct InjectionRules {
    /// A share of the rig's price.
    double cost = 0;
    /// Barrels of water for each barrel of the rig's limit.
    double rate = 0;
    Dollars per_barrel = 0;
    /// Injectors rest while the field is at this many times its first pressure.
    double most_pressure = 1;
    /// A dry hole must pass this near to where a well of the company's meets the field.
    Metres reach = 0;
    WILDCATTER_FIELDS(cost, rate, per_barrel, most_pressure, reach)

    void check() const;
};

} // namespace wildcatter
