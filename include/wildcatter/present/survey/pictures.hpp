#pragma once

#include "wildcatter/io/image.hpp"
#include "wildcatter/present/scene/ground.hpp"
#include "wildcatter/rules/company.hpp"

namespace wildcatter::present {
/// The colour of each of a slice's levels.
using RadarPalette = std::array<std::array<std::uint8_t, 4>, 256>;

RadarPalette radar_palette(const Style& style);

/// A slice in colour. It keeps the slice's order, so each row of the image is a column of the picture.
io::ColourImage colour_slice(const Slice& slice, const RadarPalette& palette);

/// The same, with the rock, gas and brine that the radar can tell in their own colours.
io::ColourImage colour_slice(const Slice& slice, const Style& style);

/// The land from above with north at the top, shaded from the north-west.
io::ColourImage paint_map(const Terrain& terrain, const Ground& ground, const Style& style, int side = 256);

} // namespace wildcatter::present
