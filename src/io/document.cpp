#include "wildcatter/io/document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace wildcatter::io {

namespace {

/// Checks a text against the limits before any memory is spent on its tree.
class LimitGuard final : public Json::json_sax_t {
public:
    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        std::vector<std::string>& seen = keys_.back();
        if (std::ranges::find(seen, name) != seen.end()) {
            throw InputError(fmt::format("{:.60}: given twice", name));
        }
        if (seen.size() == max_keys_in_table) {
            throw InputError(fmt::format("more than {} keys in one table", max_keys_in_table));
        }
        seen.push_back(name);
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
        // The library's message opens with an error code and a position that mean nothing to a player.
        std::string_view why = error.what();
        why.remove_prefix(why.find(why.find(" - ") == std::string_view::npos ? " " : " - ") + 1);
        why.remove_prefix(why.starts_with("- ") ? 2 : 0);
        const bool in_value = !keys_.empty() && !keys_.back().empty();
        throw InputError(fmt::format("not valid JSON{}: {}",
                                     in_value ? fmt::format(" after \"{:.60}\"", keys_.back().back()) : "",
                                     why.substr(0, 200)));
    }

private:
    bool count() {
        if (++values_ > max_values) {
            throw InputError(fmt::format("more than {} values", max_values));
        }
        return true;
    }
    bool open() {
        if (std::ssize(keys_) == max_nesting) {
            throw InputError(fmt::format("nested more than {} levels deep", max_nesting));
        }
        keys_.emplace_back();
        return count();
    }
    bool close() {
        keys_.pop_back();
        return true;
    }

    std::vector<std::vector<std::string>> keys_;
    std::size_t values_ = 0;
};

std::string join_path(const std::string& parent, std::string_view key) {
    return fmt::format("{}{}{}", parent, parent.empty() ? "" : ".", key.substr(0, 60));
}

std::string brief(const Json& value) {
    if (value.is_structured()) {
        return value.is_array() ? fmt::format("a list of {}", value.size()) : "a table";
    }
    return value.dump(-1, ' ', true, Json::error_handler_t::replace).substr(0, 60);
}

std::optional<std::string> difference(const Json& a, const Json& b, const std::string& path) {
    if (a == b) {
        return std::nullopt;
    }
    if (a.is_object() && b.is_object()) {
        const Json absent;
        for (const Json* side : {&a, &b}) {
            for (const auto& entry : side->items()) {
                const std::string& key = entry.key();
                if (auto found = difference(a.value(key, absent), b.value(key, absent), join_path(path, key))) {
                    return found;
                }
            }
        }
    } else if (a.is_array() && b.is_array() && a.size() == b.size()) {
        for (std::size_t i = 0; i < a.size(); ++i) {
            if (auto found = difference(a[i], b[i], fmt::format("{}[{}]", path, i))) {
                return found;
            }
        }
    }
    return fmt::format("{}: {} against {}", path, brief(a), brief(b));
}

} // namespace

bool Reader::is_null() const {
    return node_->is_null();
}

bool Reader::is_false() const {
    return node_->is_boolean() && !node_->get<bool>();
}

bool Reader::is_table() const {
    return node_->is_object();
}

bool Reader::boolean() const {
    if (!node_->is_boolean()) {
        fail_type("true or false");
    }
    return node_->get<bool>();
}

double Reader::number() const {
    if (!node_->is_number()) {
        fail_type("a number");
    }
    const auto value = node_->get<double>();
    if (!(std::abs(value) <= 1e30)) {
        fail("must be a finite number below 1e30");
    }
    return value;
}

std::int64_t Reader::integer(std::int64_t low, std::int64_t high) const {
    // Beyond 2^53 a double would drop digits. Nothing but `bits` needs more.
    const double value = number();
    low = std::max<std::int64_t>(low, -(1LL << 53));
    high = std::min<std::int64_t>(high, 1LL << 53);
    if (value != std::floor(value) || value < static_cast<double>(low) || value > static_cast<double>(high)) {
        fail_type(fmt::format("a whole number from {} to {}", low, high));
    }
    return static_cast<std::int64_t>(value);
}

std::uint64_t Reader::bits() const {
    if (node_->is_number_unsigned()) {
        return node_->get<std::uint64_t>();
    }
    return static_cast<std::uint64_t>(integer(0, INT64_MAX));
}

const std::string& Reader::text() const {
    if (!node_->is_string()) {
        fail_type("text in quotes");
    }
    return node_->get_ref<const std::string&>();
}

std::size_t Reader::choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) {
        fail_type(fmt::format("one of {}", fmt::join(names, ", ")));
    }
    return found - names.begin();
}

std::size_t Reader::size() const {
    if (!node_->is_array()) {
        fail_type("a list");
    }
    return node_->size();
}

void Reader::expect_size(std::size_t size) const {
    if (!node_->is_array() || node_->size() != size) {
        fail_type(fmt::format("a list of {}", size));
    }
}

Reader Reader::item(std::size_t index) const {
    return child(node_->at(index), {}, index);
}

std::optional<Reader> Reader::find(std::string_view key) const {
    if (!node_->is_object()) {
        fail_type("a table of keys and values");
    }
    const auto found = node_->find(key);
    if (found == node_->end()) {
        return std::nullopt;
    }
    return child(*found, found.key(), 0);
}

Reader Reader::member(std::string_view key) const {
    const std::optional<Reader> found = find(key);
    if (!found) {
        fail_at(key, "is missing");
    }
    return *found;
}

std::vector<std::string> Reader::keys() const {
    std::vector<std::string> all;
    for (const auto& entry : node_->items()) {
        all.push_back(entry.key());
    }
    return all;
}

void Reader::allow_only(std::span<const std::string_view> keys, std::span<const std::string_view> also) const {
    if (!node_->is_object()) {
        fail_type("a table of keys and values");
    }
    for (const auto& entry : node_->items()) {
        if (std::count(keys.begin(), keys.end(), entry.key()) + std::count(also.begin(), also.end(), entry.key()) ==
            0) {
            fail_at(entry.key(), fmt::format("unknown key; the keys here are {}", fmt::join(keys, ", ")));
        }
    }
}

void Reader::fail(const std::string& why) const {
    throw FieldError(path(), why);
}

void Reader::fail_at(std::string_view key, const std::string& why) const {
    throw FieldError(join_path(path(), key), why);
}

void Reader::fail_type(std::string_view wanted) const {
    fail(fmt::format("must be {}, not {}", wanted, brief(*node_)));
}

Reader Reader::child(const Json& node, std::string_view key, std::size_t index) const {
    Reader reader(node, missing_);
    reader.parent_ = this;
    reader.key_ = key;
    reader.index_ = index;
    return reader;
}

std::string Reader::path() const {
    if (parent_ == nullptr) {
        return "";
    }
    return key_.empty() ? fmt::format("{}[{}]", parent_->path(), index_) : join_path(parent_->path(), key_);
}

void Writer::set(bool value) const {
    *node_ = value;
}
void Writer::set(double value) const {
    *node_ = value;
}
void Writer::set(std::int64_t value) const {
    *node_ = value;
}
void Writer::set(std::uint64_t value) const {
    *node_ = value;
}
void Writer::set(std::string_view value) const {
    *node_ = value;
}
void Writer::make_table() const {
    if (node_->is_null()) {
        *node_ = Json::object();
    }
}

void Writer::make_list() const {
    *node_ = Json::array();
}
Writer Writer::append() const {
    return Writer(node_->emplace_back());
}
Writer Writer::member(std::string_view key) const {
    make_table();
    // Its keys are const, so the library would grow a table by copying the whole tree of every member.
    if (auto& table = node_->get_ref<Json::object_t&>(); table.size() == table.capacity()) {
        Json::object_t roomier;
        roomier.reserve(2 * table.size() + 4);
        for (auto& [name, value] : table) {
            roomier.emplace_back(name, std::move(value));
        }
        table.swap(roomier);
    }
    return Writer((*node_)[std::string(key)]);
}

Document::Document() : root_(new Json, [](Json* root) { delete root; }) {}

Document Document::parse(std::string_view text) {
    // The parser would take a zero byte for the end of the text.
    if (text.find('\0') != std::string_view::npos) {
        throw InputError("not UTF-8 text");
    }
    LimitGuard guard;
    Json::sax_parse(text, &guard);
    Document document;
    document.json() = Json::parse(text);
    return document;
}

std::string Document::text(int indent) const {
    return root_->dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::optional<std::string> first_difference(const Document& a, const Document& b) {
    return difference(a.json(), b.json(), "");
}

} // namespace wildcatter::io
