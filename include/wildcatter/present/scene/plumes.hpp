#pragma once

#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/present/scene/particles.hpp"
#include "wildcatter/present/scene/scene.hpp"

#include <glm/glm.hpp>

/// Draws what spouts and billows.
namespace wildcatter::present {

void draw_particles(Scene& scene, const Look& look, const Particles& particles);
/// A column of oil that breaks into a crown. Its spray is particles, from `emit_spray`.
void draw_oil_column(Scene& scene, const Look& look, glm::vec3 foot, float height);
void emit_spray(Particles& particles, const Effect& spray, glm::vec3 foot, float height, float seconds);

} // namespace wildcatter::present
