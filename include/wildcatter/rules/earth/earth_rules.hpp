#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/core/message.hpp"
#include "wildcatter/rules/haulage/standard_rules.hpp"
#include "wildcatter/rules/setup/catalogue.hpp"

namespace wildcatter {

/// The rules of ground that can be reshaped, of blowouts and of the helicopter.
/// docs/authors/ground.md explains each figure.

/// The ids in the material map's green channel. The last two only ever lie on top of another.
enum class Matter : std::uint8_t { grass, wood, soil, sand, rock, ash, road, town, water, oil, fire };

constexpr auto names_of(Matter /*tag*/) {
    return std::to_array<std::string_view>({tr_later("grass"), tr_later("wood"), tr_later("soil"), tr_later("sand"),
                                            tr_later("rock"), tr_later("ash"), tr_later("road"), tr_later("town"),
                                            tr_later("water"), tr_later("oil"), tr_later("fire")});
}

struct MatterRules {
    /// Multiplies the price of digging and divides a bit's speed. Above 1 it takes that many passes to give.
    double hardness = 1;
    /// Once it has been moved, it slumps down to this rise over run. Unset, it stands.
    std::optional<double> repose;
    /// Unset, it does not carry fire.
    std::optional<Seconds> burns_for;
    /// For each barrel that runs onto it. Such oil drains away.
    std::optional<Dollars> fine;
    WILDCATTER_FIELDS(hardness, repose, burns_for, fine)

    void check() const;
};

struct Matters {
    MatterRules grass;
    MatterRules wood;
    MatterRules soil;
    MatterRules sand;
    MatterRules rock;
    MatterRules ash;
    MatterRules road;
    MatterRules town;
    MatterRules water;
    WILDCATTER_FIELDS(grass, wood, soil, sand, rock, ash, road, town, water)

    /// Of anything but oil and fire.
    const MatterRules& operator[](Matter matter) const;
};

struct Bed {
    Matter matter = Matter::soil;
    Metres thickness = 0;
    WILDCATTER_FIELDS(matter, thickness)

    void check() const;
};

/// Shares from 0 to 1, for each step of the automaton.
struct FluidRules {
    /// Of the last step's flow, what goes on by itself.
    double momentum = 0;
    /// Of a texel's fluid, the most that can leave it.
    double mobility = 0;
    /// This much clings to the ground.
    Metres film = 0;
    WILDCATTER_FIELDS(momentum, mobility, film)

    void check() const;
};

struct DiggingRules {
    Metres radius = 0;
    /// What one pass digs or raises.
    Metres depth = 0;
    Metres longest = 0;
    Dollars per_m3 = 0;
    Dollars blast_cost = 0;
    Metres blast_radius = 0;
    Metres blast_depth = 0;
    /// At its middle a blast is worth this many passes.
    double blast_power = 0;
    Dollars water_cost = 0;
    double water_m3 = 0;
    /// The most that the ground may vary under a rig.
    Metres pad_relief = 0;
    WILDCATTER_FIELDS(radius, depth, longest, per_m3, blast_cost, blast_radius, blast_depth, blast_power, water_cost,
                      water_m3, pad_relief)

    void check() const;
};

struct FireRules {
    /// The chance in each second that fire crosses from one texel to the next.
    double spread_on_oil = 0;
    double spread_on_land = 0;
    /// Metres of depth a second.
    double oil_burns = 0;
    WILDCATTER_FIELDS(spread_on_oil, spread_on_land, oil_burns)

    void check() const;
};

struct BlowoutRules {
    /// The chance just past a rig's rating, and what each further megapascal adds.
    double chance = 0;
    double chance_per_megapascal = 0;
    /// Barrels a second for each megapascal in the field.
    double flow = 0;
    /// The chance in each second that a gusher's oil catches fire.
    double ignition = 0;
    /// Shares of the rig's price.
    double preventer_cost = 0;
    double cap_cost = 0;
    Seconds cap_seconds = 0;
    Metres sump_reach = 0;
    BarrelsPerSecond sump_rate = 0;
    /// Set by `false` in place of the table.
    bool is_off = false;
    WILDCATTER_FIELDS(chance, chance_per_megapascal, flow, ignition, preventer_cost, cap_cost, cap_seconds, sump_reach,
                      sump_rate, is_off)
    static constexpr std::string_view added_from = "is_off";

    void check() const;
};

struct HelicopterRules {
    /// Buys full tanks and a full rack.
    Dollars sortie_cost = 0;
    Seconds fuel = 0;
    int charges = 0;
    double speed = 0;
    /// Radians a second.
    double turning = 0;
    /// Above the ground.
    Metres cruise_height = 0;
    double charge_speed = 0;
    Metres charge_range = 0;
    Metres snuff_radius = 0;
    RadarType radar;
    /// A charge's reading, along a line of its `max_path` centred on the burst.
    RadarType seismic;
    /// Set by `false` in place of the table.
    bool is_off = false;
    WILDCATTER_FIELDS(sortie_cost, fuel, charges, speed, turning, cruise_height, charge_speed, charge_range,
                      snuff_radius, radar, seismic, is_off)
    static constexpr std::string_view added_from = "is_off";

    void check() const;
};

struct EarthRules {
    Matters materials;
    /// From the surface down, over and over.
    std::vector<Bed> strata;
    FluidRules oil;
    FluidRules water;
    DiggingRules digging;
    FireRules fire;
    BlowoutRules blowouts;
    HelicopterRules helicopter;
    WILDCATTER_FIELDS(materials, strata, oil, water, digging, fire, blowouts, helicopter)

    void check() const { require_within(strata, 1, 32); }
};

/// One bed where it lies under some place, in metres down from the natural surface.
struct Stratum {
    Matter matter = Matter::soil;
    Metres top = 0;
    Metres bottom = 0;
};

/// The beds thicken and thin across the map, the same way in every world, so they are no secret.
Stratum stratum_at(const EarthRules& rules, Place place, Metres depth);

} // namespace wildcatter
