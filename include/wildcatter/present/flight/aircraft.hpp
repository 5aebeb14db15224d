#pragma once

#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/present/scene/scene.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter::present {

/// Shows the helicopter, its pad and its charges.
class Aircraft {
public:
    /// Winds the rotor up or down, and leaves dust and smoke.
    void update(const CompanyView& view, Particles& particles, const Effects& effects, float seconds);
    /// `between` is the share of a tick that has passed since the view's.
    void draw(Scene& scene, const Look& look, const CompanyView& view, float between) const;

private:
    /// In turns, and turns a second.
    float phase_ = 0;
    float spin_ = 0;
};

/// Where the helicopter is drawn.
glm::vec3 helicopter_at(const CompanyView& view, float between);

} // namespace wildcatter::present
