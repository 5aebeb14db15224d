#include "present/cutaway/brush.hpp"
#include "wildcatter/core/random.hpp"

namespace wildcatter::present {
namespace {

/// The beds keep to their depths whatever the cut's range, so the eye can follow them when that changes.
Metres floor_of_bed(int bed) {
    const double count = bed + 0.75 + 0.32 * std::sin(2.4 * bed);
    return 17 * std::pow(count, 1.6);
}

/// Beds are kept pale and alike, so that oil and the companies' colours stand out from them.
glm::vec3 colour_of_bed(const Style& style, int bed) {
    const std::size_t pale_beds = std::max<std::size_t>(1, style.strata.size() * 3 / 4);
    const glm::vec3 own = style.strata[static_cast<std::size_t>(bed + 1) % pale_beds].colour.srgb;
    return glm::mix(own, style.below.ground.srgb, 0.5F);
}

/// From left to right. They stay put in the ground as the view slides along it.
std::vector<float> columns_of(const CutFace& face, float pitch) {
    const double start = dot(face.cut.origin, face.cut.along);
    std::vector<float> columns{face.left};
    for (double step = std::floor((start + face.left) / pitch) + 1; step * pitch - start < face.right; ++step) {
        columns.push_back(static_cast<float>(step * pitch - start));
    }
    columns.push_back(face.right);
    return columns;
}

/// A pitch of about this many pixels, which changes only when the zoom doubles.
float pitch_of(const CutFace& face, float pixels) {
    return std::exp2(std::round(std::log2(pixels * face.pixel)));
}

void paint_beds(const Brush& brush, const Style& style, const CutFace& face) {
    const std::vector<float> columns = columns_of(face, pitch_of(face, 32));
    const float height = face.land(0) - face.cut.foot;
    std::vector<float> roofs;
    roofs.reserve(columns.size());
    for (const float across : columns) {
        // The turf hides the gap.
        roofs.push_back(face.land(across) - (face.lands.empty() ? 0.0F : 6 * face.pixel));
    }
    float above = 0;
    for (int bed = 0; above < 1; ++bed) {
        const float share = std::min(1.0F, face.share_of(floor_of_bed(bed)));
        if (share < 1 && (share - above) * height < 7 * face.pixel) {
            continue;
        }
        const glm::vec3 colour = colour_of_bed(style, bed) * (1.04F - 0.3F * share);
        std::array<FlatVertex, 2> before;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const float across = columns[column];
            const Place place = face.cut.place_at(across);
            const auto fold = static_cast<float>(std::sin(0.0061 * place.x + 0.0034 * place.z + 0.35 * bed) +
                                                 0.5 * std::sin(0.0083 * place.z - 0.0139 * place.x + 1.9 * bed));
            const float sway = 0.07F * height * share * (1 - share) * fold;
            const float floor = std::min(roofs[column], glm::mix(face.land(across), face.cut.foot, share) + sway);
            // Each bed catches the light along its upper edge.
            const float light = 1 + 0.025F * fold;
            const std::array<FlatVertex, 2> here{{{{across, roofs[column]}, {colour * light * 1.05F, 1}},
                                                  {{across, floor}, {colour * light * 0.95F, 1}}}};
            if (column > 0) {
                brush.quad(before[0], before[1], here[1], here[0]);
            }
            before = here;
            roofs[column] = floor;
        }
        above = share;
    }
}

void paint_pebbles(const Brush& brush, const CutFace& face) {
    const float pitch = pitch_of(face, 16);
    const std::vector<float> columns = columns_of(face, pitch);
    for (std::size_t column = 1; column + 2 < columns.size(); ++column) {
        const double from_start = dot(face.cut.origin, face.cut.along) + columns[column];
        Random dice{static_cast<std::uint64_t>(std::llround(from_start / pitch))};
        for (int pebble = 0; pebble < (face.lands.empty() ? 1 : 3); ++pebble) {
            const float across = columns[column] + pitch * static_cast<float>(dice.uniform(0, 1));
            const float height =
                glm::mix(face.land(across), face.cut.foot, static_cast<float>(dice.uniform(0.1, 0.97)));
            const float size = static_cast<float>(dice.uniform(1.6, 3.8)) * face.pixel;
            brush.chip({across, height}, {1.5F * size, 0.7F * size},
                       pebble == 1 ? glm::vec4(1, 0.95F, 0.85F, 0.2F) : glm::vec4(0.2F, 0.12F, 0.08F, 0.17F));
        }
    }
}

void paint_turf(const Brush& brush, const Style& style, const CutFace& face) {
    const std::vector<float> columns = columns_of(face, face.lands.empty() ? 1e4F : pitch_of(face, 12));
    const float pixel = face.pixel * (face.lands.empty() ? 0.45F : 1);
    const glm::vec4 soil(style.strata.front().colour.srgb * 0.82F, 1);
    for (std::size_t column = 1; column < columns.size(); ++column) {
        const glm::vec2 left{columns[column - 1], face.land(columns[column - 1])};
        const glm::vec2 right{columns[column], face.land(columns[column])};
        const auto strip = [&](float upper, glm::vec4 upper_colour, float lower, glm::vec4 lower_colour) {
            brush.quad({left + glm::vec2(0, upper * pixel), upper_colour},
                       {left + glm::vec2(0, lower * pixel), lower_colour},
                       {right + glm::vec2(0, lower * pixel), lower_colour},
                       {right + glm::vec2(0, upper * pixel), upper_colour});
        };
        const bool is_wet = std::min(left.y, right.y) < face.water_level;
        if (is_wet) {
            const glm::vec4 shallows(style.ground.shallows.srgb, 1);
            const glm::vec4 water(style.ground.water.srgb * 0.8F, 1);
            brush.quad({{left.x, face.top(left.x) + pixel}, shallows}, {left, water}, {right, water},
                       {{right.x, face.top(right.x) + pixel}, shallows});
        }
        const glm::vec3 turf = is_wet ? style.ground.sand.srgb : style.ground.lush.srgb;
        strip(-3, soil, -13, soil);
        strip(-13, soil, -22, with_opacity(soil, 0));
        strip(2, {turf, 1}, -4, {turf * 0.62F, 1});
    }
}

void paint_mist(const Brush& brush, const Style& style, const CutFace& face, const Mist& mist) {
    std::array<FlatVertex, 4> before;
    float chance_before = 0;
    for (const glm::vec2 sample : mist.chances) {
        const glm::vec2 middle = face.at(sample.x, mist.depth);
        const float band = face.at(sample.x, mist.depth - 45).y - face.at(sample.x, mist.depth + 45).y;
        const float half = std::clamp(band, 15 * face.pixel, 34 * face.pixel) * (0.45F + 0.55F * std::sqrt(sample.y));
        const glm::vec4 colour(style.ground.oil.srgb, 0.72F * std::sqrt(sample.y));
        const glm::vec4 clear = with_opacity(colour, 0);
        const std::array<FlatVertex, 4> here{{{middle + glm::vec2(0, half), clear},
                                              {middle + glm::vec2(0, 0.3F * half), colour},
                                              {middle - glm::vec2(0, 0.3F * half), colour},
                                              {middle - glm::vec2(0, half), clear}}};
        for (std::size_t row = 1; row < here.size() && sample != mist.chances.front() && sample.y + chance_before > 0;
             ++row) {
            brush.quad(before.at(row - 1), before.at(row), here.at(row), here.at(row - 1));
        }
        before = here;
        chance_before = sample.y;
    }
}

void paint_lumps(const Brush& brush, const Style& style, const Section& section) {
    for (const Lump& lump : section.lumps) {
        const glm::vec4 colour(style.below.of(lump.substance).srgb, 1);
        const bool is_rock = lump.substance == Substance::rock;
        brush.blob(lump.centre, lump.radii, with_opacity(colour, is_rock ? 1 : 0.6F), is_rock ? 1 : 0.4F);
    }
    for (const Lump& lump : section.lumps) {
        if (lump.substance == Substance::rock) {
            const glm::vec2 crack = glm::vec2(0.5F, 0.55F) * lump.radii.y;
            brush.line(lump.centre - crack, lump.centre + crack, section.face.pixel, {1, 1, 1, 0.3F});
        }
    }
}

} // namespace

Painting paint_strata(const Style& style, const CutFace& face) {
    Painting painting;
    if (face.right > face.left) {
        paint_beds({painting.beds, face.pixel}, style, face);
        paint_pebbles({painting.marks, face.pixel}, face);
        paint_turf({painting.marks, face.pixel}, style, face);
    }
    return painting;
}

Painting paint_section(const Style& style, const Section& section) {
    Painting painting = paint_strata(style, section.face);
    const Brush brush(painting.marks, section.face.pixel);
    for (const Mist& mist : section.mists) {
        paint_mist(brush, style, section.face, mist);
    }
    paint_lumps(brush, style, section);
    for (const Pocket& pocket : section.pockets) {
        paint_pocket(brush, style, section, pocket);
    }
    for (const Bore& bore : section.bores) {
        paint_bore(brush, style, section, bore);
    }
    return painting;
}

} // namespace wildcatter::present
