#pragma once

#include "wildcatter/core/hash.hpp"
#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/present/scene/scene.hpp"
#include "wildcatter/rules/survey/odds.hpp"

namespace wildcatter::present {

/// The colour that stands for a chance of oil.
glm::vec3 odds_colour(const Style& style, double chance);

/// Shows what is drawn over the land as on a map: the borders of leases, and the odds.
class Overlays {
public:
    /// What the player has asked to see.
    struct Choice {
        /// Null while they are hidden.
        const Odds* odds = nullptr;
        /// The surface shows the chance of oil down to here.
        Metres reach = 0;
        bool vacant_parcels = false;
    };

    /// Rebuilds whatever has changed.
    void follow(const Style& style, const CompanyView& view, const Choice& choice);
    void draw(Scene& scene) const;
    bool shows_odds() const { return !surface_.empty(); }

private:
    struct Glow {
        glm::vec3 position;
        glm::vec4 colour;
    };

    void drape_odds(const Style& style, const Terrain& terrain, const Odds& odds, Metres reach);
    void light_depths(const Style& style, const Terrain& terrain, const Odds& odds);

    Hash borders_of_;
    Hash odds_of_;
    Sprites borders_;
    Sprites surface_;
    std::vector<Glow> depths_;
};

} // namespace wildcatter::present
