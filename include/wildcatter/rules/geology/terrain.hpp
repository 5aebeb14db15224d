#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/rules/earth/earth_rules.hpp"

#include <vector>

namespace wildcatter {

struct Tree {
    Place place;
    /// From 0 to 1; the look turns these into a kind and a height.
    float variety = 0;
    float size = 0;
};

/// The lie of the land, which everyone can see.
struct Terrain {
    /// Along each side.
    int samples = 0;
    Metres spacing = 0;
    /// Row by row from the north-west corner.
    std::vector<float> heights;
    /// Ground below this is lake bed.
    Metres water_level = 0;
    std::vector<Tree> trees;
    /// Gentle, dry, treeless ground for the first seeps: two for each camp, in the camps' order.
    std::vector<Place> clearings;
    /// One for each company. With rivals there are four, and any that no company has are only clearings.
    std::vector<Place> camps;
    /// Under rules with haulage, the middle of each buyer's level ground.
    std::vector<Place> buyers;
    /// Under rules with an `earth`, what nature put at each sample.
    std::vector<Matter> matter;

    /// The length of a side.
    Metres extent() const { return (samples - 1) * spacing; }
    bool contains(Place place, Metres margin = 0) const;
    Place kept_inside(Place place) const {
        return {std::clamp(place.x, 0.0, extent()), std::clamp(place.z, 0.0, extent())};
    }
    /// Beyond the edge, the nearest sample on it.
    float sample(int column, int row) const {
        return heights[static_cast<std::size_t>(std::clamp(row, 0, samples - 1)) * samples +
                       std::clamp(column, 0, samples - 1)];
    }
    /// Bilinear between samples.
    Metres height(Place place) const;
    /// Of the land, or of a lake over it.
    Metres top(Place place) const { return std::max(height(place), water_level); }
    Point surface(Place place) const { return {place.x, height(place), place.z}; }
    /// Rise over run, measured across a building's footprint.
    double slope(Place place) const;
    bool is_wet(Place place) const;
};

} // namespace wildcatter
