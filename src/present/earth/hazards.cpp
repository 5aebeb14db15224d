#include "wildcatter/present/earth/hazards.hpp"

#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/present/scene/plumes.hpp"
#include "wildcatter/present/wells/site_scene.hpp"

namespace wildcatter::present {

namespace {

/// However much is alight, it gets the particles of no more texels than this.
constexpr float most_flames = 900;

int count_burning(const Blaze& blaze) {
    return patch_texels - static_cast<int>(std::ranges::count(blaze.age.cells, 0));
}

glm::vec3 surface_at(const CompanyView& view, Spot spot) {
    const MaterialMap map = view.map();
    return top_at(view.terrain, map.grid().centre(spot)) +
           glm::vec3(0, static_cast<float>(map.oil(spot)) / drops_per_metre, 0);
}

void warm_models(Scene& scene, glm::vec3 fire, float reach, float strength) {
    for (std::vector<Instance>& copies : scene.instances) {
        for (Instance& copy : copies) {
            const float warmth = strength * (1 - glm::distance(locate(copy, {0, 0, 0}), fire) / reach);
            copy.paint.a = copy.paint.a > 0 ? copy.paint.a : std::min(copy.paint.a, -1.6F * warmth);
        }
    }
}

void emit_gusher(Particles& particles, const Effects& effects, const Well& well, float seconds) {
    const glm::vec3 hole = to_vec(well.plot.ground) + glm::vec3(0, 6, 0);
    const float height = gusher_height(well.gauge.pressure);
    if (well.gusher->burns) {
        particles.emit(effects.torch, {hole, seconds, 0.8F * height});
        particles.emit(effects.smoke, {hole + glm::vec3(0, 0.7F * height, 0), seconds});
    } else {
        emit_spray(particles, effects.gusher, hole, height, seconds);
        particles.emit(effects.mist, {hole, seconds});
    }
}

} // namespace

void show_hazard(Particles& particles, const Effects& effects, const Event& event) {
    const glm::vec3 where = to_vec(event.where) + glm::vec3(0, 3, 0);
    switch (event.kind) {
    case Event::Kind::earth_moved:
        particles.emit(effects.debris, {where, 0.2F, 0.7F});
        particles.emit(effects.puff, {where, 0.25F, 0.5F});
        break;
    case Event::Kind::poured: particles.emit(effects.splash, {where}); break;
    case Event::Kind::blowout: particles.emit(effects.debris, {where, 1, 1.6F}); break;
    case Event::Kind::capped:
    case Event::Kind::charge_wasted: particles.emit(effects.puff, {where}); break;
    case Event::Kind::caught_fire: particles.emit(effects.flash, {where, 0.5F, 0.6F}); break;
    case Event::Kind::burst:
        particles.emit(effects.flash, {where});
        particles.emit(effects.sparks, {where});
        particles.emit(effects.glare, {where + glm::vec3(0, 22, 0)});
        if (static_cast<ChargeUse>(event.amount) == ChargeUse::snuff) {
            particles.emit(effects.pall, {where, 1.6F, 2.6F, Colour{glm::vec3(0.97F)}});
        } else {
            particles.emit(effects.pall, {where});
            particles.emit(effects.debris,
                           {where, static_cast<ChargeUse>(event.amount) == ChargeUse::crater ? 2 : 0.4F, 1.5F});
        }
        break;
    case Event::Kind::placed:
    case Event::Kind::upgraded:
    case Event::Kind::demolished:
    case Event::Kind::struck_oil:
    case Event::Kind::dry_hole:
    case Event::Kind::nothing_deeper:
    case Event::Kind::probe_finished:
    case Event::Kind::scanned:
    case Event::Kind::sold:
    case Event::Kind::order_filled:
    case Event::Kind::well_declining:
    case Event::Kind::well_stalled:
    case Event::Kind::well_depleted:
    case Event::Kind::out_of_energy:
    case Event::Kind::storage_full:
    case Event::Kind::milestone:
    case Event::Kind::game_over:
    case Event::Kind::bulletin:
    case Event::Kind::overdrawn:
    case Event::Kind::way_built:
    case Event::Kind::awaiting_haulage:
    case Event::Kind::oil_lost:
    case Event::Kind::town_grew:
    case Event::Kind::rush_offered:
    case Event::Kind::rush_delivered:
    case Event::Kind::rush_missed:
    case Event::Kind::bumped:
    case Event::Kind::snuffed:
    case Event::Kind::fined:
    case Event::Kind::charge_fired:
    case Event::Kind::out_of_fuel:
    case Event::Kind::deed:
    case Event::Kind::being_drained:
    case Event::Kind::outbid:
    case Event::Kind::offer_received:
    case Event::Kind::offer_declined:
    case Event::Kind::telegram:
    case Event::Kind::happening:
    case Event::Kind::towed:
    case Event::Kind::charge_failed: break;
    }
}

void emit_hazards(Particles& particles, const Effects& effects, const CompanyView& view, const Camera& camera,
                  float seconds) {
    const auto in_view = [&](glm::vec3 point) {
        return camera.may_see({point - 60.0F, point + glm::vec3(60, 200, 60)});
    };
    for_each_company(view, [&](const CompanyView& one) {
        for (const Well& well : one.company.wells) {
            if (well.gusher && in_view(to_vec(well.plot.ground))) {
                emit_gusher(particles, effects, well, seconds);
            }
        }
    });

    int burning = 0;
    for (const Blaze& blaze : view.earth.fires) {
        burning += count_burning(blaze);
    }
    // Each patch is sampled at a few texels, which change from frame to frame.
    constexpr int samples = 16;
    const float amount =
        seconds * patch_texels / samples * std::min(1.0F, most_flames / static_cast<float>(burning + 1));
    for (const Blaze& blaze : view.earth.fires) {
        Random dice{combine(view.tick, blaze.id)};
        for (int sample = 0; sample < samples; ++sample) {
            const Spot spot = view.map().grid().spot_in(blaze.id, static_cast<int>(dice.below(patch_texels)));
            if (blaze.age[spot] > 0 && in_view(surface_at(view, spot))) {
                particles.emit(effects.blaze, {surface_at(view, spot), amount});
                particles.emit(effects.smoke, {surface_at(view, spot) + glm::vec3(0, 24, 0), amount / 1300});
            }
        }
    }
}

void draw_firelight(Scene& scene, const Effects& effects, const CompanyView& view) {
    // What a fire lights is far redder than its flame.
    const glm::vec4 glow{effects.blaze.colour.srgb * glm::vec3(1, 0.5F, 0.2F) * (1 - scene.underground), 0};
    constexpr int most_that_light_models = 12;
    int lit = 0;
    const auto light = [&](glm::vec3 point, float radius, float strength) {
        const glm::vec3 floor = stand(*scene.ground, point).floor;
        const float flicker = 0.85F + 0.15F * std::sin(scene.time * 13 + point.x + point.z);
        add_disc(scene.pools, point, glm::vec3(1, floor.x, 0) * radius, glm::vec3(0, -floor.y, -1) * radius,
                 glow * (strength * flicker * scene.light.lamps), 1);
        if (++lit <= most_that_light_models) {
            warm_models(scene, point, 1.2F * radius, flicker * scene.light.lamps * (1 - scene.underground));
        }
    };
    if (scene.light.lamps < 0.05F) {
        return;
    }
    for (const Well& well : view.company.wells) {
        if (well.gusher && well.gusher->burns) {
            light(to_vec(well.plot.ground), 170, 0.75F);
        }
    }
    for (const Blaze& blaze : view.earth.fires) {
        light(surface_at(view, view.map().grid().spot_in(blaze.id) + Spot{patch_side / 2, patch_side / 2}), 60,
              0.34F * std::sqrt(static_cast<float>(count_burning(blaze)) / patch_texels));
    }
}

} // namespace wildcatter::present
