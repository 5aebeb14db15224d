#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/io/archive.hpp"

/// A bundle is a scenario's text and its heightmap in one file, to hand to a friend.
namespace wildcatter {

inline constexpr std::string_view bundle_extension = ".wcscenario";

struct HeightmapFile {
    /// It tells the format, and is for messages. Nothing is ever opened by the name in a bundle.
    std::string name;
    io::Blob content;
    WILDCATTER_FIELDS(name, content)
};

inline bool is_bundle(const io::Path& file) {
    return io::has_extension(file, bundle_extension);
}

/// These two take a bundle, or else the plain file. They throw `io::InputError`.
std::string read_scenario_text(const io::Path& file);
HeightmapFile read_heightmap_file(const io::Path& file);

/// Throws `io::WriteError`.
void write_bundle(const io::Path& file, std::string text, std::optional<HeightmapFile> heightmap);

} // namespace wildcatter
