#include "wildcatter/present/scene/colour.hpp"

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <charconv>

namespace wildcatter::present {
std::optional<Colour> Colour::parse(std::string_view text) {
    unsigned bits = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, text.data() + 7, bits, 16).ptr != text.data() + 7) {
        return std::nullopt;
    }
    return Colour{glm::vec3(bits >> 16U, (bits >> 8U) & 255U, bits & 255U) / 255.0F};
}

std::string Colour::spelling() const {
    const glm::ivec3 bytes = glm::round(srgb * 255.0F);
    return fmt::format("#{:02X}{:02X}{:02X}", bytes.r, bytes.g, bytes.b);
}

glm::vec3 along_ramp(std::span<const Colour> ramp, float share) {
    const float position = std::clamp(share, 0.0F, 1.0F) * static_cast<float>(ramp.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(position), ramp.size() - 2);
    return glm::mix(ramp[below].srgb, ramp[below + 1].srgb, position - static_cast<float>(below));
}

glm::vec3 Colour::linear() const {
    return glm::convertSRGBToLinear(srgb);
}

} // namespace wildcatter::present
