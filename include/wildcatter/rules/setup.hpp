#pragma once

#include "wildcatter/io/files.hpp"
#include "wildcatter/io/image.hpp"
#include "wildcatter/rules/rivalry_rules.hpp"
#include "wildcatter/rules/rule_set.hpp"

namespace wildcatter {

/// A heightmap image at no more than the terrain's own resolution, stretched so its range is 0 to 65535.
struct Heightmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint16_t> levels;
    WILDCATTER_FIELDS(width, height, levels)

    static Heightmap from(const io::GreyImage& image, int max_side);
    /// From 0 to 1, bilinear. `u` and `v` run from 0 to 1 across and down the image.
    double at(double u, double v) const;
    void check() const;
};

inline constexpr Range roughness_range{0.25, 2};
inline constexpr Range richness_range{0.5, 2};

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
    /// The name of the player's company.
    std::string company = "Player";
    /// The town's prefabs, under rules with haulage.
    std::vector<District> districts;
    RivalryRules rivalry;
    WILDCATTER_FIELDS(rules, catalogue, seed, roughness, richness, heightmap, goal, company, districts, rivalry)
    void check() const;
};

/// A new game as a player asks for one: on the command line, on the new game screen or in a scenario file.
struct Scenario {
    std::string rules = "standard";
    std::uint64_t seed = 1;
    double roughness = 1;
    double richness = 1;
    /// The path of a PNG image.
    std::optional<std::string> heightmap;
    std::optional<Dollars> starting_cash;
    std::optional<Goal> goal;
    std::string company = "Player";
    /// Unset, as many as the rule set has.
    std::optional<int> rivals;
    Skill skill = Skill::normal;
    WILDCATTER_FIELDS(rules, seed, roughness, richness, heightmap, starting_cash, goal, company, rivals, skill)
    void check() const;
};

/// The ids of the rule sets among the assets.
std::vector<std::string> rule_set_ids(const io::Path& assets);

/// `name` is a built-in scenario's id or a TOML file. A heightmap is looked for beside the file.
Scenario load_scenario(const io::Path& assets, const std::string& name);

/// Reads the files that a scenario names. Throws `io::InputError`.
Setup load_setup(const io::Path& assets, const Scenario& scenario);

} // namespace wildcatter
