#pragma once

#include "wildcatter/io/toml.hpp"
#include "wildcatter/rules/setup/setup.hpp"

namespace wildcatter {

/// Three quarters of the rule set's width, all of it, or half as much again.
enum class MapSize : std::uint8_t { small, standard, large };

constexpr auto names_of(MapSize /*tag*/) {
    return std::to_array<std::string_view>({"small", "standard", "large"});
}

constexpr int quarters_across(MapSize size) {
    return std::array{3, 4, 6}.at(static_cast<std::size_t>(size));
}

/// A new game as a player asks for one: on the command line, on the new game screen or in a scenario file.
struct Scenario {
    std::string rules = "standard";
    std::uint64_t seed = 1;
    double roughness = 1;
    double richness = 1;
    /// The path of an image or an SRTM tile.
    std::optional<std::string> heightmap;
    std::optional<Dollars> starting_cash;
    std::optional<Goal> goal;
    std::string company = "Player";
    /// Unset, as many as `cast` names or else as the rule set has.
    std::optional<int> rivals;
    /// Unset, the same as the difficulty.
    std::optional<Skill> skill;
    Skill difficulty = Skill::normal;
    std::vector<Rival> cast;
    std::string title;
    std::string story;
    std::string twist;
    std::string palette;
    std::optional<std::vector<Toolkit>> tools;
    /// The ids of what can be bought. A kind of equipment with none named keeps all of its own.
    std::vector<std::string> equipment;
    std::vector<PlacedField> fields;
    std::vector<TimedEvent> events;
    std::optional<Tutorial> tutorial;
    /// Any keys of the rule set and of the catalogue.
    io::Overlay tweaks;
    io::Overlay catalogue;
    /// Unset, it is recognised.
    std::optional<io::HeightEncoding> heightmap_encoding;
    /// The rivals follow them, up to four companies in all.
    int players = 1;
    /// Until the closing bell. Unset, the game is endless.
    std::optional<int> minutes;
    MapSize map = MapSize::standard;
    /// These are the members of `Placements`.
    std::vector<LandShape> shapes;
    std::vector<PlacedBody> bodies;
    std::vector<Place> camps;
    std::vector<PlacedBuyer> buyers;
    std::vector<PlacedWell> wells;
    std::vector<PlacedRoad> roads;
    Dollars debt = 0;
    /// Any keys of `LeaseRules`.
    io::Overlay leases;
    WILDCATTER_FIELDS(rules, seed, roughness, richness, heightmap, starting_cash, goal, company, rivals, skill,
                      difficulty, cast, title, story, twist, palette, tools, equipment, fields, events, tutorial,
                      tweaks, catalogue, heightmap_encoding, players, minutes, map, shapes, bodies, camps, buyers,
                      wells, roads, debt, leases)

    void check() const;
};

/// The ids of the rule sets among the assets.
std::vector<std::string> rule_set_ids(const io::Path& assets);

/// `name` is a built-in scenario's id, a TOML file or a bundle. A heightmap must be within the file's own folder.
Scenario load_scenario(const io::Path& assets, const std::string& name);
/// The same for a text that has been parsed. `id` is the key to its medal. Its heightmap stays as it is written.
Scenario read_scenario(const io::Path& assets, const std::shared_ptr<const io::TomlFile>& toml, const std::string& id);
/// The file that a scenario's `heightmap` key means. Throws `io::InputError` if that is outside the scenario's folder.
io::Path locate_heightmap(const io::TomlFile& toml, const io::Path& scenario, const std::string& written);

/// Reads the files that a scenario names. Throws `io::InputError`.
Setup load_setup(const io::Path& assets, const Scenario& scenario);
/// The same, but what `find_mistakes` would find is let through.
Setup assemble_setup(const io::Path& assets, const Scenario& scenario);

/// The ids of the campaign's levels, in order. The first is the tutorial.
std::vector<std::string> campaign_ids(const io::Path& assets);

/// The match that everyone gets on a date in UTC, written as 2026-12-30.
Scenario daily_challenge(std::string_view date);

/// "standard-7-1-1-2-normal-5f": the rules, seed, roughness, richness, rivals and difficulty, and a check on the
/// typing. Before the check come any minutes, as "30m", and any other size of map.
std::string share_code(const Scenario& scenario, int rivals);

/// Throws `io::InputError` for a code that has been mistyped.
Scenario from_share_code(std::string_view code);

} // namespace wildcatter
