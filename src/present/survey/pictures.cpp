#include "wildcatter/present/survey/pictures.hpp"

#include <cstring>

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

io::ColourImage paint_map(const Terrain& terrain, const Ground& ground, const Style& style) {
    constexpr int side = 256;
    const GroundColours& colours = style.ground;
    auto image = io::ColourImage::blank(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const GroundVertex& vertex = ground.nearest_vertex(Place{x + 0.5, y + 0.5} * (terrain.extent() / side));
            glm::vec3 land =
                glm::mix(colours.meadow.srgb, colours.dry_grass.srgb, glm::smoothstep(0.4F, 0.75F, vertex.cover.x));
            land = glm::mix(land, colours.rock.srgb, glm::smoothstep(0.92F, 0.85F, vertex.normal.y));
            land *= (0.35F + 0.65F * vertex.cover.z) * (0.98F - 0.5F * (vertex.normal.x + vertex.normal.z));
            std::ranges::copy(to_pixel(vertex.cover.w < 0 ? colours.water.srgb : land), image.at(x, y));
        }
    }
    return image;
}

} // namespace wildcatter::present
