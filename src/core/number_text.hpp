#pragma once

#include <charconv>
#include <locale>
#include <sstream>
#include <string>

namespace wildcatter {

/// `std::from_chars`, which libc++ has for fractions only from its release 20.
template <class Number>
std::from_chars_result number_from(const char* first, const char* last, Number& value) {
    if constexpr (requires { std::from_chars(first, last, value); }) {
        return std::from_chars(first, last, value);
    } else {
        std::istringstream text(std::string(first, last));
        text.imbue(std::locale::classic());
        if (!(text >> std::noskipws >> value)) {
            return {first, std::errc::invalid_argument};
        }
        return {text.eof() ? last : first + text.tellg(), std::errc{}};
    }
}

} // namespace wildcatter
