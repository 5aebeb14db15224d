#pragma once

#include "wildcatter/core/hash.hpp"
#include "wildcatter/io/codec.hpp"
#include "wildcatter/io/files.hpp"

#include <map>

namespace wildcatter::io {

inline constexpr std::size_t max_toml_bytes = 256 * kibibyte;

/// A dotted key, and its value as TOML spells it.
struct TomlEntry {
    std::string key;
    std::string value;
};

/// A parsed TOML file that remembers where each key stands.
class TomlFile {
public:
    /// `name` is for messages. Throws `InputError` with the name, the line and its text.
    TomlFile(std::string name, std::string_view text);
    explicit TomlFile(const Path& path) : TomlFile(path.string(), read_file(path, max_toml_bytes)) {}

    /// Throws `InputError` with the file, line and key of the first mistake.
    template <class T>
    T as(Missing missing = Missing::refuse) const {
        try {
            return decoded<T>(document_.reader(missing));
        } catch (const FieldError& error) {
            fail(error);
        }
    }

    /// Changes the keys of `value` that a table of the file has, or with no key the file itself.
    template <class T>
    void lay_over(T& value, std::string_view key = {}) const {
        try {
            const Reader root = document_.reader(Missing::keep_default);
            if (key.empty() || root.find(key)) {
                decode(key.empty() ? root : root.member(key), value);
            }
        } catch (const FieldError& error) {
            fail(error);
        }
    }

    /// As `as` with defaults, but a key that is wrong only takes its default, and adds a line to `complaints`.
    template <class T>
    T salvage(std::vector<std::string>& complaints) {
        for (;;) {
            try {
                return decoded<T>(document_.reader(Missing::keep_default));
            } catch (const FieldError& error) {
                if (!forget(error.path)) {
                    fail(error);
                }
                complaints.push_back(locate(error));
            }
        }
    }

    /// All that a table holds, with the tables inside it opened out, in the file's order.
    std::vector<TomlEntry> entries_under(std::string_view key) const;
    /// The line of a key, or of the nearest table above it that is there.
    unsigned line_of(std::string path) const;

    /// It changes whenever the text does.
    Hash digest() const { return digest_; }
    bool is_empty() const { return lines_.size() <= 1; }
    /// The error with this file's name and the line.
    std::string locate(const FieldError& error) const;
    [[noreturn]] void fail(const FieldError& error) const;

private:
    /// Removes the key at a path, or the nearest table above it that is there. Returns false if there is none.
    bool forget(std::string_view path);

    std::string name_;
    Hash digest_;
    Document document_;
    std::map<std::string, unsigned> lines_;
};

template <class T>
void Overlay::lay_over(std::string_view key, T& value) const {
    if (file) {
        file->lay_over(value, key);
    }
}

/// On one line, with numbers as short as they can be and still be read back exactly.
std::string toml_value(const Document& document);

/// The document, which must be a table, as TOML.
std::string toml_text(const Document& document);

} // namespace wildcatter::io
