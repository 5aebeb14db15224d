#include "wildcatter/present/flight/aircraft.hpp"

#include "wildcatter/rules/flight/flight.hpp"

namespace wildcatter::present {

glm::vec3 helicopter_at(const CompanyView& view, float between) {
    const Helicopter& helicopter = view.company.helicopter;
    return to_vec(helicopter.is_airborne ? helicopter.position + helicopter.velocity * (between * tick_seconds)
                                         : helipad(view));
}

void Aircraft::update(const CompanyView& view, Particles& particles, const Effects& effects, float seconds) {
    const Helicopter& helicopter = view.company.helicopter;
    // Slower than life, so that it does not seem to stand still at a low frame rate.
    spin_ = glm::mix(spin_, helicopter.is_airborne ? 2.3F : 0, easing(seconds, helicopter.is_airborne ? 4 : 0.7F));
    phase_ = std::fmod(phase_ + spin_ * seconds, 1.0F);

    const glm::vec3 below = top_at(view.terrain, helicopter.position.place());
    if (helicopter.is_airborne && helicopter.position.y - below.y < 28) {
        particles.emit(effects.dust, {below + glm::vec3(0, 2, 0), 2.5F * seconds, 2.5F});
    }
    for (const Charge& charge : helicopter.charges) {
        if (charge.stage == Charge::Stage::flying) {
            particles.emit(effects.trail, {to_vec(charge.position), seconds});
        }
    }
}

void Aircraft::draw(Scene& scene, const Look& look, const CompanyView& view, float between) const {
    if (!view.rules.earth) {
        return;
    }
    const Helicopter& helicopter = view.company.helicopter;
    scene.add(look.models["helipad"], stand(*scene.ground, to_vec(helipad(view))));

    const Attitude axes = helicopter.attitude();
    const glm::vec3 position = helicopter_at(view, between) + glm::vec3(0, 1.5F, 0);
    Instance body = stand(*scene.ground, position);
    body.rows = glm::transpose(glm::mat4x3(to_vec(axes.forward), to_vec(axes.up), to_vec(axes.right), position));
    body.paint = {look.style.paint_of(view.self).linear(), 0};
    scene.add(look.models["helicopter"], body, {phase_});

    for (const Charge& charge : helicopter.charges) {
        if (charge.stage == Charge::Stage::flying) {
            scene.add(look.models["charge"],
                      stand(*scene.ground, to_vec(charge.position + charge.velocity * (between * tick_seconds))));
        }
    }
}

} // namespace wildcatter::present
