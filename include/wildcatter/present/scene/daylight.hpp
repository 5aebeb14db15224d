#pragma once

#include "wildcatter/core/units.hpp"
#include "wildcatter/present/scene/colour.hpp"

#include <vector>

namespace wildcatter::present {
/// The light at one hour. By night the moon plays the sun's part.
struct DaylightKey {
    float hour = 0;
    /// Degrees: 90 is east, 180 south, 270 west.
    float azimuth = 0;
    float elevation = 0;
    Colour sun;
    float sun_strength = 0;
    Colour ambient;
    float ambient_strength = 0;
    Colour zenith;
    Colour haze;
    float fog = 0;
    /// How far the lamps are lit, from 0 to 1.
    float lamps = 0;
    WILDCATTER_FIELDS(hour, azimuth, elevation, sun, sun_strength, ambient, ambient_strength, zenith, haze, fog, lamps)
    void check() const;
};

struct Daylight {
    /// Toward the sun.
    glm::vec3 direction{0, 1, 0};
    float azimuth = 180;
    /// Linear light.
    glm::vec3 sun{1};
    glm::vec3 ambient{1};
    /// As shown on screen.
    glm::vec3 zenith{0};
    glm::vec3 haze{0};
    float fog = 0;
    float lamps = 0;
};

struct Timeline {
    Seconds day_seconds = 0;
    float opening_hour = 0;
    /// Where the clock stands for a player who keeps it day.
    float always_day_hour = 0;
    /// From hour 0 to hour 24.
    std::vector<DaylightKey> keys;
    WILDCATTER_FIELDS(day_seconds, opening_hour, always_day_hour, keys)
    void check() const;

    /// Hours since the first midnight.
    double hours_at(Seconds game_time) const { return opening_hour + 24 * game_time / day_seconds; }
    Daylight at(double hours) const;
};

} // namespace wildcatter::present
