#include "io/platform/platform.hpp"

#include <windows.h>

// These need windows.h first.
#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shellapi.h>
#include <shlobj.h>

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <random>
#include <span>
#include <utility>

/// This compiler's `std::filesystem::path` gives its name as UTF-8, but reads one through `mbrtowc`, which knows only
/// the old code pages. The linker puts this in its place. A character of two units is taken in two calls.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker chooses the name.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t count, std::mbstate_t* waiting) {
    if (*waiting != 0) {
        *unit = static_cast<wchar_t>(std::exchange(*waiting, 0));
        return 1;
    }
    const int length = std::clamp(std::countl_one(static_cast<unsigned char>(*bytes)), 1,
                                  static_cast<int>(std::min<std::size_t>(count, 4)));
    std::array<wchar_t, 2> units{};
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length, units.data(), units.size()) == 0) {
        *unit = L'\uFFFD';
        return 1;
    }
    *unit = units[0];
    *waiting = units[1];
    return units[0] == 0 ? 0 : length - (units[1] != 0 ? 1 : 0);
}

namespace wildcatter::io::platform {

namespace {

std::error_code last_failure() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

Path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    const bool is_found = SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &name) == S_OK;
    const std::unique_ptr<wchar_t, void (*)(void*)> owned(name, CoTaskMemFree);
    return is_found ? name : L".";
}

/// A program with a window starts with no console. If it was typed at one, what is not redirected goes there.
void join_console() {
    const bool lacks_output = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_UNKNOWN;
    const bool lacks_errors = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
    const bool has_joined = (lacks_output || lacks_errors) && AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (has_joined && lacks_output) {
        std::freopen("CONOUT$", "w+", stdout);
    }
    if (has_joined && lacks_errors) {
        std::freopen("CONOUT$", "w+", stderr);
    }
    // The console outlives the program, so it gets its own code page back.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
}

} // namespace

std::vector<std::string> start_program(int /*argc*/, char** /*argv*/) {
    join_console();
    // A report is then the same bytes as on any other system.
    _setmode(_fileno(stdout), _O_BINARY);

    // Those given to main() have lost whatever is not in the system's code page.
    int count = 0;
    const std::unique_ptr<wchar_t*, HLOCAL (*)(HLOCAL)> words(CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
    std::vector<std::string> arguments;
    for (const wchar_t* word : std::span(words.get(), count).subspan(1)) {
        arguments.push_back(Path(word).string());
    }
    return arguments;
}

Listener error_listener() {
    HANDLE stream = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0;
        GetConsoleMode(stream, &mode) != 0 && SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0) {
        return Listener::terminal;
    }
    return GetFileType(stream) == FILE_TYPE_PIPE ? Listener::pipe : Listener::unknown;
}

Path home_folder() {
    return known_folder(FOLDERID_Profile);
}

Path settings_folder() {
    return data_folder();
}

Path data_folder() {
    return known_folder(FOLDERID_RoamingAppData) / "Wildcatter";
}

Path make_temporary_folder() {
    Path folder = std::filesystem::temp_directory_path() / ("wildcatter-" + std::to_string(std::random_device()()));
    if (CreateDirectoryW(folder.c_str(), nullptr) == 0) {
        throw WriteError(folder.string() + " cannot be made");
    }
    return folder;
}

std::error_code write_through(const Path& path, std::string_view bytes) {
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return last_failure();
    }
    DWORD written = 0;
    const bool flushed = WriteFile(file, bytes.data(), bytes.size(), &written, nullptr) != 0 &&
                         (GetFileType(file) != FILE_TYPE_DISK || FlushFileBuffers(file) != 0);
    const std::error_code failure = flushed ? std::error_code() : last_failure();
    CloseHandle(file);
    return failure;
}

std::error_code rename_over(const Path& from, const Path& to) {
    // A file cannot be replaced while it is being read, as by a virus scanner or the list of saves.
    constexpr int most_tries = 50;
    constexpr DWORD pause_milliseconds = 20;
    for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++tries) {
        const std::error_code failure = last_failure();
        if (tries == most_tries ||
            (failure.value() != ERROR_ACCESS_DENIED && failure.value() != ERROR_SHARING_VIOLATION)) {
            return failure;
        }
        Sleep(pause_milliseconds);
    }
    return {};
}

std::filesystem::file_time_type written_at(const Path& path) {
    // The standard library's answer is in whole seconds, too coarse to tell which of two saves is the newer.
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &facts) == 0) {
        return std::filesystem::file_time_type::min();
    }
    using Steps = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::sys_days epoch = std::chrono::year(1601) / 1 / 1;
    return std::chrono::file_clock::from_sys(epoch + Steps(std::bit_cast<std::int64_t>(facts.ftLastWriteTime)));
}

std::uint64_t process_id() {
    return GetCurrentProcessId();
}

double peak_megabytes() {
    PROCESS_MEMORY_COUNTERS usage{};
    GetProcessMemoryInfo(GetCurrentProcess(), &usage, sizeof usage);
    return static_cast<double>(usage.PeakWorkingSetSize) / mebibyte;
}

std::tm local_calendar(std::time_t time) {
    std::tm calendar{};
    localtime_s(&calendar, &time);
    return calendar;
}

} // namespace wildcatter::io::platform
