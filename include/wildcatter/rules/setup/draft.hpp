#pragma once

#include "wildcatter/rules/setup/scenario.hpp"

#include <map>

namespace wildcatter {

/// A scenario as its author is writing it, mistakes and all.
struct Draft {
    /// Its overlays are not used, and its `heightmap` is the name as it is written.
    Scenario scenario;
    /// The keys of [tweaks], [catalogue] and [leases], each with its table's name in front.
    std::vector<io::TomlEntry> tweaks;
    /// The comments of the file that it came from, by the key that each stands over.
    std::map<std::string, std::string> comments;
    /// Where the heightmap really is.
    io::Path heights;

    void use_heightmap(const io::Path& file) {
        heights = file;
        scenario.heightmap = file.filename().string();
        scenario.heightmap_encoding.reset();
    }
    /// Null if it is not set.
    const std::string* tweak(std::string_view key) const;
    /// `value` is spelled as in TOML. It replaces whatever is above or below the key.
    void set_tweak(const std::string& key, const std::string& value);
    /// Removes a key, and all below it.
    void clear_tweak(std::string_view key);
};

/// Whether a key is another, or lies below it, as `events[1].text` does below `events`.
bool is_within_key(std::string_view key, std::string_view table);

/// These throw `io::InputError` only for what no form could hold: bad syntax, an unknown key or a wrong type.
Draft parse_draft(const io::TomlFile& toml, std::string_view text);
Draft read_draft(const io::Path& file);

/// As a person would write it: what is at its default is left out.
std::string draft_text(const Draft& draft);

/// What its file would be loaded as. Throws `io::InputError`.
Scenario scenario_of(const io::Path& assets, const Draft& draft, const std::string& id);

/// A heightmap from elsewhere is copied beside the file, and the draft then names the copy. Throws `io::InputError`
/// and `io::WriteError`.
void write_draft(const io::Path& file, Draft& draft);

} // namespace wildcatter
