#pragma once

#include "wildcatter/io/files.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

/// Heights from images and from real elevation data.
/// docs/authors/heightmaps.md says how each kind is told from the others.
namespace wildcatter::io {

/// How a colour image holds its heights.
enum class HeightEncoding : std::uint8_t { brightness, terrarium, mapbox };

constexpr auto names_of(HeightEncoding /*tag*/) {
    return std::to_array<std::string_view>({"brightness", "terrarium", "mapbox"});
}

/// In the file's own unit, row by row from the north-west. A void, where there is no data, is NaN.
struct Elevations {
    int width = 0;
    int height = 0;
    std::vector<float> values;
};

/// Whether a file's name is that of something that `read_elevations` may be able to read.
bool has_elevation_extension(const Path& path);

/// An image, or an SRTM tile if it is named `.hgt`. Without an encoding, it is recognised. Throws `InputError`.
Elevations read_elevations(const Path& path, std::optional<HeightEncoding> encoding = std::nullopt);
/// The same for a file that has been read already.
Elevations decode_elevations(const Path& name, std::string_view bytes, std::optional<HeightEncoding> encoding);

} // namespace wildcatter::io
