#pragma once

#include "wildcatter/io/errors.hpp"
#include "wildcatter/io/files.hpp"
#include "wildcatter/present/controls/settings.hpp"

namespace wildcatter::app {

/// Where a player's own files live.
struct UserFolders {
    io::Path config;
    io::Path data;

    /// Where this operating system wants them.
    static UserFolders standard();

    io::Path settings() const { return config / "settings.toml"; }
    io::Path scores() const { return data / "scores.json"; }
    io::Path progress() const { return data / "progress.json"; }
    io::Path careers() const { return data / "careers"; }
    io::Path pictures() const { return data / "pictures"; }
    io::Path scenarios() const { return data / "scenarios"; }
    io::Path bundles() const { return data / "to-share"; }
    io::Path unsaved_scenario() const { return data / "unsaved-scenario.json"; }
    io::Path languages() const { return data / "languages"; }
};

io::Path home_folder();

/// Renames a broken file, so that writing a good one loses nothing. Returns what to tell the player.
std::string keep_aside(const io::Path& file, const io::InputError& fault);

struct LoadedSettings {
    present::Settings settings;
    /// Why defaults are in use, if any are.
    std::string notice;
    bool was_missing = false;
};

LoadedSettings read_settings(const io::Path& file);
/// Throws `io::WriteError`.
void write_settings(const io::Path& file, const present::Settings& settings);

} // namespace wildcatter::app
