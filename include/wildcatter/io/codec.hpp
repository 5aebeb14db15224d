#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/core/limits.hpp"
#include "wildcatter/io/document.hpp"

#include <limits>
/// Turns any record into a document and back, by its list of fields.

namespace wildcatter::io {

/// The key that names a variant's alternative; only commands are variants.
inline constexpr std::string_view variant_key = "do";

template <class T>
concept WrittenAsList = T::written_as_list;

/// A vector type of the drawing code, such as `glm::vec3`.
template <class T>
concept FixedVector = requires(T value) { value[T::length()]; };

template <class T>
void encode(const Writer& out, const T& value);
template <class T>
void decode(const Reader& in, T& value);

namespace detail {

template <Record T>
void encode_record(const Writer& out, const T& record) {
    for_each_field(record, [&]<class Member>([[maybe_unused]] std::string_view name, const Member& member) {
        if constexpr (WrittenAsList<T>) {
            encode(out.append(), member);
        } else if constexpr (is_a<Member, std::optional>) {
            if (member) {
                encode(out.member(name), *member);
            }
        } else {
            encode(out.member(name), member);
        }
    });
}

/// Runs the record's own `check()`, if it has one, and blames the key of the member it objects to.
template <Record T>
void check_record(const Reader& in, const T& record) {
    if constexpr (requires { record.check(); }) {
        try {
            if (in.missing() != Missing::unchecked) {
                record.check();
            }
        } catch (const BadField& bad) {
            for_each_field(record, [&](std::string_view name, const auto& member) {
                if (bad.field == &member && !WrittenAsList<T>) {
                    in.fail_at(name, bad.what());
                }
            });
            in.fail(bad.what());
        }
    }
}

template <Record T>
void decode_record(const Reader& in, T& record, std::span<const std::string_view> other_keys = {}) {
    if constexpr (WrittenAsList<T>) {
        in.expect_size(field_count<T>);
        std::size_t index = 0;
        for_each_field(record, [&](std::string_view, auto& member) { decode(in.item(index++), member); });
    } else {
        in.allow_only(field_names<T>, other_keys);
        for_each_field(record, [&]<class Member>(std::string_view name, Member& member) {
            const bool may_be_missing =
                is_a<Member, std::optional> || in.missing() != Missing::refuse || is_added_field<T>(name);
            if (!may_be_missing || in.find(name)) {
                decode(in.member(name), member);
            }
        });
    }
    check_record(in, record);
}

/// What `false` does to a table that is not optional: one with an `is_off` keeps its figures, unused.
template <Record T>
void switch_off(const Reader& in, T& record) {
    if constexpr (requires { record.is_off; }) {
        record.is_off = true;
    } else {
        in.fail("cannot be removed: no game can be played without this table");
    }
}

template <class T>
void decode_number(const Reader& in, T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        value = in.boolean();
    } else if constexpr (std::is_floating_point_v<T>) {
        value = static_cast<T>(in.number());
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
        value = in.bits();
    } else {
        value = static_cast<T>(in.integer(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    }
}

/// A key that is new to a list, and says which item it is `like`, adds a copy of that item for its table to change.
template <class T>
void add_likenesses(const Reader& in, T& list) {
    for (const std::string& id : in.keys()) {
        const Reader item = in.member(id);
        if (!item.is_table() || !item.find("like") || std::ranges::count(list, id, &T::value_type::id) > 0) {
            continue;
        }
        std::vector<std::string_view> originals;
        for (const auto& other : list) {
            if (other.like.empty()) {
                originals.push_back(other.id);
            }
        }
        auto copy = list[item.member("like").choice(originals)];
        copy.like = std::exchange(copy.id, id);
        list.push_back(std::move(copy));
    }
}

/// A table in place of a list changes the items that are there, by their ids, and `false` removes one.
template <class T>
void change_items(const Reader& in, T& list) {
    const std::size_t originals = list.size();
    if constexpr (requires { list.front().like; }) {
        add_likenesses(in, list);
    }
    std::vector<std::string> ids;
    for (const auto& item : list) {
        ids.push_back(item.id);
    }
    in.allow_only(std::vector<std::string_view>(ids.begin(), ids.end()));
    for (std::size_t i = ids.size(); i-- > 0;) {
        if (const std::optional<Reader> item = in.find(ids[i]); item && item->is_false()) {
            list.erase(list.begin() + static_cast<std::ptrdiff_t>(i));
        } else if (item) {
            decode(*item, list[i]);
        }
    }
    if constexpr (requires { list.front().cost; }) {
        if (ids.size() > originals) {
            std::ranges::stable_sort(list, {}, &T::value_type::cost);
        }
    }
}

template <class T>
void decode_list(const Reader& in, T& list) {
    if constexpr (FixedVector<T>) {
        in.expect_size(T::length());
        for (int i = 0; i < T::length(); ++i) {
            decode(in.item(i), list[i]);
        }
    } else {
        if constexpr (requires { std::string_view(list.front().id); }) {
            if (in.is_table() && !list.empty()) {
                change_items(in, list);
                return;
            }
        }
        // Grown item by item, so that a long list of rubbish fails before it costs memory.
        list.clear();
        for (std::size_t i = 0; i < in.size(); ++i) {
            decode(in.item(i), list.emplace_back());
        }
    }
}

} // namespace detail

/// Reads the alternative named by `variant_key`, letting `other_keys` stand beside its own.
template <class... Alternatives>
void decode_variant(const Reader& in, std::variant<Alternatives...>& value,
                    std::vector<std::string_view> other_keys = {}) {
    const std::size_t chosen = in.member(variant_key).choice(std::array{Alternatives::name...});
    other_keys.push_back(variant_key);
    std::size_t index = 0;
    ((index++ == chosen ? detail::decode_record(in, value.template emplace<Alternatives>(), other_keys) : void()), ...);
}

template <class T>
void encode(const Writer& out, const T& value) {
    if constexpr (Spelled<T>) {
        out.set(std::string_view(value.spelling()));
    } else if constexpr (Record<T>) {
        if constexpr (!WrittenAsList<T>) {
            // Even if every member is unset.
            out.make_table();
        }
        detail::encode_record(out, value);
    } else if constexpr (NamedEnum<T>) {
        out.set(name_of(value));
    } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::uint64_t>) {
        out.set(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        out.set(static_cast<double>(value));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        out.set(static_cast<std::int64_t>(value));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        out.set(std::string_view(value));
    } else if constexpr (is_a<T, std::variant>) {
        std::visit(
            [&](const auto& alternative) {
                out.member(variant_key).set(alternative.name);
                encode(out, alternative);
            },
            value);
    } else {
        out.make_list();
        for (const auto& item : value) {
            encode(out.append(), item);
        }
    }
}

/// Throws `FieldError`, leaving `value` partly filled.
template <class T>
void decode(const Reader& in, T& value) {
    if constexpr (Spelled<T>) {
        std::optional<T> parsed = T::parse(in.text());
        if (!parsed) {
            in.fail("must be " + std::string(T::expected));
        }
        value = std::move(*parsed);
    } else if constexpr (Record<T>) {
        if (!WrittenAsList<T> && in.is_false()) {
            detail::switch_off(in, value);
        } else {
            detail::decode_record(in, value);
        }
    } else if constexpr (NamedEnum<T>) {
        value = static_cast<T>(in.choice(names_of(value)));
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(in.integer(0, std::numeric_limits<std::underlying_type_t<T>>::max()));
    } else if constexpr (std::is_arithmetic_v<T>) {
        detail::decode_number(in, value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = in.text();
    } else if constexpr (is_a<T, std::optional>) {
        // TOML has no null, so `false` removes a table.
        if (in.is_null() || (Record<typename T::value_type> && in.is_false())) {
            value.reset();
        } else {
            decode(in, value ? *value : value.emplace());
        }
    } else if constexpr (is_a<T, std::variant>) {
        decode_variant(in, value);
    } else if constexpr (!std::is_same_v<T, Overlay>) {
        detail::decode_list(in, value);
    }
}

template <class T>
Document to_document(const T& value) {
    Document document;
    encode(document.writer(), value);
    return document;
}

template <class T>
T decoded(const Reader& in) {
    T value{};
    decode(in, value);
    return value;
}

} // namespace wildcatter::io
