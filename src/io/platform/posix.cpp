#include "io/platform/platform.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace wildcatter::io::platform {

namespace {

std::error_code last_failure() {
    return {errno, std::generic_category()};
}

bool write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return true;
}

/// A closed stream's number would go to the next file opened, and messages would be written into that. Writing to these
/// stand-ins fails, as it did to the closed ones.
void hold_closed_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) {
            ::open("/dev/null", O_RDONLY);
        }
    }
}

Path user_folder(const char* xdg_variable, const char* under_home) {
    if constexpr (this_system == System::macos) {
        return home_folder() / "Library/Application Support/Wildcatter";
    }
    const char* value = std::getenv(xdg_variable);
    const bool is_usable = value != nullptr && Path(value).is_absolute();
    return (is_usable ? Path(value) : home_folder() / under_home) / "wildcatter";
}

} // namespace

std::vector<std::string> start_program(int argc, char** argv) {
    // A file that may not grow, or a pipe that nobody reads, is then a failed write and not the end of the game.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
    hold_closed_streams();
    return {argv + 1, argv + argc};
}

Listener error_listener() {
    if (::isatty(STDERR_FILENO) == 1) {
        return Listener::terminal;
    }
    struct stat stream{};
    return ::fstat(STDERR_FILENO, &stream) == 0 && S_ISFIFO(stream.st_mode) ? Listener::pipe : Listener::unknown;
}

Path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : ".";
}

Path settings_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

Path data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

Path make_temporary_folder() {
    std::string name = std::filesystem::temp_directory_path() / "wildcatter-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) {
        throw WriteError(name + " cannot be made");
    }
    return name;
}

std::error_code write_through(const Path& path, std::string_view bytes) {
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) {
        return last_failure();
    }
    // Pipes and devices answer EINVAL: they have no disk to flush to.
    const bool flushed = write_all(file, bytes) && (::fsync(file) == 0 || errno == EINVAL);
    const std::error_code failure = flushed ? std::error_code() : last_failure();
    return ::close(file) == 0 || !flushed ? failure : last_failure();
}

std::error_code rename_over(const Path& from, const Path& to) {
    std::error_code failure;
    std::filesystem::rename(from, to, failure);
    return failure;
}

std::filesystem::file_time_type written_at(const Path& path) {
    std::error_code missing;
    return std::filesystem::last_write_time(path, missing);
}

std::uint64_t process_id() {
    return ::getpid();
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const std::size_t unit = this_system == System::macos ? 1 : kibibyte;
    return static_cast<double>(usage.ru_maxrss * unit) / mebibyte;
}

std::tm local_calendar(std::time_t time) {
    std::tm calendar{};
    ::localtime_r(&time, &calendar);
    return calendar;
}

} // namespace wildcatter::io::platform
