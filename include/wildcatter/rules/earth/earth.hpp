#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/core/units.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <string>
#include <vector>

namespace wildcatter {

/// What has happened to the ground, which everyone can see. Only the patches that differ from nature are kept.

/// A texel of the material map. There are two to each step between height samples, and a sample is the north-west
/// corner of the texel with twice its column and row.
struct Spot {
    int column = 0;
    int row = 0;

    auto operator<=>(const Spot&) const = default;
    friend Spot operator+(Spot a, Spot b) { return {a.column + b.column, a.row + b.row}; }
    bool is_sample() const { return column % 2 == 0 && row % 2 == 0; }
};

inline constexpr std::array<Spot, 4> four_ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The map is kept and stepped in squares of this many texels, numbered row by row.
inline constexpr int patch_side = 16;
inline constexpr int patch_texels = patch_side * patch_side;
using PatchId = std::uint32_t;

/// A number for each texel of a patch, row by row. Files spell it in runs: "0*250 7 9*5".
struct Plane {
    std::array<std::int16_t, patch_texels> cells{};

    static constexpr std::string_view expected = "256 whole numbers, in runs such as \"0*255 7\"";
    static std::optional<Plane> parse(std::string_view text);
    std::string spelling() const;
    /// For a quick hash.
    auto words() const { return std::bit_cast<std::array<std::uint64_t, patch_texels / 4>>(cells); }

    bool operator==(const Plane&) const = default;
    std::int16_t& operator[](Spot spot) { return cells[index_of(spot)]; }
    std::int16_t operator[](Spot spot) const { return cells[index_of(spot)]; }
    static int index_of(Spot spot) { return spot.row % patch_side * patch_side + spot.column % patch_side; }
    bool is_zero() const { return *this == Plane{}; }
};

/// The ground never ends up farther from its natural height, in centimetres.
inline constexpr int max_rise = 1600;
/// Ground gives way when its damage reaches this.
inline constexpr int full_damage = 255;

/// Ground that has been dug, raised, cracked or burned.
struct Scar {
    PatchId id = 0;
    /// Centimetres, at the height samples only.
    Plane rise;
    /// A `Matter`, or zero for what nature put there.
    Plane matter;
    Plane damage;
    WILDCATTER_FIELDS(id, rise, matter, damage)

    void check() const;
};

/// Fluid is counted in drops: one is a millimetre on one texel. Of oil, a metre on a texel is a barrel.
inline constexpr Oil oil_drop{1000};
inline constexpr int drops_per_metre = 1000;
/// No more flows into a texel that is this deep, and no more than `max_flow` crosses an edge, so neither overflows.
inline constexpr int max_drops = 24'000;
inline constexpr int max_flow = 2000;

/// Oil or water.
struct Pool {
    PatchId id = 0;
    Plane depth;
    /// What crossed each texel's east and south edges, outward, in the last step.
    Plane east;
    Plane south;
    WILDCATTER_FIELDS(id, depth, east, south)

    bool operator==(const Pool&) const = default;
    void check() const;
};

struct Blaze {
    PatchId id = 0;
    /// The steps that each texel has burned for, from 1; zero if it is not alight.
    Plane age;
    WILDCATTER_FIELDS(id, age)

    void check() const;
};

/// Each list is in order of patch. Oil floats on water.
struct Earth {
    std::vector<Scar> scars;
    std::vector<Pool> oil;
    std::vector<Pool> water;
    std::vector<Blaze> fires;
    WILDCATTER_FIELDS(scars, oil, water, fires)
};

/// The entry for a patch, or null.
template <class List>
auto* find_patch(List& list, PatchId id) {
    const auto found = std::ranges::lower_bound(list, id, {}, [](const auto& patch) { return patch.id; });
    return found != list.end() && found->id == id ? &*found : nullptr;
}

/// Adds a blank entry if there is none, which moves the others.
template <class Patch>
Patch& open_patch(std::vector<Patch>& list, PatchId id) {
    const auto found = std::ranges::lower_bound(list, id, {}, &Patch::id);
    return found != list.end() && found->id == id ? *found : *list.insert(found, Patch{id});
}

std::int64_t count_drops(const std::vector<Pool>& pools);

} // namespace wildcatter
