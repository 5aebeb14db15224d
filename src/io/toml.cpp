#include "wildcatter/io/toml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

// Some of the parser's assertions fail on a mistyped file, such as one with `[^a]`, just before it reports the mistake.
// With NDEBUG it tells the compiler to assume them instead. So it gets neither.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include <sstream>

namespace wildcatter::io {

namespace {

/// The parser builds a table for each dot in a key before nesting can be counted, and frees them recursively.
constexpr std::ptrdiff_t max_dots_in_line = 64;

std::vector<std::string> split_lines(std::string_view text) {
    std::vector<std::string> lines;
    std::istringstream stream{std::string(text)};
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line.substr(0, line.find_last_not_of('\r') + 1));
    }
    return lines;
}

Json from_toml(const toml::node& node, const std::string& path, int depth, std::map<std::string, unsigned>& lines) {
    lines[path] = node.source().begin.line;
    if (depth > max_nesting) {
        throw FieldError(path, fmt::format("nested more than {} levels deep", max_nesting));
    }
    if (const toml::table* table = node.as_table()) {
        if (table->size() > max_keys_in_table) {
            throw FieldError(path, fmt::format("more than {} keys in one table", max_keys_in_table));
        }
        Json object = Json::object();
        for (const auto& [key, value] : *table) {
            const std::string name(key.str());
            object[name] = from_toml(value, fmt::format("{}{}{}", path, path.empty() ? "" : ".", name.substr(0, 60)),
                                     depth + 1, lines);
        }
        return object;
    }
    if (const toml::array* array = node.as_array()) {
        Json list = Json::array();
        for (const toml::node& item : *array) {
            list.push_back(from_toml(item, fmt::format("{}[{}]", path, list.size()), depth + 1, lines));
        }
        return list;
    }
    if (const auto* whole = node.as_integer()) {
        return whole->get() >= 0 ? Json(static_cast<std::uint64_t>(whole->get())) : Json(whole->get());
    }
    if (const auto* number = node.as_floating_point()) {
        return number->get();
    }
    if (const auto* flag = node.as_boolean()) {
        return flag->get();
    }
    if (const auto* text = node.as_string()) {
        return text->get();
    }
    throw FieldError(path, "dates and times are not used here");
}

/// Hands `put` the TOML form of a value.
template <class Put>
void with_toml(const Json& value, const Put& put);

toml::table to_table(const Json& object) {
    toml::table table;
    for (const auto& entry : object.items()) {
        with_toml(entry.value(), [&](auto converted) { table.insert(entry.key(), std::move(converted)); });
    }
    return table;
}

toml::array to_array(const Json& list) {
    toml::array array;
    for (const Json& item : list) {
        with_toml(item, [&](auto converted) { array.push_back(std::move(converted)); });
    }
    return array;
}

template <class Put>
void with_toml(const Json& value, const Put& put) {
    if (value.is_object()) {
        put(to_table(value));
    } else if (value.is_array()) {
        put(to_array(value));
    } else if (value.is_boolean()) {
        put(value.get<bool>());
    } else if (value.is_number_integer()) {
        put(value.get<std::int64_t>());
    } else if (value.is_number()) {
        put(value.get<double>());
    } else {
        put(value.get<std::string>());
    }
}

std::string spell_text(const std::string& text) {
    // JSON's escapes are TOML's too, but it lets one control character through.
    std::string spelled;
    for (const char byte : Json(text).dump(-1, ' ', false, Json::error_handler_t::replace)) {
        spelled += byte == '\x7F' ? "\\u007F" : std::string(1, byte);
    }
    return spelled;
}

std::string spell_key(const std::string& key) {
    constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    return !key.empty() && key.find_first_not_of(bare) == std::string::npos ? key : spell_text(key);
}

std::string spell_value(const Json& value) {
    if (value.is_string()) {
        return spell_text(value.get<std::string>());
    }
    if (value.is_number_float()) {
        return fmt::format("{}", value.get<double>());
    }
    if (!value.is_structured()) {
        return value.dump();
    }
    std::vector<std::string> parts;
    for (const auto& entry : value.items()) {
        parts.push_back((value.is_object() ? spell_key(entry.key()) + " = " : "") + spell_value(entry.value()));
    }
    return value.is_object() ? fmt::format("{{ {} }}", fmt::join(parts, ", "))
                             : fmt::format("[{}]", fmt::join(parts, ", "));
}

void open_out(const Json& table, const std::string& path, std::vector<TomlEntry>& entries) {
    for (const auto& entry : table.items()) {
        const std::string key = path + "." + spell_key(entry.key());
        if (entry.value().is_object() && !entry.value().empty()) {
            open_out(entry.value(), key, entries);
        } else {
            entries.push_back({key, spell_value(entry.value())});
        }
    }
}

} // namespace

TomlFile::TomlFile(std::string name, std::string_view text) : name_(std::move(name)), digest_(Hash{}.add(text)) {
    if (text.find('\0') != std::string_view::npos) {
        throw InputError(name_ + ": not UTF-8 text; save it as UTF-8");
    }
    const std::vector<std::string> lines = split_lines(text);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (std::count(lines[i].begin(), lines[i].end(), '.') > max_dots_in_line) {
            throw InputError(fmt::format("{}:{}: more than {} dots in one line", name_, i + 1, max_dots_in_line));
        }
    }
    try {
        document_.json() = from_toml(toml::parse(text), "", 0, lines_);
    } catch (const toml::parse_error& error) {
        const std::size_t line = error.source().begin.line;
        const std::string quoted = line >= 1 && line <= lines.size() ? lines[line - 1].substr(0, 100) : "";
        throw InputError(fmt::format("{}:{}: `{}`: {}", name_, line, quoted, error.description()));
    } catch (const FieldError& error) {
        fail(error);
    }
}

bool TomlFile::forget(std::string_view path) {
    Json* table = &document_.json();
    for (;;) {
        const std::string key(path.substr(0, path.find_first_of(".[")));
        path.remove_prefix(std::min(path.size(), key.size() + 1));
        const auto found = table->find(key);
        if (found == table->end()) {
            return false;
        }
        if (!found->is_object() || !found->contains(std::string(path.substr(0, path.find_first_of(".["))))) {
            table->erase(found);
            return true;
        }
        table = &*found;
    }
}

void TomlFile::fail(const FieldError& error) const {
    throw LineError(locate(error), error);
}

unsigned TomlFile::line_of(std::string path) const {
    while (!path.empty() && !lines_.contains(path)) {
        const std::size_t cut = path.find_last_of(".[");
        path.resize(cut == std::string::npos ? 0 : cut);
    }
    return std::max(lines_.at(path), 1U);
}

std::string TomlFile::locate(const FieldError& error) const {
    return fmt::format("{}:{}: {}", name_, line_of(error.path), error.what());
}

std::vector<TomlEntry> TomlFile::entries_under(std::string_view key) const {
    std::vector<TomlEntry> entries;
    if (const auto table = document_.json().find(key); table != document_.json().end()) {
        if (!table->is_object()) {
            fail({std::string(key), "must be a table of keys and values"});
        }
        open_out(*table, std::string(key), entries);
    }
    std::ranges::stable_sort(entries, {}, [&](const TomlEntry& entry) { return line_of(entry.key); });
    return entries;
}

std::string toml_value(const Document& document) {
    return spell_value(document.json());
}

std::string toml_text(const Document& document) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    // Six digits, so that 0.8 is written as a person would write it.
    constexpr auto flags = toml::format_flags::allow_unicode_strings | toml::format_flags::relaxed_float_precision;
    text << toml::toml_formatter(to_table(document.json()), flags) << '\n';
    return text.str();
}

} // namespace wildcatter::io
