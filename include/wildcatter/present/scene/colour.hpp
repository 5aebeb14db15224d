#pragma once

#include <glm/glm.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace wildcatter::present {
/// An sRGB colour, written `#RRGGBB`.
struct Colour {
    glm::vec3 srgb{0};

    static constexpr std::string_view expected = "a colour such as \"#F2A93B\"";
    static std::optional<Colour> parse(std::string_view text);
    std::string spelling() const;

    /// Light adds and multiplies correctly only in this form.
    glm::vec3 linear() const;
};

/// The sRGB colour at a share of the way along two or more that are evenly spaced.
glm::vec3 along_ramp(std::span<const Colour> ramp, float share);

} // namespace wildcatter::present
