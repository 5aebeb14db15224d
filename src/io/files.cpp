#include "wildcatter/io/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

namespace wildcatter::io {

namespace {

std::string last_error() {
    return std::generic_category().message(errno);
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

/// Returns the reason for failure, or nothing.
std::string write_through(const Path& path, std::string_view bytes) {
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) {
        return last_error();
    }
    // Pipes and devices answer EINVAL: they have no disk to flush to.
    const bool flushed = write_all(file, bytes) && (::fsync(file) == 0 || errno == EINVAL);
    const std::string failure = flushed ? "" : last_error();
    return ::close(file) == 0 || !flushed ? failure : last_error();
}

std::string replace_file(const Path& path, std::string_view bytes) {
    const Path partial = path.parent_path() / fmt::format(".wildcatter-{}.partial", ::gettid());
    std::string failure = write_through(partial, bytes);
    if (failure.empty() && ::rename(partial.c_str(), path.c_str()) != 0) {
        failure = last_error();
    }
    if (!failure.empty()) {
        ::unlink(partial.c_str());
    }
    return failure;
}

} // namespace

std::string read_file(const Path& path, std::size_t max_bytes) {
    const auto too_large = [&] {
        return InputError(fmt::format("{}: larger than the limit of {} KiB", path.string(), max_bytes / kibibyte));
    };
    std::error_code no_size;
    if (std::filesystem::file_size(path, no_size) > max_bytes && !no_size) {
        throw too_large();
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 64 * kibibyte> block{};
    while (file) {
        file.read(block.data(), block.size());
        bytes.append(block.data(), file.gcount());
        if (bytes.size() > max_bytes) {
            throw too_large();
        }
    }
    if (!file.eof()) {
        throw InputError(fmt::format("{}: cannot be read: {}", path.string(), last_error()));
    }
    return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
    std::error_code missing;
    // Renaming over a pipe, a device or a link would replace the thing itself.
    const bool is_stream = std::filesystem::is_other(path, missing);
    const Path target = std::filesystem::canonical(path, missing);
    const std::string failure = is_stream ? write_through(path, bytes) : replace_file(missing ? path : target, bytes);
    if (!failure.empty()) {
        throw WriteError(fmt::format("{}: cannot be written: {}", path.string(), failure));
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
    return strcasecmp(path.extension().c_str(), std::string(extension).c_str()) == 0;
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

} // namespace wildcatter::io
