#include "present/cutaway/brush.hpp"

namespace wildcatter::present {
namespace {

/// One upright line through a pocket.
struct Rib {
    float across = 0;
    float floor = 0;
    float roof = 0;
    /// 1 where the oil is proved.
    float sureness = 1;
};

/// They crowd toward the ends, where the outline turns.
std::vector<Rib> ribs_of(const Pocket& pocket, int count) {
    std::vector<Rib> ribs;
    for (int rib = 0; rib <= count; ++rib) {
        const float across =
            pocket.centre.x - pocket.radii.x * std::cos(turn / 2 * static_cast<float>(rib) / static_cast<float>(count));
        float sureness = pocket.is_measured() ? 1 : 0;
        for (const float proof : pocket.proofs) {
            sureness =
                std::max(sureness, 1 - glm::smoothstep(22.0F, 0.9F * pocket.radii.x + 23, std::abs(across - proof)));
        }
        const glm::vec2 span = pocket.span_at(across);
        ribs.push_back({across, span.x, span.y, sureness});
    }
    return ribs;
}

/// Fills the pocket between two levels.
void fill_between(const Brush& brush, std::span<const Rib> ribs, float low, glm::vec3 low_colour, float high,
                  glm::vec3 high_colour) {
    const auto corner = [&](const Rib& rib, float level) {
        const float height = std::clamp(level, rib.floor, rib.roof);
        const float share = std::clamp((height - low) / (high - low), 0.0F, 1.0F);
        return FlatVertex{{rib.across, height},
                          {glm::mix(low_colour, high_colour, share), 0.12F + 0.88F * rib.sureness}};
    };
    for (std::size_t rib = 1; rib < ribs.size() && high > low; ++rib) {
        const Rib& left = ribs[rib - 1];
        const Rib& right = ribs[rib];
        if (std::max(left.roof, right.roof) > low && std::min(left.floor, right.floor) < high) {
            brush.quad(corner(left, high), corner(left, low), corner(right, low), corner(right, high));
        }
    }
}

/// A crisp rim where the oil is proved, and a blur where it is not.
void paint_rim(const Brush& brush, std::span<const Rib> ribs, glm::vec3 colour, float pixel) {
    for (std::size_t rib = 1; rib < ribs.size(); ++rib) {
        for (const auto& [edge, out] : {std::pair(&Rib::floor, -1.0F), {&Rib::roof, 1.0F}}) {
            const Rib& left = ribs[rib - 1];
            const Rib& right = ribs[rib];
            const auto rim = [&](const Rib& at, float opacity, float blur = 0) {
                return FlatVertex{{at.across, at.*edge + out * blur * pixel * (1 - at.sureness)}, {colour, opacity}};
            };
            if (left.sureness + right.sureness < 2) {
                brush.quad(rim(left, 0.12F + 0.88F * left.sureness), rim(right, 0.12F + 0.88F * right.sureness),
                           rim(right, 0, 14), rim(left, 0, 14));
            }
            brush.line(rim(left, std::pow(left.sureness, 4.0F)), rim(right, std::pow(right.sureness, 4.0F)), 2 * pixel);
        }
    }
}

/// The ends of the oil's surface at a level.
glm::vec2 shores_at(std::span<const Rib> ribs, float level, float middle) {
    glm::vec2 shores(middle);
    for (const Rib& rib : ribs) {
        if (rib.floor <= level && level <= rib.roof) {
            shores = {std::min(shores.x, rib.across), std::max(shores.y, rib.across)};
        }
    }
    return shores;
}

void paint_oil(const Brush& brush, const Style& style, const Section& section, const Pocket& pocket,
               std::span<const Rib> ribs, float level) {
    const float pixel = section.face.pixel;
    const float floor = pocket.centre.y - 1.02F * pocket.radii.y;
    const glm::vec3 black = style.ground.oil.srgb * 0.5F;
    fill_between(brush, ribs, floor, black, level, glm::mix(black, style.below.sheen.srgb, 0.3F));
    const float deep = level - floor;
    const glm::vec2 shores = shores_at(ribs, level - 0.25F * deep, pocket.centre.x);
    const float wide = pocket.is_measured() ? shores.y - shores.x : std::min(shores.y - shores.x, 110.0F);
    const float middle = pocket.is_measured()
                             ? (shores.x + shores.y) / 2
                             : std::clamp(pocket.proofs.front(), shores.x + wide / 2 - 1, shores.y - wide / 2 + 1);
    const auto drift = static_cast<float>(0.03 * std::sin(0.5 * section.time + pocket.entry));
    brush.blob({middle + 0.1F * wide, floor + 0.3F * deep}, {0.3F * wide, 0.2F * deep}, {style.below.sheen.srgb, 0.55F},
               0);
    brush.blob({middle - (0.15F + drift) * wide, level - 0.27F * deep},
               {0.17F * wide, std::min(0.075F * deep, 4 * pixel)}, {1, 1, 1, 0.62F}, 0.35F);
    brush.blob({middle + (0.07F - drift) * wide, level - 0.24F * deep},
               {0.03F * wide, std::min(0.06F * deep, 3 * pixel)}, {1, 1, 1, 0.55F}, 0.4F);
    if (pocket.is_measured() && pocket.gone() > 0.02) {
        const glm::vec2 surface = shores_at(ribs, level, pocket.centre.x);
        brush.line({surface.x, level}, {surface.y, level}, 1.5F * pixel, {black, 1});
        brush.line({surface.x + 5 * pixel, level - 2 * pixel}, {surface.y - 5 * pixel, level - 2 * pixel}, pixel,
                   {1, 1, 1, 0.4F});
    }
}

/// The hollow that the oil has left, with tide marks from the level up for each who took it. A solid colour would read
/// as something else that fills it.
void paint_hollow(const Brush& brush, const Style& style, const Pocket& pocket, std::span<const Rib> ribs, float level,
                  float pixel) {
    const glm::vec3 hollow = style.below.hollow.srgb;
    fill_between(brush, ribs, level, hollow, pocket.centre.y + 1.1F * pocket.radii.y, hollow * 0.8F);
    double filled = 1 - pocket.gone();
    for (CompanyId company = 0; pocket.is_measured() && company < pocket.record->taken.size(); ++company) {
        filled += pocket.record->taken[company] / pocket.record->held;
        const float top = level_in(pocket, filled);
        const glm::vec4 stain(style.paint_of(company).srgb, 1);
        const int marks = static_cast<int>(std::lround((top - level) / (5 * pixel)));
        for (int mark = 0; mark < marks; ++mark) {
            const float height = glm::mix(level, top, (static_cast<float>(mark) + 0.5F) / static_cast<float>(marks));
            const glm::vec2 shores = shores_at(ribs, height, pocket.centre.x);
            brush.line({shores.x, height}, {shores.y, height}, pixel, stain);
        }
        level = top;
    }
}

void paint_drive(const Brush& brush, const Style& style, const Section& section, const Pocket& pocket) {
    if (pocket.kind() == FieldKind::water_drive) {
        const float room = pocket.centre.y - section.face.cut.foot;
        const float sunk = std::min(0.6F * pocket.radii.y, room - pocket.radii.y);
        brush.blob(pocket.centre - glm::vec2(0, sunk), pocket.radii * glm::vec2(1.04F, 1),
                   {style.below.brine.srgb, 0.95F}, 0.85F);
    } else if (pocket.kind() == FieldKind::gas_cap && pocket.gas > 0.01) {
        const float roof = pocket.span_at(pocket.dome).y;
        const float room = section.face.land(pocket.dome) - roof - 6 * section.face.pixel;
        const float size = std::sqrt(static_cast<float>(std::min(pocket.gas, 1.0)));
        const glm::vec2 radii = glm::vec2(0.4F * pocket.radii.x, std::min(0.75F * pocket.radii.y, room)) * size;
        brush.blob({pocket.dome, roof - 0.12F * pocket.radii.y}, radii, {style.below.gas.srgb, 0.95F});
    }
}

} // namespace

float level_in(const Pocket& pocket, double share) {
    const std::vector<Rib> ribs = ribs_of(pocket, 16);
    const auto area_under = [&](float level) {
        double area = 0;
        for (std::size_t rib = 1; rib + 1 < ribs.size(); ++rib) {
            area += (std::clamp(level, ribs[rib].floor, ribs[rib].roof) - ribs[rib].floor) *
                    (ribs[rib + 1].across - ribs[rib - 1].across);
        }
        return area;
    };
    float low = pocket.centre.y - 1.1F * pocket.radii.y;
    float high = pocket.centre.y + 1.1F * pocket.radii.y;
    const double wanted = share * area_under(high);
    for (int halving = 0; halving < 12; ++halving) {
        const float middle = (low + high) / 2;
        (area_under(middle) < wanted ? low : high) = middle;
    }
    return high;
}

void paint_pocket(const Brush& brush, const Style& style, const Section& section, const Pocket& pocket) {
    const std::vector<Rib> ribs =
        ribs_of(pocket, std::clamp(static_cast<int>(pocket.radii.x / section.face.pixel / 5), 12, 36));
    const float level = level_in(pocket, 1 - pocket.gone());
    paint_drive(brush, style, section, pocket);
    paint_hollow(brush, style, pocket, ribs, level, section.face.pixel);
    if (pocket.gone() < 0.995) {
        paint_oil(brush, style, section, pocket, ribs, level);
    }
    paint_rim(brush, ribs, style.ground.oil.srgb, section.face.pixel);
}

} // namespace wildcatter::present
