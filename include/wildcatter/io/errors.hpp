#pragma once

#include <stdexcept>
#include <string>

namespace wildcatter::io {

/// A file or argument that the user must mend. The message names it and the cause.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A value that is wrong at a path in a document, such as `rigs[2].cost`.
struct FieldError : InputError {
    FieldError(const std::string& where, const std::string& why)
        : InputError(where.empty() ? why : where + ": " + why), path(where) {}
    std::string path;
};

/// The same, once its file and line are known.
struct LineError : InputError {
    LineError(const std::string& located, const FieldError& error)
        : InputError(located), path(error.path), why(error.what() + (path.empty() ? 0 : path.size() + 2)) {}
    std::string path;
    std::string why;
};

/// A file that could not be written. Whatever was there before is intact.
struct WriteError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Runs `read`, putting `source` in front of any complaint.
template <class Read>
auto naming(const std::string& source, const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(source + ": " + error.what());
    }
}

} // namespace wildcatter::io
