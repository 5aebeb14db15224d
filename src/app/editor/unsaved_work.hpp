#pragma once

#include "wildcatter/rules/setup/draft.hpp"

namespace wildcatter::app {

/// A draft as it stood at its last change, kept so that a crash loses nothing.
struct UnsavedWork {
    std::string text;
    /// The file that it belongs in, if it has one yet, and where its heightmap is.
    std::string file;
    std::string heights;
    WILDCATTER_FIELDS(text, file, heights)

    /// Throws `io::InputError`.
    Draft draft() const;
};

/// Nothing if there is none. Throws `io::InputError`.
std::optional<UnsavedWork> read_unsaved_work(const io::Path& path);
/// With none, the file is removed. Throws `io::WriteError`.
void write_unsaved_work(const io::Path& path, const std::optional<UnsavedWork>& work);

} // namespace wildcatter::app
