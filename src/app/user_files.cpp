#include "wildcatter/app/user_files.hpp"

#include "io/platform/platform.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/io/toml.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <set>

namespace wildcatter::app {

namespace {

/// Gives each key the spelling that SDL does, so that keys can be compared by name. One that is wrong takes its
/// default.
void check_keys(const io::TomlFile& toml, present::Keys& keys, std::vector<std::string>& complaints) {
    const present::Keys usual;
    const auto each_key = [&](const auto& find_fault) {
        std::size_t index = 0;
        bool has_changed = false;
        for_each_field(keys, [&](std::string_view action, std::string& name) {
            const std::string& usual_name = usual[static_cast<present::Action>(index++)];
            if (const char* fault = name == usual_name ? nullptr : find_fault(name)) {
                complaints.push_back(
                    toml.locate({fmt::format("keys.{}", action), fmt::format("\"{}\" {}", name, fault)}));
                name = usual_name;
                has_changed = true;
            }
        });
        return has_changed;
    };
    each_key([](std::string& name) {
        const SDL_Scancode key = SDL_GetScancodeFromName(name.c_str());
        const bool can_be_bound = key != SDL_SCANCODE_UNKNOWN && key != SDL_SCANCODE_ESCAPE;
        name = can_be_bound ? SDL_GetScancodeName(key) : name;
        return can_be_bound ? nullptr : "is not a key that can be bound";
    });
    // A default may itself have been given away, so this goes on until no two agree.
    while (each_key([&](const std::string& name) {
        int uses = 0;
        for_each_field(keys, [&](std::string_view, const std::string& other) { uses += other == name ? 1 : 0; });
        return uses > 1 ? "is already bound to another action" : nullptr;
    })) {
    }
}

} // namespace

io::Path home_folder() {
    return io::platform::home_folder();
}

UserFolders UserFolders::standard() {
    return {io::platform::settings_folder(), io::platform::data_folder()};
}

std::string keep_aside(const io::Path& file, const io::InputError& fault) {
    std::error_code failure;
    io::Path aside = file.string() + ".broken";
    for (int copy = 2; std::filesystem::exists(aside, failure); ++copy) {
        aside = fmt::format("{}.broken-{}", file.string(), copy);
    }
    std::filesystem::rename(file, aside, failure);
    return failure ? std::string(fault.what())
                   : tr("{0}\nThe file is kept as {1}.", fault.what(), aside.filename().string());
}

LoadedSettings read_settings(const io::Path& file) {
    std::error_code missing;
    if (!std::filesystem::exists(file, missing)) {
        return {.notice = tr("Welcome! Settings start at their defaults."), .was_missing = true};
    }
    try {
        const std::string text = io::read_file(file, io::max_toml_bytes);
        io::TomlFile toml(file.string(), text);
        std::vector<std::string> complaints;
        auto settings = toml.salvage<present::Settings>(complaints);
        check_keys(toml, settings.keys, complaints);
        if (!complaints.empty()) {
            const std::string lead =
                tr_n("One setting takes its default; the others hold.",
                     "{0} settings take their defaults; the others hold. The first:", complaints.size()) +
                " ";
            return {settings, lead + keep_aside(file, io::InputError(complaints.front()))};
        }
        return {settings, toml.is_empty() ? tr("The settings file is empty: using the defaults.") : ""};
    } catch (const io::InputError& fault) {
        return {.notice = sentences({tr("Using the default settings."), keep_aside(file, fault)})};
    }
}

void write_settings(const io::Path& file, const present::Settings& settings) {
    io::make_folder(file.parent_path());
    io::write_file(file, io::toml_text(io::to_document(settings)));
}

} // namespace wildcatter::app
