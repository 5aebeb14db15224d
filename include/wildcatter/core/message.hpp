#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

namespace wildcatter {

/// What the simulation has to say, before it is put into the player's language. Code tells messages apart by id.
struct Message {
    std::string_view id;
    /// In English, with {0}, {1} and so on for the arguments.
    std::string_view pattern;
    std::vector<std::string> arguments;

    bool empty() const { return id.empty(); }
    /// For reports and the terminal, which are never translated.
    std::string english() const { return filled(pattern); }
    /// A pattern in any language, with the arguments put in.
    std::string filled(std::string_view translation) const;
};

/// Both must be literals, so that scripts/sentences finds them.
template <class... Arguments>
Message message(const char* id, const char* pattern, const Arguments&... arguments) {
    return {id, pattern, {fmt::format("{}", arguments)...}};
}

/// Marks a literal for scripts/sentences where it cannot be translated yet: in a table, or when it also serves as an
/// id. Whoever shows it calls `tr`.
constexpr const char* tr_later(const char* text) {
    return text;
}

} // namespace wildcatter
