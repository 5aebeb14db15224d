#pragma once

#include "wildcatter/io/image.hpp"
#include "wildcatter/present/scene/colour.hpp"
#include "wildcatter/present/scene/parts.hpp"

namespace wildcatter::present {

/// A hat, a beard or a head. Its parts face along x, and their materials are a sitter's colours.
struct Feature {
    std::string id;
    std::vector<Part> parts;
    WILDCATTER_FIELDS(id, parts)

    void check() const;
};

struct Sitter {
    std::string id;
    std::vector<std::string> features;
    Colour skin;
    Colour hair;
    Colour cloth;
    Colour hat;
    Colour trim;
    Colour backdrop;
    WILDCATTER_FIELDS(id, features, skin, hair, cloth, hat, trim, backdrop)
};

enum class Mood : std::uint8_t { pleased, cross };

/// assets/portraits.toml. The first sitter stands in for anyone who has no portrait.
struct Portraits {
    std::vector<Feature> features;
    std::vector<Sitter> sitters;
    WILDCATTER_FIELDS(features, sitters)

    io::ColourImage paint(const std::string& id, Mood mood, int side) const;
    void check() const;
};

} // namespace wildcatter::present
