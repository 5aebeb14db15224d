#pragma once

#include "wildcatter/io/elevation.hpp"
#include "wildcatter/io/files.hpp"
#include "wildcatter/io/image.hpp"
#include "wildcatter/rules/company.hpp"
#include "wildcatter/rules/goals/briefing.hpp"
#include "wildcatter/rules/rivalry/rivalry_rules.hpp"
#include "wildcatter/rules/setup/placements.hpp"
#include "wildcatter/rules/setup/rule_set.hpp"

namespace wildcatter {

/// A heightmap image at no more than the terrain's own resolution, stretched so its range is 0 to 65535.
struct Heightmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint16_t> levels;
    /// If it has a sea: the share of the range at which the land begins. The sea bed is at 0.
    std::optional<double> shore;
    WILDCATTER_FIELDS(width, height, levels, shore)
    static constexpr std::string_view added_from = "shore";

    /// Takes the levels as they are.
    static Heightmap from(const io::GreyImage& image, int max_side);
    /// Fills the voids from their edges, and makes a sea of whatever lies at or below zero, if there is enough of that.
    static Heightmap from_elevations(const io::Elevations& land, int max_side);
    /// From 0 to 1, bilinear. `u` and `v` run from 0 to 1 across and down the image.
    double at(double u, double v) const;
    void check() const;
};

inline constexpr Range roughness_range{0.25, 2};
inline constexpr Range richness_range{0.5, 2};
inline constexpr int max_minutes = 600;

/// All that a world is made from. It holds the seed, so it never enters a `CompanyView`.
struct Setup {
    RuleSet rules;
    Catalogue catalogue;
    std::uint64_t seed = 0;
    /// Scales the hills.
    double roughness = 1;
    /// Scales the number of fields.
    double richness = 1;
    std::optional<Heightmap> heightmap;
    std::optional<Goal> goal;
    /// The name of the first company.
    std::string company = "Player";
    /// The town's prefabs, under rules with haulage.
    std::vector<District> districts;
    RivalryRules rivalry;
    Briefing briefing;
    std::vector<PlacedField> fields;
    std::vector<TimedEvent> events;
    /// So many of the cast, from the first, are run by players too.
    std::uint32_t more_players = 0;
    /// Until the closing bell. Unset, the game is endless and nobody is taken over.
    std::optional<int> minutes;
    /// Every parcel is leased from the start, to the nearest camp; of two as near, to the earlier company.
    bool divides_land = false;
    /// For each company, the one whose usual colour and emblem it has. Empty, each has its own.
    std::vector<std::uint32_t> paints;
    Placements placed;
    WILDCATTER_FIELDS(rules, catalogue, seed, roughness, richness, heightmap, goal, company, districts, rivalry,
                      briefing, fields, events, more_players, minutes, divides_land, paints, placed)
    static constexpr std::string_view added_from = "more_players";

    CompanyId players() const { return 1 + more_players; }
    /// Whether a player runs it, or else a rival's bot. The goal and the scenario's money are the players' alone.
    bool is_player(CompanyId which) const { return which < players(); }
    void check() const;
};

/// Names that lead nowhere, and what the rules have no place for. What depends on the land is found as the world is
/// made.
std::vector<Mistake> find_mistakes(const Setup& setup);

/// A level's title, or else "Standard, seed 7".
std::string describe_world(const Setup& setup);

/// The limits that a setup and the scenario that it is made from share.
template <class T>
void check_choices(const T& choices) {
    require_within(choices.company, 1, max_name_bytes);
    require_within(choices.roughness, roughness_range.low, roughness_range.high);
    require_within(choices.richness, richness_range.low, richness_range.high);
    require_within(choices.fields, 0, max_placed);
    require_within(choices.events, 0, max_events);
    require(choices.minutes.value_or(1) >= 1 && choices.minutes.value_or(1) <= max_minutes, choices.minutes,
            "must be from 1 to 600");
}

} // namespace wildcatter
