#pragma once

#include "wildcatter/io/errors.hpp"
#include "wildcatter/io/files.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

using testing::AllOf;
using testing::HasSubstr;

/// An empty folder that is removed with all it holds.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const io::Path& path() const { return path_; }
    std::string operator/(const std::string& name) const { return (path_ / name).make_preferred().string(); }
    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view bytes) const;

private:
    io::Path path_;
};

std::string contents(const io::Path& file);
/// The text with the first `from` replaced. Throws if there is none.
std::string replaced(std::string text, const std::string& from, const std::string& to);

/// The message of the `io::InputError` that `read` throws.
template <class Read>
std::string complaint(const Read& read) {
    try {
        read();
    } catch (const io::InputError& error) {
        return error.what();
    }
    return "(accepted)";
}

} // namespace wildcatter::test
