#pragma once

#include "wildcatter/rules/company.hpp"
#include "wildcatter/rules/geology/terrain.hpp"
#include "wildcatter/rules/setup/catalogue.hpp"
#include "wildcatter/rules/setup/rule_set.hpp"
#include "wildcatter/sim/geology/field.hpp"

namespace wildcatter::sim {
/// The vertical sheet of ground under a path. A pixel stands for the point at its middle.
struct Curtain {
    /// The surface above each of the slice's columns.
    std::vector<Point> tops;
    Metres row_height = 0;

    Curtain(const Terrain& terrain, std::span<const Place> path, Metres reach);
    Point point(int column, int row) const { return tops[column] - Point{0, (row + 0.5) * row_height, 0}; }
};

/// The fields' summed influence at each pixel, column after column, before noise.
std::vector<float> influence_on(const Curtain& curtain, std::span<const Field> fields);

/// The fields as a radar with this blur sees them: wider, thicker and fainter.
std::vector<Field> blurred(std::vector<Field> fields, Metres blur);

/// The picture that a radar gives. Its noise depends only on the seed, the radar and the place.
Slice take_slice(const Curtain& curtain, std::span<const Field> fields, const RadarType& radar, std::uint64_t seed);

/// What else a radar meets.
struct Features {
    const RuleSet& rules;
    std::span<const Gaussian> rock;
    std::span<const Gaussian> brine;
};

/// The same, with the signatures of rock, gas and brine. docs/players/geology.md describes them.
Slice take_slice(const Curtain& curtain, std::span<const Field> fields, const Features& features,
                 const RadarType& radar, std::uint64_t seed);

} // namespace wildcatter::sim
