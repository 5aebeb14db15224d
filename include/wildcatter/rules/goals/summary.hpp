#pragma once

#include "wildcatter/core/hash.hpp"
#include "wildcatter/io/files.hpp"
#include "wildcatter/rules/goals/briefing.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter {

/// How a game stands, in as much detail as the load screen and the high scores give.
struct Summary {
    std::string company;
    Seconds played = 0;
    /// Oil sold.
    Barrels score = 0;
    Outcome outcome = Outcome::playing;
    WILDCATTER_FIELDS(company, played, score, outcome)

    static Summary of(const Company& company, Tick tick, Outcome outcome) {
        return {company.name, to_seconds(tick), company.oil.sold.barrels(), outcome};
    }

    void check() const {
        require_within(played, 0, max_game_seconds);
        require_within(score, 0, Oil::limit);
    }
};

/// The longest name for a save, in bytes of UTF-8.
inline constexpr std::size_t max_save_name_bytes = 64;

/// Drawn at random when a game is begun, and kept by all its saves.
using GameId = Hash;

/// The camera and the clock, as a save keeps them.
struct Viewpoint {
    Point focus;
    Metres distance = 700;
    /// Radians.
    double yaw = 0;
    double pitch = 0.6;
    /// How far below the surface it looks, in the underground view.
    std::optional<Metres> depth;
    bool paused = false;
    /// Among the clock's speeds.
    std::uint32_t speed = 0;
    /// The company that was being played.
    CompanyId seat = 0;
    /// How deep the cutaway reaches, if it is open.
    std::optional<Metres> cut;
    WILDCATTER_FIELDS(focus, distance, yaw, pitch, depth, paused, speed, seat, cut)

    void check() const {
        require_within(distance, 1, max_coordinate);
        require_within(yaw, -1e9, 1e9);
        require_within(pitch, -2, 2);
    }
};

/// A save or replay on disk.
struct Listing {
    io::Path path;
    std::string name;
    std::filesystem::file_time_type written;
    /// Why it cannot be loaded; empty if it can.
    std::string fault;
    Summary summary;
    /// A PNG image, or empty.
    std::string thumbnail;
    /// Zero for a file that cannot be read and lies in no game's folder.
    GameId game;
    /// The level's title, or the rules and the seed.
    std::string world;
    /// Whether the game named it, and keeps it in its own folder.
    bool is_automatic = false;
    /// The parts of `world`, for translation. The name of the rules is empty for a level with a title.
    std::string rules;
    std::uint64_t seed = 0;
};

/// The best that one company has done on one world.
struct HighScore {
    Hash world;
    std::uint64_t seed = 0;
    Summary summary;
    std::string date;
    WILDCATTER_FIELDS(world, seed, summary, date)
};

} // namespace wildcatter
