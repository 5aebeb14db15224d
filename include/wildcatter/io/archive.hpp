#pragma once

#include "wildcatter/io/document.hpp"
#include "wildcatter/io/files.hpp"

#include <functional>
#include <span>
#include <string>

namespace wildcatter::io {
/// A zstd frame with a checksum, around JSON that names its own format and version.

inline constexpr std::size_t max_archive_bytes = 32 * mebibyte;
inline constexpr std::size_t max_unpacked_bytes = 64 * mebibyte;

/// Any bytes, written as hex digits.
struct Blob {
    std::string bytes;

    static constexpr std::string_view expected = "pairs of hex digits";
    static std::optional<Blob> parse(std::string_view text);
    std::string spelling() const;
};

/// Rewrites a document of one version as the next. It may assume nothing about what it is given.
using Migration = std::function<void(Document&)>;

struct Format {
    /// As the file's `format` key has it.
    std::string_view name;
    /// The first turns version 1 into 2, and so on.
    std::vector<Migration> migrations;

    std::int64_t version() const { return std::ssize(migrations) + 1; }
    /// A document that holds only the `format` and `version` keys.
    Document stamp() const;
    /// Checks those keys, migrates to today's version and removes them. Throws `InputError`.
    void bring_up_to_date(Document& document) const;
};

/// Throws `WriteError` rather than make an archive that `unpack` would refuse.
std::string pack(const Document& document);

/// Throws `InputError` if the bytes are damaged, cut short or past the limits.
Document unpack(std::string_view bytes);

} // namespace wildcatter::io
