#pragma once

#include "wildcatter/ai/bot.hpp"
#include "wildcatter/app/application.hpp"
#include "wildcatter/rules/setup/scenario.hpp"

#include <ostream>

namespace wildcatter::app {

/// The WORLD flags. Each one given replaces what the scenario says.
struct WorldOptions {
    std::optional<std::uint64_t> seed;
    std::optional<std::string> rules;
    std::optional<int> rivals;
    std::optional<Skill> skill;
    std::optional<std::string> heightmap;
    std::optional<std::string> scenario;
    std::optional<std::string> company;
    std::optional<double> roughness;
    std::optional<double> richness;
    std::optional<std::string> load;
    std::optional<Skill> difficulty;
    std::optional<std::string> code;
    std::optional<io::HeightEncoding> heightmap_encoding;
    std::optional<int> players;
    std::optional<int> minutes;
    std::optional<MapSize> map;

    bool any() const {
        return seed || rules || rivals || skill || heightmap || scenario || company || roughness || richness || load ||
               difficulty || code || heightmap_encoding || players || minutes || map;
    }
    /// These throw `io::InputError`. The first takes no notice of `load`.
    Scenario wanted_scenario(const io::Path& assets) const;
    game::Game open(const io::Path& assets) const;
};

struct SimOptions {
    std::optional<Seconds> seconds;
    std::optional<ai::BotKind> bot;
    std::optional<std::string> commands;
    bool reveal = false;
    std::optional<std::string> trace;
    std::optional<std::string> save;
    std::optional<std::string> record;
    /// For the players after the first.
    std::vector<ai::BotKind> later_bots;
    /// What the first player's bot does without.
    std::optional<std::vector<ai::Practice>> without;
};

/// What to look at, once a game is on screen.
struct ViewOptions {
    bool underground = false;
    bool odds = false;
    /// x, z, distance, then yaw and pitch in degrees.
    std::optional<std::array<double, 5>> camera;
    std::optional<std::uint32_t> select;
    std::optional<std::string> screenshot;
    bool cutaway = false;
};

enum class BenchScene : std::uint8_t { start, late, craters, wide, cutaway, county, town, title };

constexpr auto names_of(BenchScene /*tag*/) {
    return std::to_array<std::string_view>({"start", "late", "craters", "wide", "cutaway", "county", "town", "title"});
}

struct TogetherOptions {
    std::string address;
    std::optional<std::uint16_t> port;
    std::optional<std::string> bind;
    std::optional<std::string> password;
    bool headless = false;
};

struct Options {
    enum class Verb : std::uint8_t { play, sim, replay, bench, career, host, join, edit };

    Verb verb = Verb::play;
    WorldOptions world;
    SimOptions sim;
    Launch launch;
    ViewOptions view;
    std::string replay;
    bool watch = false;
    std::optional<BenchScene> scene;
    std::optional<int> frames;
    /// For a bot to play of a career.
    std::optional<int> seasons;
    TogetherOptions together;
    std::string edited;
};

/// Returns nothing after writing the help or the version to `out`. Throws `io::InputError`.
std::optional<Options> parse_options(std::vector<std::string> arguments, std::ostream& out);

} // namespace wildcatter::app
