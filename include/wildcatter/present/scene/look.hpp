#pragma once

#include "wildcatter/present/career/portraits.hpp"
#include "wildcatter/present/pictures/still_life.hpp"
#include "wildcatter/present/scene/daylight.hpp"
#include "wildcatter/present/scene/models.hpp"
#include "wildcatter/present/scene/particles.hpp"
#include "wildcatter/rules/geology/features.hpp"
#include "wildcatter/rules/rivalry/county.hpp"
#include "wildcatter/rules/setup/catalogue.hpp"

#include <map>
#include <span>

namespace wildcatter::present {
struct GroundColours {
    Colour meadow;
    Colour lush;
    Colour dry_grass;
    Colour soil;
    Colour rock;
    Colour sand;
    Colour shallows;
    Colour water;
    Colour track;
    Colour street;
    Colour ash;
    Colour oil;
    Colour fire;
    WILDCATTER_FIELDS(meadow, lush, dry_grass, soil, rock, sand, shallows, water, track, street, ash, oil, fire)
};

/// What the cutaway and the radar show under the ground, besides oil.
struct BelowColours {
    /// What every bed leans toward.
    Colour ground;
    /// Where oil has been, and the gloss on what is left.
    Colour hollow;
    Colour sheen;
    Colour hard_rock;
    Colour gas;
    Colour brine;
    WILDCATTER_FIELDS(ground, hollow, sheen, hard_rock, gas, brine)

    const Colour& of(Substance substance) const {
        const Colour& fluid = substance == Substance::gas ? gas : brine;
        return substance == Substance::rock ? hard_rock : fluid;
    }
};

struct Stratum {
    Colour colour;
    float thickness = 0;
    WILDCATTER_FIELDS(colour, thickness)
    void check() const { require_within(thickness, 1, 1000); }
};

/// A kind of tree or rock. Each one is painted somewhere between the two colours.
struct Species {
    std::string model;
    /// Stands in when it is only a few pixels tall.
    std::string distant;
    Colour from;
    Colour to;
    WILDCATTER_FIELDS(model, distant, from, to)
};

/// The models for one tier of rig: the tower always stands; the others come with drilling and with oil.
struct RigLook {
    std::string derrick;
    std::string tools;
    std::string pump;
    WILDCATTER_FIELDS(derrick, tools, pump)
};

/// Model ids for each use of a lot, and for what drives past it.
struct TownLook {
    std::vector<std::string> houses;
    std::vector<std::string> shops;
    std::vector<std::string> civic;
    std::vector<std::string> props;
    std::vector<std::string> lamps;
    /// For each buyer.
    std::vector<std::vector<std::string>> works;
    std::vector<std::string> trucks;
    std::vector<std::string> cars;
    std::vector<Colour> paints;
    Colour headlight;
    WILDCATTER_FIELDS(houses, shops, civic, props, lamps, works, trucks, cars, paints, headlight)

    std::vector<const std::vector<std::string>*> model_lists() const;
    void check() const;
};

/// assets/look.toml. The lists of equipment go by tier, and the last entry serves any higher ones.
struct Style {
    Colour company;
    GroundColours ground;
    std::vector<Stratum> strata;
    /// From no echo to the strongest, evenly spaced.
    std::vector<Colour> radar;
    std::vector<Material> materials;
    std::vector<Species> trees;
    Species rock;
    std::vector<std::string> cabins;
    std::vector<RigLook> rigs;
    std::vector<std::string> probes;
    std::vector<std::string> tanks;
    TownLook town;
    std::vector<Colour> rivals;
    /// From no chance of oil to certainty, evenly spaced.
    std::vector<Colour> odds;
    /// Oil that the reveal shows to be still in the ground.
    Colour untapped;
    BelowColours below;
    WILDCATTER_FIELDS(company, ground, strata, radar, materials, trees, rock, cabins, rigs, probes, tanks, town, rivals,
                      odds, untapped, below)

    const Colour& paint_of(CompanyId owner) const { return owner == 0 ? company : rivals[owner - 1]; }
    void check() const;
};

template <class T>
const T& for_tier(const std::vector<T>& looks, Tier tier) {
    return looks[std::min<std::size_t>(tier, looks.size() - 1)];
}

/// Everything in assets/ that decides how the world is drawn.
struct Look {
    /// Throws `io::InputError`, also for a model that is named but missing.
    explicit Look(const io::Path& assets);

    /// Changes `style` to one of assets/palettes, or to the usual one if there is none of that name.
    void wear(const std::string& palette);
    /// Gives each company the usual colour of another, as `Setup::paints` says, until the next palette is worn.
    void repaint(std::span<const std::uint32_t> paints);

    Style style;
    /// The usual one has no name.
    std::map<std::string, Style> palettes;
    Timeline timeline;
    Effects effects;
    ModelLibrary models;
    Portraits portraits;
    StillLifes still_lifes;
};

} // namespace wildcatter::present
