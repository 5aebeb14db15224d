#include "support/files.hpp"

#include "io/platform/platform.hpp"

namespace wildcatter::test {

Scratch::Scratch() : path_(io::platform::make_temporary_folder()) {}

Scratch::~Scratch() {
    std::error_code left_behind;
    std::filesystem::remove_all(path_, left_behind);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const {
    io::make_folder((path_ / name).parent_path());
    io::write_file(path_ / name, bytes);
    return *this / name;
}

std::string contents(const io::Path& file) {
    return io::read_file(file, 256 * io::mebibyte);
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

} // namespace wildcatter::test
