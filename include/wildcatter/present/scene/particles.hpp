#pragma once

#include "wildcatter/core/random.hpp"
#include "wildcatter/present/scene/colour.hpp"
#include "wildcatter/rules/setup/rule_set.hpp"

#include <span>
#include <vector>

namespace wildcatter::present {
/// A kind of burst or stream. Ranges are drawn from for each particle.
struct Effect {
    Colour colour;
    float opacity = 1;
    /// At 1 it is a light: added to the picture and undimmed by night.
    float glow = 0;
    /// At 0 a disc with a sharp edge; at 1 a puff.
    float softness = 0;
    /// Particles in a burst, or each second of a stream.
    float count = 1;
    Range life;
    Range speed;
    /// Degrees from straight up.
    float spread = 0;
    /// They start anywhere within this many metres.
    float radius = 0;
    /// Metres per second squared, downward; below zero they rise.
    float gravity = 0;
    float drag = 0;
    /// The radius at birth and at death.
    glm::vec2 size{1};
    /// It is drawn longer by the way it would go in this many seconds.
    float streak = 0;
    /// Faceted lumps that swell and shrink away, in place of discs that fade. Their glow dies as they age, and with
    /// a streak they are tongues of flame.
    bool solid = false;
    /// The colours that it passes through after its first.
    std::vector<Colour> cools;
    WILDCATTER_FIELDS(colour, opacity, glow, softness, count, life, speed, spread, radius, gravity, drag, size, streak,
                      solid, cools)
    static constexpr std::string_view added_from = "solid";
    void check() const;
};

struct Effects {
    Effect strike;
    Effect mist;
    Effect dust;
    Effect exhaust;
    Effect flame;
    Effect debris;
    Effect puff;
    Effect money;
    Effect gusher;
    Effect torch;
    Effect blaze;
    Effect smoke;
    Effect flash;
    Effect splash;
    Effect trail;
    Effect pall;
    Effect sparks;
    Effect glare;
    WILDCATTER_FIELDS(strike, mist, dust, exhaust, flame, debris, puff, money, gusher, torch, blaze, smoke, flash,
                      splash, trail, pall, sparks, glare)
};

struct Emission {
    glm::vec3 position{0};
    /// Multiplies the effect's count. A fraction is a chance, so a stream passes the frame's seconds here.
    float amount = 1;
    /// Multiplies the effect's speed.
    float force = 1;
    /// These replace the effect's own.
    std::optional<Colour> colour;
    std::optional<float> gravity;
};

struct Particle {
    const Effect* effect = nullptr;
    glm::vec3 position{0};
    glm::vec3 velocity{0};
    glm::vec3 colour{0};
    float gravity = 0;
    float age = 0;
    float life = 0;
};

/// Every particle in the game, in one pool that never grows. When it is full, new ones are dropped.
class Particles {
public:
    static constexpr std::size_t capacity = 3000;

    Particles() { pool_.reserve(capacity); }

    /// The effect must outlive its particles.
    void emit(const Effect& effect, const Emission& emission);
    void update(float seconds);
    std::span<const Particle> alive() const { return pool_; }

private:
    float draw(double low, double high) { return static_cast<float>(dice_.uniform(low, high)); }

    std::vector<Particle> pool_;
    Random dice_;
};

} // namespace wildcatter::present
