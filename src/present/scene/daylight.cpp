#include "wildcatter/present/scene/daylight.hpp"

#include <algorithm>
#include <cmath>

namespace wildcatter::present {
void DaylightKey::check() const {
    require_within(azimuth, 90, 270);
    require_within(elevation, 3, 85);
    require_within(sun_strength, 0, 4);
    require_within(ambient_strength, 0.01, 4);
    require_within(fog, 0, 4);
    require_within(lamps, 0, 1);
}

void Timeline::check() const {
    require_within(day_seconds, 10, 1e6);
    require_within(opening_hour, 0, 24);
    require_within(always_day_hour, 0, 24);
    const bool rises = std::ranges::adjacent_find(keys, std::greater_equal{}, &DaylightKey::hour) == keys.end();
    require(keys.size() >= 2 && rises && keys.front().hour == 0 && keys.back().hour == 24, keys,
            "the hours must rise from 0 to 24");
}

Daylight Timeline::at(double hours) const {
    const auto hour = static_cast<float>(std::fmod(hours, 24));
    const auto next = std::ranges::upper_bound(keys.begin() + 1, keys.end() - 1, hour, {}, &DaylightKey::hour);
    const DaylightKey& from = *(next - 1);
    const DaylightKey& to = *next;
    const auto blend = [share = (hour - from.hour) / (to.hour - from.hour)](auto a, auto b) {
        return glm::mix(a, b, share);
    };
    const float azimuth = blend(from.azimuth, to.azimuth);
    const float elevation = glm::radians(blend(from.elevation, to.elevation));
    const float level = std::cos(elevation);
    return {.direction = {std::sin(glm::radians(azimuth)) * level, std::sin(elevation),
                          -std::cos(glm::radians(azimuth)) * level},
            .azimuth = azimuth,
            .sun = blend(from.sun.linear() * from.sun_strength, to.sun.linear() * to.sun_strength),
            .ambient = blend(from.ambient.linear() * from.ambient_strength, to.ambient.linear() * to.ambient_strength),
            .zenith = blend(from.zenith.srgb, to.zenith.srgb),
            .haze = blend(from.haze.srgb, to.haze.srgb),
            .fog = blend(from.fog, to.fog),
            .lamps = blend(from.lamps, to.lamps)};
}

} // namespace wildcatter::present
