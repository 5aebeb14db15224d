#pragma once

#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/present/scene/scene.hpp"
#include "wildcatter/rules/events.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter::present {

/// Shows gushers, fires and blasts.

/// Starts the effect, if any, that goes with an event.
void show_hazard(Particles& particles, const Effects& effects, const Event& event);
void emit_hazards(Particles& particles, const Effects& effects, const CompanyView& view, const Camera& camera,
                  float seconds);
/// The light that fires throw.
void draw_firelight(Scene& scene, const Effects& effects, const CompanyView& view);

} // namespace wildcatter::present
