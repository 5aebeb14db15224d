#pragma once

#include "wildcatter/core/format.hpp"
#include "wildcatter/core/message.hpp"

#include <initializer_list>

namespace wildcatter {

// Every sentence that a player reads goes through one of these. Give it whole, with numbered arguments, since another
// language will want its parts in another order. scripts/sentences gathers them into the template.

const char* tr(const char* text);
/// For text from assets/ or from `tr_later`. Never give it what a player typed.
std::string tr(std::string_view text);
std::string tr(const Message& message);
/// For a word that has another meaning elsewhere in the game.
const char* tr_in(const char* context, const char* text);

namespace detail {

std::string translate(fmt::string_view pattern, fmt::format_args arguments);
std::string translate(fmt::string_view one, fmt::string_view many, std::size_t count, fmt::format_args arguments);

template <class Pattern>
fmt::string_view text_of(const Pattern& pattern) {
#if FMT_VERSION < 100000
    return pattern;
#else
    return pattern.get();
#endif
}

} // namespace detail

template <class First, class... Rest>
std::string tr(fmt::format_string<const First&, const Rest&...> pattern, const First& first, const Rest&... rest) {
    return detail::translate(detail::text_of(pattern), fmt::make_format_args(first, rest...));
}

/// The count is {0}.
template <class... Rest>
std::string tr_n(fmt::format_string<std::size_t&, const Rest&...> one,
                 fmt::format_string<std::size_t&, const Rest&...> many, std::size_t count, const Rest&... rest) {
    return detail::translate(detail::text_of(one), detail::text_of(many), count, fmt::make_format_args(count, rest...));
}

/// A figure from core/format.hpp, with the language's separators, and its way with dollars and metres.
std::string localised(std::string figure);

inline std::string local_count(double value) {
    return localised(format_count(value));
}
inline std::string local_money(Money amount) {
    return localised(format_money(amount));
}
inline std::string local_money_briefly(Money amount) {
    return localised(format_money_briefly(amount));
}
inline std::string local_price(Dollars price) {
    return localised(format_price(price));
}
inline std::string local_metres(Metres metres) {
    return localised(format_metres(metres));
}

/// Whole sentences, one after another. Empty ones are left out.
std::string sentences(std::initializer_list<std::string_view> each, std::string_view between = " ");

} // namespace wildcatter
