#include "wildcatter/present/scene/particles.hpp"

#include "wildcatter/present/camera/space.hpp"

namespace wildcatter::present {
void Effect::check() const {
    require_within(count, 0, 1000);
    require(life.low > 0 && life.high <= 30, life, "must be above 0 and at most 30 seconds");
    for (const float* share : {&opacity, &glow, &softness}) {
        require_within(*share, 0, 1);
    }
    require_within(drag, 0, 20);
}

void Particles::emit(const Effect& effect, const Emission& emission) {
    const auto count = static_cast<std::size_t>(effect.count * emission.amount + draw(0, 1));
    for (std::size_t i = 0; i < count && pool_.size() < capacity; ++i) {
        const float bearing = draw(0, turn);
        const float tilt = glm::radians(effect.spread) * std::sqrt(draw(0, 1));
        const glm::vec3 sideways{std::cos(bearing), 0, std::sin(bearing)};
        const glm::vec3 direction = sideways * std::sin(tilt) + glm::vec3(0, std::cos(tilt), 0);
        pool_.push_back({.effect = &effect,
                         .position = emission.position + sideways * draw(0, effect.radius),
                         .velocity = direction * emission.force * draw(effect.speed.low, effect.speed.high),
                         .colour = emission.colour.value_or(effect.colour).srgb * draw(0.88, 1.08),
                         .gravity = emission.gravity.value_or(effect.gravity),
                         .life = draw(effect.life.low, effect.life.high)});
        // Born at some moment within the frame, so that a stream does not leave in clumps.
        pool_.back().position += pool_.back().velocity * draw(0, 0.04);
    }
}

void Particles::update(float seconds) {
    constexpr glm::vec3 wind{7, 0, -2};
    for (Particle& particle : pool_) {
        const glm::vec3 before = particle.velocity;
        particle.velocity = glm::mix(before, wind, easing(seconds, particle.effect->drag));
        particle.velocity.y -= particle.gravity * seconds;
        particle.position += (before + particle.velocity) * (seconds / 2);
        particle.age += seconds;
    }
    std::erase_if(pool_, [](const Particle& particle) { return particle.age >= particle.life; });
}

} // namespace wildcatter::present
