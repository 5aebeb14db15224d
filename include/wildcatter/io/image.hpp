#pragma once

#include "wildcatter/io/files.hpp"

#include <cstdint>
#include <vector>

namespace wildcatter::io {

inline constexpr int max_image_side = 8192;
inline constexpr std::size_t max_image_pixels = std::size_t{4097} * 4097;
inline constexpr std::size_t max_image_bytes = 128 * mebibyte;

/// Rows run from the top.
template <class Sample, int Channels>
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Sample> samples;

    static Image blank(int width, int height) {
        return {width, height, std::vector<Sample>(static_cast<std::size_t>(width) * height * Channels)};
    }
    Sample* at(int x, int y) { return &samples[(static_cast<std::size_t>(y) * width + x) * Channels]; }
    const Sample* at(int x, int y) const { return &samples[(static_cast<std::size_t>(y) * width + x) * Channels]; }
};

using GreyImage = Image<std::uint16_t, 1>;
using ColourImage = Image<std::uint8_t, 4>;

/// An image with the channels and the levels that its file has.
struct Raster {
    int width = 0;
    int height = 0;
    /// Grey, grey and alpha, red green and blue, or those and alpha.
    int channels = 1;
    /// Whether levels run to 65535, or else to 255.
    bool is_deep = false;
    std::vector<std::uint16_t> samples;

    std::size_t pixels() const { return static_cast<std::size_t>(width) * height; }
    const std::uint16_t* pixel(std::size_t index) const { return &samples[index * channels]; }
};

/// Reads PNG, JPEG, BMP, TGA, GIF, PSD, PIC, PGM, PPM and Radiance HDR. Throws `InputError`.
Raster decode_raster(std::string_view bytes);

/// These read a PNG of any colour type and depth. They throw `InputError` for anything else, or past the limits.
GreyImage decode_grey_png(std::string_view bytes);
ColourImage decode_colour_png(std::string_view bytes);

std::string encode_png(const ColourImage& image);

} // namespace wildcatter::io
