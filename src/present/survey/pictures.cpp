#include "wildcatter/present/survey/pictures.hpp"

#include <cmath>
#include <cstring>
#include <vector>

namespace wildcatter::present {
namespace {

std::array<std::uint8_t, 4> to_pixel(glm::vec3 colour) {
    const glm::u8vec3 bytes = glm::round(glm::clamp(colour, 0.0F, 1.0F) * 255.0F);
    return {bytes.r, bytes.g, bytes.b, 255};
}

} // namespace

RadarPalette radar_palette(const Style& style) {
    RadarPalette palette{};
    for (std::size_t level = 0; level < palette.size(); ++level) {
        palette[level] = to_pixel(along_ramp(style.radar, static_cast<float>(level) / 255));
    }
    return palette;
}

io::ColourImage colour_slice(const Slice& slice, const RadarPalette& palette) {
    auto image = io::ColourImage::blank(Slice::rows, Slice::columns);
    std::uint8_t* pixel = image.samples.data();
    for (const std::uint8_t level : slice.levels) {
        std::memcpy(pixel, palette[level].data(), 4);
        pixel += 4;
    }
    return image;
}

io::ColourImage colour_slice(const Slice& slice, const Style& style) {
    io::ColourImage image = colour_slice(slice, radar_palette(style));
    for (std::size_t pixel = 0; pixel < slice.marks.size(); ++pixel) {
        if (slice.marks[pixel] != Substance::none) {
            const float brightness = 0.7F + 0.6F * static_cast<float>(slice.levels[pixel]) / 255;
            std::ranges::copy(to_pixel(style.below.of(slice.marks[pixel]).srgb * brightness),
                              &image.samples[4 * pixel]);
        }
    }
    return image;
}

io::ColourImage paint_map(const Terrain& terrain, const Ground& ground, const Style& style, int side) {
    constexpr Metres contour = 12;
    const GroundColours& colours = style.ground;
    const Metres pixel = terrain.extent() / side;
    auto image = io::ColourImage::blank(side, side);
    std::vector<Metres> above(side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Place place = Place{x + 0.5, y + 0.5} * pixel;
            const Metres height = terrain.height(place) - terrain.water_level;
            const auto band = [&](Metres level) { return std::floor(std::max(level, -1.0) / contour); };
            const bool is_line =
                x > 0 && y > 0 && (band(above[x]) != band(height) || band(above[x - 1]) != band(height));
            above[x] = height;
            const glm::vec3 normal = ground.nearest_vertex(place).normal;
            glm::vec3 land = glm::mix(colours.meadow.srgb, colours.dry_grass.srgb, std::min(1.0, band(height) / 5));
            land *= 1.02F - 0.22F * (normal.x + normal.z);
            std::ranges::copy(to_pixel((height < 0 ? colours.water.srgb : land) * (is_line ? 0.8F : 1)),
                              image.at(x, y));
        }
    }
    const int crown = side / 400;
    for (const Tree& tree : terrain.trees) {
        for (int dot = 0; dot < (1 + crown) * (1 + crown); ++dot) {
            const glm::ivec2 at = glm::clamp(
                glm::ivec2(tree.place.x / pixel, tree.place.z / pixel) + glm::ivec2(dot % 2, dot / 2), 0, side - 1);
            std::ranges::copy(to_pixel(glm::mix(style.trees.front().from.srgb, colours.lush.srgb, 0.25F)),
                              image.at(at.x, at.y));
        }
    }
    return image;
}

} // namespace wildcatter::present
