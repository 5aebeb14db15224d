#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

/// Lists a struct's members once. Saving, loading, hashing and diffing all walk this list.
#define WILDCATTER_FIELDS(...)                                                                                         \
    static constexpr std::string_view field_list = #__VA_ARGS__;                                                       \
    template <class Tie = ::wildcatter::detail::Tie>                                                                   \
    auto tied() {                                                                                                      \
        return Tie{}(__VA_ARGS__);                                                                                     \
    }                                                                                                                  \
    template <class Tie = ::wildcatter::detail::Tie>                                                                   \
    auto tied() const {                                                                                                \
        return Tie{}(__VA_ARGS__);                                                                                     \
    }

namespace wildcatter {

namespace detail {

/// Called through a template parameter, so that a record's tuple is compiled only where it is used.
struct Tie {
    template <class... Members>
    auto operator()(Members&... members) const {
        return std::tie(members...);
    }
};

} // namespace detail

template <class T>
concept Record = requires { T::field_list; };

/// An enum that files spell by name. `names_of` lists the names in the enumerators' order.
template <class T>
concept NamedEnum = std::is_enum_v<T> && requires(T value) { names_of(value); };

/// A value that files hold as one string. `parse` returns nothing for a string that is not `T::expected`.
template <class T>
concept Spelled = requires(const T& value, std::string_view text) {
    { T::parse(text) } -> std::same_as<std::optional<T>>;
    value.spelling();
    T::expected;
};

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T, class... Types>
inline constexpr bool is_among = (std::is_same_v<T, Types> || ...);

template <NamedEnum T>
constexpr std::string_view name_of(T value) {
    return names_of(value).at(static_cast<std::size_t>(value));
}

template <Record T>
inline constexpr std::size_t field_count = std::tuple_size_v<decltype(std::declval<T&>().tied())>;

template <Record T>
inline constexpr auto field_names = [] {
    std::array<std::string_view, field_count<T>> names{};
    std::size_t start = 0;
    for (std::string_view& name : names) {
        start = T::field_list.find_first_not_of(", ", start);
        name = T::field_list.substr(start, T::field_list.find(',', start) - start);
        start += name.size();
    }
    return names;
}();

/// How many members a record had in the first release. It names the first later one in `added_from`. Files may leave
/// those out, and at their defaults they stay out of hashes, so an older save opens with the hash that it had.
template <Record T>
inline constexpr std::size_t original_field_count = [] {
    if constexpr (requires { T::added_from; }) {
        return std::ranges::find(field_names<T>, T::added_from) - field_names<T>.begin();
    } else {
        return field_count<T>;
    }
}();

template <Record T>
constexpr bool is_added_field(std::string_view name) {
    return std::find(field_names<T>.begin() + original_field_count<T>, field_names<T>.end(), name) !=
           field_names<T>.end();
}

namespace detail {

template <std::size_t>
struct Anything {
    template <class T>
    operator T() const;
};

template <class T, std::size_t... Index>
constexpr bool takes_initialisers(std::index_sequence<Index...> /*count*/) {
    return requires { T{Anything<Index>{}...}; };
}

} // namespace detail

/// Calls `visit(name, member)` for each listed member, in order.
template <class T, class Visitor>
void for_each_field(T& record, const Visitor& visit) {
    using Plain = std::remove_const_t<T>;
    static_assert(!detail::takes_initialisers<Plain>(std::make_index_sequence<field_count<Plain> + 1>{}),
                  "a member is missing from WILDCATTER_FIELDS");
    [[maybe_unused]] std::size_t index = 0;
    std::apply([&](auto&... member) { (visit(field_names<Plain>[index++], member), ...); }, record.tied());
}

/// Builds one visitor for a variant from several lambdas.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace wildcatter
