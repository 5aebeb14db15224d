#include "wildcatter/io/files.hpp"

#include "io/platform/platform.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <fstream>

namespace wildcatter::io {

namespace {

std::error_code replace_file(const Path& path, std::string_view bytes) {
    // Several threads and processes may be writing in one folder.
    static std::atomic<int> writers = 0;
    thread_local const int writer = writers++;
    const Path partial = path.parent_path() / fmt::format(".wildcatter-{}-{}.partial", platform::process_id(), writer);
    std::error_code failure = platform::write_through(partial, bytes);
    if (!failure) {
        failure = platform::rename_over(partial, path);
    }
    if (std::error_code left_behind; failure) {
        std::filesystem::remove(partial, left_behind);
    }
    return failure;
}

std::string in_capitals(std::string_view ascii) {
    std::string capitals(ascii);
    for (char& letter : capitals) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return capitals;
}

} // namespace

std::string read_file(const Path& path, std::size_t max_bytes) {
    const auto too_large = [&] {
        return InputError(fmt::format("{}: larger than the limit of {} KiB", path.string(), max_bytes / kibibyte));
    };
    std::error_code no_size;
    const std::uintmax_t size = std::filesystem::file_size(path, no_size);
    if (size > max_bytes && !no_size) {
        throw too_large();
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    bytes.reserve(no_size ? 0 : size);
    std::array<char, 64 * kibibyte> block{};
    while (file) {
        file.read(block.data(), block.size());
        bytes.append(block.data(), file.gcount());
        if (bytes.size() > max_bytes) {
            throw too_large();
        }
    }
    if (!file.eof()) {
        throw InputError(fmt::format("{}: cannot be read: {}", path.string(), std::generic_category().message(errno)));
    }
    return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
    std::error_code missing;
    // Renaming over a pipe, a device or a link would replace the thing itself.
    const bool is_stream = std::filesystem::is_other(path, missing);
    const Path target = std::filesystem::canonical(path, missing);
    const std::error_code failure =
        is_stream ? platform::write_through(path, bytes) : replace_file(missing ? path : target, bytes);
    if (failure) {
        throw WriteError(fmt::format("{}: cannot be written: {}", path.string(), failure.message()));
    }
}

void make_folder(const Path& folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) {
        throw WriteError(fmt::format("{}: cannot be made: {}", folder.string(), failure.message()));
    }
}

bool has_extension(const Path& path, std::string_view extension) {
    return in_capitals(path.extension().string()) == in_capitals(extension);
}

bool is_reserved_name(std::string_view name) {
    std::string_view stem = name.substr(0, name.find('.'));
    stem = stem.substr(0, stem.find_last_not_of(' ') + 1);
    const std::string device = in_capitals(stem);
    if (device.starts_with("COM") || device.starts_with("LPT")) {
        const std::string_view port = stem.substr(3);
        return (port.size() == 1 && port[0] >= '0' && port[0] <= '9') || port == "¹" || port == "²" || port == "³";
    }
    return std::ranges::count(std::array{"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"}, device) > 0;
}

std::vector<Path> list_files(const Path& folder, std::string_view extension) {
    std::vector<Path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
        if (has_extension(entry.path(), extension)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::string file_stem(const std::string& name) {
    std::string stem;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_special = byte < 0x20 ||
                                std::string_view("%/\\:*?\"<>|").find(letter) != std::string_view::npos ||
                                (stem.empty() && (letter == '.' || is_reserved_name(name)));
        stem += is_special ? fmt::format("%{:02X}", byte) : std::string(1, letter);
    }
    return stem;
}

Path unused_path(const Path& folder, const std::string& stem, std::string_view extension) {
    Path path = folder / fmt::format("{}{}", stem, extension);
    std::error_code missing;
    for (int copy = 2; exists(symlink_status(path, missing)); ++copy) {
        path = folder / fmt::format("{} {}{}", stem, copy, extension);
    }
    return path;
}

} // namespace wildcatter::io
