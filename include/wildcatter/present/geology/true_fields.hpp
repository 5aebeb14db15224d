#pragma once

#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/rules/geology/reveal.hpp"

#include <glm/gtc/type_precision.hpp>

namespace wildcatter::present {

/// The reveal lifts the land this far off its fields, like the lid off a box.
inline constexpr float lid_height = 640;

/// Every field's surface. A field empties from its rim inward: a vertex's `paint` is the share of the field that has
/// gone when that reaches it, and its `glow` says which field it is of.
Mesh shape_fields(const Style& style, const Reveal& truth);

/// As `Scene::drained` has it.
std::vector<glm::u8vec4> drained_at(const Reveal& truth, Tick tick);

/// Deep enough to hold every field.
Metres pit_depth(const Reveal& truth);
/// A very deep pit would be a thin shaft, so its depths are shown at this share of the truth.
double depth_scale(const Reveal& truth);
inline Metres shown_rise(const Reveal& truth, const TrueField& field) {
    return (1 - depth_scale(truth)) * field.depth;
}
/// The same fields, with their surfaces moved up to where it is shown.
Reveal as_shown(Reveal truth, Metres extent);

/// The reveal's run through the whole game.
struct TimeLapse {
    static constexpr Seconds length = 20;

    /// Below zero while the land is still lifting.
    Seconds elapsed = -2;
    bool is_playing = true;

    double share() const { return std::clamp(elapsed / length, 0.0, 1.0); }
    void seek(double to) { *this = {to * length, false}; }
    /// At the end, it starts again.
    void toggle() { *this = {share() < 1 ? elapsed : 0, !is_playing}; }
    void update(Seconds seconds) {
        elapsed += is_playing ? seconds : 0;
        is_playing = is_playing && elapsed < length;
    }
};

} // namespace wildcatter::present
