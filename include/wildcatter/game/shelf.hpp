#pragma once

#include "wildcatter/game/replay.hpp"
#include "wildcatter/rules/summary.hpp"

#include <filesystem>

namespace wildcatter::game {

inline constexpr std::string_view save_extension = ".wcsave";
inline constexpr std::string_view replay_extension = ".wcreplay";
/// How the names of the replays that the game records by itself begin.
inline constexpr std::string_view recording_prefix = "Game of ";

/// The player's saves and replays, in one folder each.
class Shelf {
public:
    static constexpr int autosaves = 3;
    static constexpr std::size_t kept_replays = 20;

    explicit Shelf(const io::Path& user_data) : saves_(user_data / "saves"), replays_(user_data / "replays") {}

    /// Whatever the name holds, the file is directly inside the folder, and no other name gives the same file.
    io::Path path_of(const std::string& name) const;
    /// The name of an autosave slot that is empty, or else of the oldest.
    std::string next_autosave() const;

    /// These make the folder if need be. They throw `io::WriteError`.
    void store(const std::string& name, const Save& save) const;
    /// The oldest replays make way for it.
    void store(const std::string& name, const Replay& replay) const;

    /// Newest first. Each file is read in full, so that damage is known before it is offered.
    std::vector<Listing> saves() const;
    std::vector<Listing> replays() const;

private:
    io::Path saves_;
    io::Path replays_;
};

} // namespace wildcatter::game
