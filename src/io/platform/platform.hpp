#pragma once

#include "wildcatter/io/files.hpp"

#include <cstdint>
#include <ctime>

// All that differs between operating systems. The build takes either posix.cpp or windows.cpp.
namespace wildcatter::io::platform {

enum class System : std::uint8_t { gnu_linux, windows, macos };

#if defined(_WIN32)
inline constexpr System this_system = System::windows;
#elif defined(__APPLE__)
inline constexpr System this_system = System::macos;
#else
inline constexpr System this_system = System::gnu_linux;
#endif

/// Readies the standard streams, and returns the arguments after the program's name, in UTF-8.
std::vector<std::string> start_program(int argc, char** argv);

enum class Listener : std::uint8_t { terminal, pipe, unknown };

/// Who hears standard error. A terminal understands escape sequences.
Listener error_listener();

Path home_folder();
/// Where the system wants the game's settings, and the rest of a player's files.
Path settings_folder();
Path data_folder();
/// A new, empty one of the user's own. Throws `WriteError`.
Path make_temporary_folder();

/// Writes a whole file and flushes it to disk.
std::error_code write_through(const Path& path, std::string_view bytes);
/// In one step, so that `to` is always either the old file or the new.
std::error_code rename_over(const Path& from, const Path& to);
/// To well under a second. The earliest time there is, for a file that is missing.
std::filesystem::file_time_type written_at(const Path& path);

std::uint64_t process_id();
double peak_megabytes();
std::tm local_calendar(std::time_t time);

} // namespace wildcatter::io::platform
