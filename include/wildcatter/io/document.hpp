#pragma once

#include "wildcatter/io/errors.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wildcatter::io {

using Json = nlohmann::ordered_json;

inline constexpr int max_nesting = 32;
inline constexpr std::size_t max_values = 4'000'000;
inline constexpr std::size_t max_keys_in_table = 256;

/// What to do about a key that a document leaves out. Optional members may always be left out.
/// With `unchecked`, records are not asked to check themselves either, so that an editor can open a file to mend it.
enum class Missing : std::uint8_t { refuse, keep_default, unchecked };

class TomlFile;

/// A table of a TOML file that changes some keys of another record. It is read only when it is laid over that record,
/// so decoding passes it by.
struct Overlay {
    /// Null for no file.
    std::shared_ptr<const TomlFile> file;
    std::string name;

    template <class T>
    void lay_over(std::string_view key, T& value) const;
};

/// A position in a document. Each getter throws `FieldError` if something else is there.
/// A reader must not outlive its document or the reader it came from.
class Reader {
public:
    Reader(const Json& node, Missing missing) : node_(&node), missing_(missing) {}

    bool is_null() const;
    bool is_false() const;
    bool is_table() const;
    bool boolean() const;
    /// Always finite.
    double number() const;
    std::int64_t integer(std::int64_t low, std::int64_t high) const;
    std::uint64_t bits() const;
    const std::string& text() const;
    /// The index of this string among `names`.
    std::size_t choice(std::span<const std::string_view> names) const;

    std::size_t size() const;
    void expect_size(std::size_t size) const;
    Reader item(std::size_t index) const;

    std::optional<Reader> find(std::string_view key) const;
    Reader member(std::string_view key) const;
    std::vector<std::string> keys() const;
    /// Refuses any key but `keys` and `also`.
    void allow_only(std::span<const std::string_view> keys, std::span<const std::string_view> also = {}) const;

    Missing missing() const { return missing_; }
    [[noreturn]] void fail(const std::string& why) const;
    [[noreturn]] void fail_at(std::string_view key, const std::string& why) const;

private:
    Reader child(const Json& node, std::string_view key, std::size_t index) const;
    std::string path() const;
    [[noreturn]] void fail_type(std::string_view wanted) const;

    const Json* node_;
    Missing missing_;
    const Reader* parent_ = nullptr;
    std::string_view key_;
    std::size_t index_ = 0;
};

/// A position being filled in. It is valid until a sibling is added.
class Writer {
public:
    explicit Writer(Json& node) : node_(&node) {}

    void set(bool value) const;
    void set(double value) const;
    void set(std::int64_t value) const;
    void set(std::uint64_t value) const;
    void set(std::string_view value) const;
    void make_list() const;
    /// Keeps any members that it has.
    void make_table() const;
    Writer append() const;
    Writer member(std::string_view key) const;

private:
    Json* node_;
};

/// A tree of values, read from JSON or TOML. It keeps the JSON library's weight out of most source files.
class Document {
public:
    Document();
    /// Throws `InputError` for bad syntax, a repeated key, or a text past the limits above.
    static Document parse(std::string_view text);

    Reader reader(Missing missing = Missing::refuse) const { return {*root_, missing}; }
    Writer writer() { return Writer(*root_); }
    Json& json() { return *root_; }
    const Json& json() const { return *root_; }
    /// On one line if `indent` is negative.
    std::string text(int indent = -1) const;

private:
    std::unique_ptr<Json, void (*)(Json*)> root_;
};

/// The path of the first value that differs, with both values; nothing if the documents are equal.
std::optional<std::string> first_difference(const Document& a, const Document& b);

} // namespace wildcatter::io
