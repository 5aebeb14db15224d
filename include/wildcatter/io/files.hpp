#pragma once

#include "wildcatter/io/errors.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace wildcatter::io {

/// Its name as a `std::string` is UTF-8 on every system.
using Path = std::filesystem::path;

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

/// Throws `InputError` if the file is unreadable or longer than `max_bytes`.
std::string read_file(const Path& path, std::size_t max_bytes);

/// Writes beside the file, flushes to disk and renames, so the file is always whole: the old one or the new.
/// Throws `WriteError`.
void write_file(const Path& path, std::string_view bytes);

/// Makes a folder and its parents, unless they are there. Throws `WriteError`.
void make_folder(const Path& folder);

/// In capitals or not.
bool has_extension(const Path& path, std::string_view extension);

/// Whether Windows would take a file of this name for a device, as it does `nul` and `Con.txt`.
bool is_reserved_name(std::string_view name);

/// Percent-encodes what a file system might read as something other than a name. The rule is the same on
/// every system, so that a folder of saves can be copied between them.
std::string file_stem(const std::string& name);

/// A path in the folder that nothing has yet, with a number after the stem if need be.
Path unused_path(const Path& folder, const std::string& stem, std::string_view extension);

/// The files in a folder with this extension, sorted by name. A missing folder has none.
std::vector<Path> list_files(const Path& folder, std::string_view extension);

} // namespace wildcatter::io
