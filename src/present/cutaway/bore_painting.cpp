#include "present/cutaway/brush.hpp"
#include "wildcatter/core/random.hpp"

namespace wildcatter::present {
namespace {

constexpr glm::vec4 bore_outline{0.1F, 0.08F, 0.07F, 1};
constexpr glm::vec4 bore_steel{0.86F, 0.87F, 0.88F, 1};

/// Stands for a rig that is in front of the cut or behind it.
void paint_derrick(const Brush& brush, glm::vec2 base, float unit, glm::vec4 colour) {
    const auto at = [&](float across, float up) { return base + glm::vec2(across, up) * unit; };
    for (const auto& [width, ink] : {std::pair(3.4F, bore_outline), {1.7F, colour}}) {
        brush.line(at(-7, 0), at(-1.2F, 26), width * unit, ink);
        brush.line(at(7, 0), at(1.2F, 26), width * unit, ink);
        brush.line(at(-5, 8), at(5, 8), width * unit, ink);
        brush.line(at(-3, 17), at(3, 17), width * unit, ink);
    }
}

/// Arrowheads of oil or water, which move as far as the flow has carried them.
void paint_flow(const Brush& brush, const Style& style, const Bore& bore, float unit) {
    const bool floods = bore.work == Bore::Work::injecting;
    const glm::vec2 from = floods ? bore.top : bore.foot;
    const float length = glm::distance(bore.top, bore.foot);
    const glm::vec2 way = ((floods ? bore.foot : bore.top) - from) / std::max(length, 1.0F);
    const glm::vec2 side = glm::vec2(way.y, -way.x) * 3.3F * unit;
    constexpr float spacing = 24;
    const double slugs = bore.travelled / spacing;
    for (int slug = 0; spacing * static_cast<float>(slug) < length; ++slug) {
        const float head =
            std::min(length, spacing * (static_cast<float>(slug) + static_cast<float>(glm::fract(slugs))));
        const bool is_water = floods || glm::fract(0.618 * (std::floor(slugs) - slug)) < bore.water_cut;
        const glm::vec4 colour(is_water ? style.below.brine.srgb : style.ground.oil.srgb * 0.5F, 1);
        const glm::vec2 neck = from + way * std::max(0.0F, head - 6);
        brush.line(from + way * std::max(0.0F, head - 17), neck, 6 * unit, colour);
        brush.triangle({neck - side, colour}, {neck + side, colour}, {from + way * head, colour});
    }
}

void paint_bit(const Brush& brush, const Section& section, const Bore& bore, float unit) {
    Random dice{static_cast<std::uint64_t>(section.time * 14) + number_of(bore.site)};
    const auto jitter = [&](float most) { return static_cast<float>(dice.uniform(-most, most)) * unit; };
    const bool grinds = bore.work == Bore::Work::grinding;
    const glm::vec2 tip = bore.foot + glm::vec2(jitter(grinds ? 1.8F : 0.7F), -3 * unit);
    if (grinds) {
        brush.blob(tip, glm::vec2(20 * unit), {1, 0.6F, 0.15F, 0.8F}, 0);
    }
    for (const auto& [size, ink] : {std::pair(10.0F, bore_outline), {7.5F, bore_steel}}) {
        brush.triangle({tip + glm::vec2(-size, 6 + 0.7F * size) * unit, ink},
                       {tip + glm::vec2(size, 6 + 0.7F * size) * unit, ink},
                       {tip + glm::vec2(0, 7 - size) * unit, ink});
    }
    // The flute crosses the bit as it turns.
    const float flute = 6 * static_cast<float>(2 * glm::fract(2.5 * section.time) - 1);
    brush.line(tip + glm::vec2(flute, 11) * unit, tip, 1.5F * unit, bore_outline);
    for (int chip = 0; chip < 7; ++chip) {
        const float across = jitter(17);
        brush.chip(tip + glm::vec2(across, jitter(8) + 5 * unit), glm::vec2(2 * unit),
                   grinds ? glm::vec4(1, 0.9F, 0.5F, 1) : glm::vec4(0.3F, 0.2F, 0.13F, 0.9F));
    }
}

} // namespace

void paint_bore(const Brush& brush, const Style& style, const Section& section, const Bore& bore) {
    using enum Bore::Work;
    const float unit = std::min(section.face.pixel, (section.face.land(0) - section.face.cut.foot) / 110);
    if (bore.work == core) {
        brush.line(bore.top, bore.foot, 1.6F * unit, {1, 1, 0.95F, 0.6F});
        return;
    }
    const glm::vec4 paint(style.paint_of(bore.owner).srgb, 1);
    if (!bore.is_at_edge) {
        paint_derrick(brush, bore.top, unit, paint);
    }
    if (bore.work == dry) {
        brush.line(bore.top, bore.foot, 4 * unit, glm::mix(paint, bore_outline, 0.6F));
        for (const float slope : {-1.0F, 1.0F}) {
            const glm::vec2 arm = glm::vec2(5, 5 * slope) * unit;
            brush.line(bore.foot - arm, bore.foot + arm, 2.4F * unit, bore_outline);
        }
        return;
    }
    if (bore.pocket && bore.water_cut > 0.02) {
        const glm::vec4 brine(style.below.brine.srgb, 1);
        const float floor = section.pockets[*bore.pocket].span_at(bore.foot.x).x - 3 * unit;
        const float spread = (10 + 50 * static_cast<float>(bore.water_cut)) * unit;
        brush.triangle({{bore.foot.x - spread, floor}, brine}, {{bore.foot.x + spread, floor}, brine},
                       {bore.foot + glm::vec2(0, 0.4F * spread), brine});
    }
    const bool flows = bore.work == lifting || bore.work == injecting;
    const float width = (flows ? 12.0F : 8.0F) * unit;
    brush.line(bore.top, bore.foot, width + 2 * unit, bore_outline);
    brush.line(bore.top, bore.foot, width, paint);
    if (bore.work == injecting) {
        brush.line(bore.top, bore.foot, 0.7F * width, glm::vec4(1));
    }
    if (flows) {
        paint_flow(brush, style, bore, unit);
    } else if (bore.work != idle) {
        brush.line(bore.top, bore.foot, 2.4F * unit, bore_steel);
        paint_bit(brush, section, bore, unit);
    }
}

} // namespace wildcatter::present
