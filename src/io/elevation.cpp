#include "wildcatter/io/elevation.hpp"

#include "wildcatter/io/errors.hpp"
#include "wildcatter/io/image.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace wildcatter::io {

namespace {

constexpr float no_data = std::numeric_limits<float>::quiet_NaN();
/// Of any ground on Earth, in metres.
constexpr float deepest_trench = -11'000;
constexpr float highest_peak = 9000;

float height_of(const Raster& raster, std::size_t index, HeightEncoding encoding) {
    const std::uint16_t* pixel = raster.pixel(index);
    if (raster.channels < 3) {
        return pixel[0];
    }
    const int shift = raster.is_deep ? 8 : 0;
    const int packed = (pixel[0] >> shift) * 65'536 + (pixel[1] >> shift) * 256 + (pixel[2] >> shift);
    switch (encoding) {
    case HeightEncoding::terrarium: return packed == 0 ? no_data : static_cast<float>(packed) / 256 - 32'768;
    case HeightEncoding::mapbox: return packed == 0 ? no_data : static_cast<float>(packed - 100'000) / 10;
    case HeightEncoding::brightness: break;
    }
    return static_cast<float>((77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) >> 8);
}

/// What an image looks like when it is read in one encoding.
struct Reading {
    float lowest = std::numeric_limits<float>::infinity();
    float highest = -std::numeric_limits<float>::infinity();
    /// The mean step between neighbours, as a share of the whole range. The wrong encoding turns slopes into saw teeth.
    double roughness = 0;

    bool lies_within(float low, float high) const { return lowest >= low && highest <= high && lowest <= highest; }
};

Reading reading_of(const Raster& raster, HeightEncoding encoding) {
    Reading reading;
    double steps = 0;
    double count = 0;
    for (std::size_t index = 0; index < raster.pixels(); ++index) {
        const float here = height_of(raster, index, encoding);
        reading.lowest = std::fmin(reading.lowest, here);
        reading.highest = std::fmax(reading.highest, here);
        for (const std::size_t back : {std::size_t{1}, static_cast<std::size_t>(raster.width)}) {
            const float step = index >= back ? std::abs(here - height_of(raster, index - back, encoding)) : no_data;
            steps += std::isnan(step) ? 0 : step;
            count += std::isnan(step) ? 0 : 1;
        }
    }
    reading.roughness = reading.highest > reading.lowest ? steps / count / (reading.highest - reading.lowest) : 0;
    return reading;
}

bool is_grey(const Raster& raster) {
    for (std::size_t index = 0; index < raster.pixels() && raster.channels >= 3; ++index) {
        if (const std::uint16_t* pixel = raster.pixel(index); pixel[0] != pixel[1] || pixel[1] != pixel[2]) {
            return false;
        }
    }
    return true;
}

/// An encoding must give heights that Earth has, and clearly smoother land than brightness does. Lowlands may never
/// carry from one channel into the next, so there it is enough that the land is no rougher.
HeightEncoding recognise(const Raster& raster) {
    if (is_grey(raster)) {
        return HeightEncoding::brightness;
    }
    constexpr double clearly_smoother = 0.7;
    constexpr double no_rougher = 1.2;
    const double as_brightness = reading_of(raster, HeightEncoding::brightness).roughness;
    for (const auto& [encoding, lowland] :
         {std::pair(HeightEncoding::terrarium, 256.0F), {HeightEncoding::mapbox, 3000.0F}}) {
        const Reading reading = reading_of(raster, encoding);
        if (reading.lies_within(deepest_trench, highest_peak) &&
            reading.roughness <=
                as_brightness * (reading.lies_within(-lowland, lowland) ? no_rougher : clearly_smoother)) {
            return encoding;
        }
    }
    return HeightEncoding::brightness;
}

/// Exports of signed metres put the depths at the top of a 16-bit image's levels, far from the land.
void restore_signs(std::vector<float>& levels) {
    constexpr float wrap = 65'536;
    const auto is_land = [](float level) { return level <= highest_peak; };
    const auto is_unsigned = [&](float level) {
        return !is_land(level) && level < wrap + deepest_trench && std::abs(level - wrap / 2) > 1;
    };
    if (std::ranges::none_of(levels, is_unsigned) &&
        std::ranges::any_of(levels, [&](float level) { return level > 0 && is_land(level); })) {
        std::ranges::transform(levels, levels.begin(),
                               [&](float level) { return level >= wrap / 2 ? level - wrap : level; });
    }
}

/// Levels that mark "no data" by custom. Each counts as that only if it lies far outside the rest of the land.
void mark_voids(std::vector<float>& levels) {
    constexpr std::array<float, 9> markers{-32'768, -32'767, -9999, 65'535, 32'768, 32'767, 255, -1, 0};
    Reading land;
    std::array<std::size_t, markers.size()> counts{};
    for (const float level : levels) {
        if (const auto* marker = std::ranges::find(markers, level); marker != markers.end()) {
            ++counts.at(marker - markers.begin());
        } else {
            land.lowest = std::fmin(land.lowest, level);
            land.highest = std::fmax(land.highest, level);
        }
    }
    const float range = land.highest - land.lowest;
    for (std::size_t index = 0; index < markers.size() && range > 0; ++index) {
        const float marker = markers.at(index);
        const float gap = std::max(land.lowest - marker, marker - land.highest);
        // Much of black is a sea, and much of white a plateau. Nothing else is ever meant by the others.
        const bool is_black = marker == 0 || marker == -1;
        const bool may_be_meant = is_black || marker == 255 || marker == 65'535;
        const bool is_rare = 20 * counts.at(index) < levels.size();
        if (counts.at(index) > 0 && gap > (is_black ? std::max(4.0F, range / 10) : range) &&
            (is_rare || !may_be_meant)) {
            std::ranges::replace(levels, marker, no_data);
        }
    }
}

Elevations from_image(const Raster& raster, std::optional<HeightEncoding> given) {
    if (raster.channels < 3 && given.value_or(HeightEncoding::brightness) != HeightEncoding::brightness) {
        throw InputError("a grey image holds its heights only as brightness");
    }
    const HeightEncoding encoding = given ? *given : recognise(raster);
    const auto is_clear = [&](std::size_t index) {
        return raster.channels % 2 == 0 && raster.pixel(index)[raster.channels - 1] == 0;
    };
    bool shows = false;
    for (std::size_t index = 0; index < raster.pixels() && !shows; ++index) {
        shows = !is_clear(index);
    }
    Elevations land{raster.width, raster.height, std::vector<float>(raster.pixels())};
    for (std::size_t index = 0; index < raster.pixels(); ++index) {
        land.values[index] = shows && is_clear(index) ? no_data : height_of(raster, index, encoding);
    }
    if (encoding == HeightEncoding::brightness) {
        if (raster.is_deep) {
            restore_signs(land.values);
        }
        mark_voids(land.values);
    }
    return land;
}

/// A square of signed, big-endian metres, with no header.
Elevations from_srtm(std::string_view bytes) {
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(bytes.size()) / 2)));
    if (side == 0 || 2 * side * side != bytes.size() || side * side > max_image_pixels) {
        throw InputError(fmt::format(
            "{} bytes is not an SRTM tile, which is a square such as 1201x1201 or 3601x3601 of two bytes each",
            bytes.size()));
    }
    Elevations land{static_cast<int>(side), static_cast<int>(side), std::vector<float>(side * side)};
    for (std::size_t index = 0; index < land.values.size(); ++index) {
        const auto metres = static_cast<std::int16_t>(static_cast<unsigned char>(bytes[2 * index]) * 256 +
                                                      static_cast<unsigned char>(bytes[2 * index + 1]));
        land.values[index] = metres == INT16_MIN ? no_data : static_cast<float>(metres);
    }
    return land;
}

} // namespace

bool has_elevation_extension(const Path& path) {
    return std::ranges::any_of(std::array{".png", ".jpg", ".jpeg", ".bmp", ".tga", ".gif", ".psd", ".pic", ".pgm",
                                          ".ppm", ".pnm", ".hdr", ".hgt"},
                               [&](std::string_view extension) { return has_extension(path, extension); });
}

Elevations read_elevations(const Path& path, std::optional<HeightEncoding> encoding) {
    return decode_elevations(path, read_file(path, max_image_bytes), encoding);
}

Elevations decode_elevations(const Path& name, std::string_view bytes, std::optional<HeightEncoding> encoding) {
    return naming(name.string(), [&] {
        Elevations land = has_extension(name, ".hgt") ? from_srtm(bytes) : from_image(decode_raster(bytes), encoding);
        if (std::ranges::all_of(land.values, [](float value) { return std::isnan(value); })) {
            throw InputError("all of it is marked as having no data");
        }
        return land;
    });
}

} // namespace wildcatter::io
