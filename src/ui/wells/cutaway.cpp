#include "present/text/tr.hpp"
#include "ui/wells/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"

#include <fmt/core.h>

namespace wildcatter::ui {

namespace {

/// The ground in view above and below the bit.
constexpr Metres above_bit = 34;
constexpr Metres below_bit = 30;

Rgba shade_of(const present::GroundColours& colours, Matter matter) {
    const present::Colour& soft = matter == Matter::sand ? colours.sand : colours.soil;
    return {(matter == Matter::rock ? colours.rock : soft).srgb, 1};
}

void draw_bit(Canvas& canvas, Rect window, glm::vec2 tip, Tick tick, const Stratum& bed) {
    // Hard rock shakes the bit, and cracks ahead of it.
    Random dice{static_cast<std::uint64_t>(tick / 5)};
    const auto jitter = [&](float most) { return static_cast<float>(dice.uniform(-most, most)); };
    const bool is_hard = bed.matter == Matter::rock;
    tip.x += jitter(is_hard ? 1.5F : 0.4F);
    for (int chip = 0; chip < 5; ++chip) {
        const glm::vec2 out{jitter(16), jitter(5)};
        if (is_hard) {
            canvas.line(tip, tip + out + glm::vec2(0, 7), colour::sunken);
        }
        if (const glm::vec2 flung = tip + glm::vec2(out.x / 3, 3 * out.y - 20); window.inset(1).contains(flung)) {
            canvas.disc(flung, 1.3F, is_hard ? colour::accent : colour::muted);
        }
    }
    canvas.fill(std::array{tip + glm::vec2(-7, -10), tip + glm::vec2(7, -10), tip + glm::vec2(0, 2)}, colour::text);
}

} // namespace

void draw_cutaway(const Hud& hud, Rect rect, const Well& well) {
    Canvas& canvas = hud.canvas;
    const EarthRules& rules = hud.view.earth_rules();
    const Place place = well.plot.ground.place();
    const Rect window = rect.cut_left(120, 10);
    const Metres top = std::max(0.0, well.depth - above_bit);
    const auto level = [&](Metres depth) {
        return window.at(0, static_cast<float>(std::clamp((depth - top) / (above_bit + below_bit), 0.0, 1.0))).y;
    };
    for (Metres depth = top; depth < top + above_bit + below_bit;) {
        const Stratum bed = stratum_at(rules, place, depth);
        canvas.fill({window.x, level(bed.top), window.w, level(bed.bottom) - level(bed.top)},
                    shade_of(hud.look.style.ground, bed.matter));
        depth = bed.bottom;
    }
    // Pebbles at fixed depths show the bit's speed in a thick bed.
    for (auto pebble = static_cast<std::uint64_t>(top / 3) + 1;
         level(3.0 * static_cast<double>(pebble)) < window.bottom() - 2; ++pebble) {
        canvas.disc({window.at(static_cast<float>(Random{pebble}.uniform(0.04, 0.96)), 0).x,
                     level(3.0 * static_cast<double>(pebble))},
                    1.6F, faded(colour::sunken, 0.3F));
    }

    const Stratum bed = stratum_at(rules, place, well.depth);
    const glm::vec2 tip{window.centre().x, std::max(level(well.depth), window.y + 10)};
    canvas.fill({tip.x - 7, window.y, 14, tip.y - window.y - 4}, colour::sunken);
    canvas.fill({tip.x - 2, window.y, 4, tip.y - window.y - 8}, colour::muted);
    const bool turns = well.state == WellState::drilling;
    draw_bit(canvas, window, tip, turns ? hud.view.tick : 0, bed);

    figure(canvas, rect.cut_top(34), tr("The bit is in"), tr(name_of(bed.matter)), tr("Hard beds slow the bit."),
           bed.matter == Matter::rock ? colour::accent : colour::text);
    figure(canvas, rect.cut_top(34), tr("Speed"),
           fmt::format("{:.1f} m/s",
                       turns ? drill_speed_at(hud.view.rules, hud.view.type_of(well).drill_speed, well.plot, well.depth)
                             : 0));
}

void draw_preventer(const Hud& hud, Rect row, const Well& well) {
    if (well.preventer) {
        lead_icon(hud.canvas, row, Icon::check, colour::good);
        hud.canvas.text(row, tr("Its preventer will hold any pressure"), {Face::small});
        return;
    }
    const RigType& rig = hud.view.type_of(well);
    const Risk risk = blowout_risk(hud.view, rig, well.plot.ground.place(), well.seeking_below.value_or(0));
    command_button(hud, row.cut_right(128, 4), command::FitPreventer{well.id},
                   {.label = tr("Preventer {0}", format_money(preventer_price(hud.view, rig))),
                    .tip = tr("With one, it never blows out."),
                    .name = "Fit preventer",
                    .primary = risk.chance > 0.25});
    hud.canvas.tip(row, present::explain_risk(risk, rig));
    hud.canvas.text(row, present::format_risk(risk), {Face::small, risk.chance > 0 ? colour::bad : colour::muted});
}

} // namespace wildcatter::ui
