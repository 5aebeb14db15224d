#pragma once

#include "wildcatter/game/replay.hpp"
#include "wildcatter/rules/goals/summary.hpp"

#include <filesystem>
#include <span>

namespace wildcatter::game {

inline constexpr std::string_view save_extension = ".wcsave";
inline constexpr std::string_view replay_extension = ".wcreplay";
/// How the names of the replays that the game records by itself begin.
inline constexpr std::string_view recording_prefix = "Game of ";

/// The player's saves and replays. What a game keeps by itself lies in folders of that game's own, so no game's files
/// ever make way for another's.
class SaveFolder {
public:
    static constexpr int autosaves = 3;
    static constexpr std::size_t recordings = 3;
    /// So many of the games last played keep all of those. Every other keeps its newest.
    static constexpr std::size_t recent_games = 10;
    /// Of the recordings that lie in no game's folder.
    static constexpr std::size_t kept_replays = 20;

    explicit SaveFolder(const io::Path& user_data) : saves_(user_data / "saves"), replays_(user_data / "replays") {}

    /// Whatever the name holds, the file is directly inside the folder, and no other name gives the same file.
    io::Path path_of(const std::string& name) const;
    /// The name of a slot among the named saves that is empty, or else of the oldest. `store_autosave` keeps games
    /// apart.
    std::string next_autosave() const;
    io::Path quicksave_path(GameId game) const;
    /// The quicksave of a game, or with none given the newest of any.
    std::optional<io::Path> find_quicksave(std::optional<GameId> game) const;

    /// These make the folder if need be. They throw `io::WriteError`.
    void store(const std::string& name, const Save& save) const;
    /// The oldest replays make way for it.
    void store(const std::string& name, const Replay& replay) const;
    void store_quicksave(GameId game, const Save& save) const;
    /// Replaces the game's oldest autosave, unless that is `spared`.
    void store_autosave(GameId game, const Save& save, const io::Path& spared = {}) const;
    void store_recording(GameId game, const std::string& name, const Replay& replay) const;
    /// A game's folder goes with its last file.
    void erase(const io::Path& file) const;

    /// Newest first. Each file is read in full, so that damage is known before it is offered, unless it is unchanged
    /// since it was `known`.
    std::vector<Listing> saves(std::span<const Listing> known = {}) const;
    std::vector<Listing> replays(std::span<const Listing> known = {}) const;
    /// The save with a name, if there is one.
    std::optional<Listing> find_save(const std::string& name) const;

private:
    io::Path saves_;
    io::Path replays_;
};

using Shelf [[deprecated]] = SaveFolder;

} // namespace wildcatter::game
