#include "wildcatter/app/user_files.hpp"

#include "wildcatter/io/toml.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <set>

namespace wildcatter::app {

namespace {

io::Path xdg_folder(const char* variable, const char* under_home) {
    const char* value = SDL_getenv(variable);
    const bool is_usable = value != nullptr && io::Path(value).is_absolute();
    return (is_usable ? io::Path(value) : home_folder() / under_home) / "wildcatter";
}

/// Gives each key the spelling that SDL does, so that keys can be compared by name.
void check_keys(const io::TomlFile& toml, present::Keys& keys) {
    std::set<SDL_Scancode> taken;
    for_each_field(keys, [&](std::string_view action, std::string& name) {
        const SDL_Scancode key = SDL_GetScancodeFromName(name.c_str());
        const std::string path = fmt::format("keys.{}", action);
        if (key == SDL_SCANCODE_UNKNOWN || key == SDL_SCANCODE_ESCAPE) {
            toml.fail({path, fmt::format("\"{}\" is not a key that can be bound", name)});
        }
        if (!taken.insert(key).second) {
            toml.fail({path, fmt::format("\"{}\" is already bound to another action", name)});
        }
        name = SDL_GetScancodeName(key);
    });
}

} // namespace

io::Path home_folder() {
    const char* home = SDL_getenv("HOME");
    return home != nullptr ? home : ".";
}

UserFolders UserFolders::standard() {
    return {xdg_folder("XDG_CONFIG_HOME", ".config"), xdg_folder("XDG_DATA_HOME", ".local/share")};
}

std::string keep_aside(const io::Path& file, const io::InputError& fault) {
    std::error_code failure;
    io::Path aside = file.string() + ".broken";
    for (int copy = 2; std::filesystem::exists(aside, failure); ++copy) {
        aside = fmt::format("{}.broken-{}", file.string(), copy);
    }
    std::filesystem::rename(file, aside, failure);
    return failure ? std::string(fault.what())
                   : fmt::format("{}\nThe file is kept as {}.", fault.what(), aside.filename().string());
}

LoadedSettings read_settings(const io::Path& file) {
    std::error_code missing;
    if (!std::filesystem::exists(file, missing)) {
        return {.notice = "No settings file yet: using the defaults.", .was_missing = true};
    }
    try {
        const std::string text = io::read_file(file, io::max_toml_bytes);
        const io::TomlFile toml(file.string(), text);
        auto settings = toml.as<present::Settings>(io::Missing::keep_default);
        check_keys(toml, settings.keys);
        return {settings, toml.is_empty() ? "The settings file is empty: using the defaults." : ""};
    } catch (const io::InputError& fault) {
        return {.notice = "Using the default settings. " + keep_aside(file, fault)};
    }
}

void write_settings(const io::Path& file, const present::Settings& settings) {
    io::make_folder(file.parent_path());
    io::write_file(file, io::toml_text(io::to_document(settings)));
}

} // namespace wildcatter::app
