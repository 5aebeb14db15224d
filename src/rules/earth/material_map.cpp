#include "wildcatter/rules/earth/material_map.hpp"

namespace wildcatter {

namespace {

/// In drops.
constexpr int too_deep_to_ford = 500;
/// Rise over run, on ground that has been moved.
constexpr double too_steep_to_climb = 0.6;

} // namespace

Matter MaterialMap::solid(Spot spot) const {
    const Cover laid = cover(spot);
    if (height_of(land.terrain, spot) < natural.water_level) {
        return Matter::water;
    }
    if (laid == Cover::road || laid == Cover::town) {
        return laid == Cover::road ? Matter::road : Matter::town;
    }
    if (const int changed = read(earth.scars, &Scar::matter, spot); changed != 0) {
        return static_cast<Matter>(changed);
    }
    const Matter grown = natural.matter[static_cast<std::size_t>(spot.row / 2) * natural.samples + spot.column / 2];
    return grown == Matter::wood && laid != Cover::none ? Matter::grass : grown;
}

Texel MaterialMap::texel(Spot spot) const {
    const Matter ground = solid(spot);
    const int drops = oil(spot) > 0 ? oil(spot) : water(spot);
    Texel texel{static_cast<std::uint8_t>(damage(spot)), ground};
    if (drops > 0) {
        texel.matter = oil(spot) > 0 ? Matter::oil : Matter::water;
        texel.fluid = static_cast<std::uint8_t>(std::min(4 * std::sqrt(drops), 255.0));
    }
    texel.matter = burns(spot) ? Matter::fire : texel.matter;

    bool blocked = texel.matter == Matter::fire || drops >= too_deep_to_ford;
    if (ground == Matter::water) {
        blocked = blocked || cover(spot) != Cover::road;
    } else if (ground != Matter::road && rise({spot.column / 2 * 2, spot.row / 2 * 2}) != 0) {
        const auto fall = [&](Spot way) {
            return height_of(land.terrain, spot + way) - height_of(land.terrain, spot + Spot{-way.column, -way.row});
        };
        blocked = blocked || distance({}, Place{fall({1, 0}), fall({0, 1})}) > too_steep_to_climb * natural.spacing;
    }
    texel.blocks = blocked ? 255 : 0;
    return texel;
}

} // namespace wildcatter
