#include "wildcatter/present/scene/plumes.hpp"

#include "wildcatter/present/camera/space.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace wildcatter::present {
namespace {

/// The models are this many metres from their middles to their rims.
constexpr float model_radius = 10;

Instance aloft(glm::vec3 middle, glm::vec3 radii, float spin, glm::vec4 paint) {
    const glm::mat4 placed = glm::rotate(glm::translate(glm::mat4(1), middle), spin, {0, 1, 0});
    return {.rows = glm::mat3x4(glm::transpose(glm::scale(placed, glm::max(radii, 0.01F) / model_radius))),
            .paint = paint,
            .floor = {0, 0, -1e4F}};
}

glm::vec3 colour_at(const Particle& particle, float age) {
    const std::vector<Colour>& cools = particle.effect->cools;
    const float stage = std::min(age, 0.999F) * static_cast<float>(cools.size());
    const auto next = static_cast<std::size_t>(stage);
    return cools.empty() ? particle.colour
                         : glm::mix(next == 0 ? particle.colour : cools[next - 1].srgb, cools[next].srgb,
                                    stage - static_cast<float>(next));
}

void draw_lump(Scene& scene, const Model& lump, const Particle& particle) {
    const Effect& effect = *particle.effect;
    const float age = particle.age / particle.life;
    const float radius =
        glm::mix(effect.size.x, effect.size.y, age) * std::min({1.0F, 0.3F + 9 * age, 3.2F * (1 - age)});
    const float length = radius * (1 + effect.streak * std::abs(particle.velocity.y));
    const float glow = effect.glow * (1 - age * age * age);
    Instance copy = aloft(particle.position, {radius, length, radius}, 40 * particle.life + age,
                          {Colour{colour_at(particle, age)}.linear() * (1 + 1.8F * glow * glow), glow});
    if (effect.streak > 0) {
        // A flame leans and licks, or it would pass for a fir tree.
        const float lick = 9 * scene.time + 300 * particle.life;
        copy.rows[0].y += (0.16F + 0.3F * std::sin(lick)) * length / model_radius;
        copy.rows[2].y += 0.25F * std::cos(1.3F * lick) * length / model_radius;
    }
    scene.add(lump, copy);
    // One in four has a halo, which costs far more pixels than the flame.
    if (glow > 0.2F && glm::fract(997 * particle.life) < 0.25F) {
        const float reach = 2.6F * radius + 0.5F * length;
        add_disc(scene.sprites,
                 particle.position + glm::vec3(0, 0.3F * length, 0) +
                     radius * glm::normalize(scene.camera.eye() - particle.position),
                 scene.camera.right() * reach, scene.camera.up() * (1.2F * reach),
                 glm::vec4(1, 0.36F, 0.06F, 0.25F) * (0.42F * glow), 1);
    }
}

void draw_speck(Scene& scene, const Particle& particle, glm::vec3 daylight) {
    const Effect& effect = *particle.effect;
    if (!scene.may_show({particle.position},
                        std::max(effect.size.x, effect.size.y) + effect.streak * glm::length(particle.velocity))) {
        return;
    }
    const float age = particle.age / particle.life;
    const float alpha = effect.opacity * std::min(1.0F, (1 - age) / (0.15F + 0.7F * effect.softness));
    const float radius = glm::mix(effect.size.x, effect.size.y, age);
    const glm::vec4 colour{colour_at(particle, age) * glm::mix(daylight, glm::vec3(1), std::ceil(effect.glow)),
                           1 - effect.glow};
    // A drop is drawn out along its motion.
    const glm::vec2 motion{glm::dot(particle.velocity, scene.camera.right()),
                           glm::dot(particle.velocity, scene.camera.up()) + 0.01F};
    const glm::vec2 way = glm::normalize(motion);
    const float length = radius + effect.streak * glm::length(motion);
    add_disc(scene.sprites, particle.position, (scene.camera.right() * way.y - scene.camera.up() * way.x) * radius,
             (scene.camera.right() * way.x + scene.camera.up() * way.y) * length, colour * alpha, effect.softness);
}

} // namespace

void draw_particles(Scene& scene, const Look& look, const Particles& particles) {
    const glm::vec3 daylight = glm::min(glm::sqrt(scene.light.ambient + 0.55F * scene.light.sun), 1.0F);
    const Model& billow = look.models["billow"];
    const Model& tongue = look.models["tongue"];
    for (const Particle& particle : particles.alive()) {
        if (particle.effect->solid) {
            draw_lump(scene, particle.effect->streak > 0 ? tongue : billow, particle);
        } else {
            draw_speck(scene, particle, daylight);
        }
    }
}

void draw_oil_column(Scene& scene, const Look& look, glm::vec3 foot, float height) {
    constexpr int surges = 9;
    constexpr int arms = 7;
    constexpr int lumps_on_an_arm = 4;
    const float girth = std::min(10.0F, 0.085F * height);
    const Model& billow = look.models["billow"];
    const auto gloss = [&](int lump) {
        const glm::vec3 oil =
            glm::mix(look.style.ground.oil.linear(), look.style.below.sheen.linear(), lump % 3 == 0 ? 0.16F : 0.04F);
        // Moonlight would turn it navy.
        return glm::vec4(oil * (1 - 0.85F * scene.light.lamps), 0);
    };
    scene.add(look.models["jet"], aloft(foot, {girth, height, girth}, 2 * scene.time, gloss(1)));
    for (int surge = 0; surge < surges; ++surge) {
        const float risen = glm::fract(0.8F * scene.time + static_cast<float>(surge) / surges);
        const float bearing = 2.4F * static_cast<float>(surge);
        const float radius = girth * (0.45F + 0.85F * risen * risen);
        scene.add(billow, aloft(foot + glm::vec3(0.3F * radius * std::cos(bearing), height * risen,
                                                 0.3F * radius * std::sin(bearing)),
                                {radius, radius * (2.2F - risen), radius}, bearing, gloss(surge)));
    }
    for (int lump = 0; lump < arms * lumps_on_an_arm; ++lump) {
        const float fallen = glm::fract(0.55F * scene.time + static_cast<float>(lump) / (arms * lumps_on_an_arm));
        const float bearing = turn * static_cast<float>(lump * 3 % arms) / arms;
        const float out = girth * (4.6F - 1.1F * fallen) * fallen;
        const float radius = 1.15F * girth * (1 - fallen);
        scene.add(billow,
                  aloft(foot + glm::vec3(out * std::cos(bearing), height * (0.97F + (0.5F - 0.9F * fallen) * fallen),
                                         out * std::sin(bearing)),
                        {radius, radius * (0.9F + 2 * fallen * fallen), radius}, bearing, gloss(lump)));
    }
}

void emit_spray(Particles& particles, const Effect& spray, glm::vec3 foot, float height, float seconds) {
    particles.emit(spray, {foot + glm::vec3(0, height, 0), seconds * std::min(1.0F, height / 60)});
}

} // namespace wildcatter::present
