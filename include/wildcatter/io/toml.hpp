#pragma once

#include "wildcatter/io/codec.hpp"
#include "wildcatter/io/files.hpp"

#include <map>

namespace wildcatter::io {

inline constexpr std::size_t max_toml_bytes = 256 * kibibyte;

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

    bool is_empty() const { return lines_.size() <= 1; }
    [[noreturn]] void fail(const FieldError& error) const;

private:
    std::string name_;
    Document document_;
    std::map<std::string, unsigned> lines_;
};

template <class T>
void Overlay::lay_over(std::string_view key, T& value) const {
    if (file) {
        file->lay_over(value, key);
    }
}

/// The document, which must be a table, as TOML.
std::string toml_text(const Document& document);

} // namespace wildcatter::io
