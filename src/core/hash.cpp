#include "wildcatter/core/hash.hpp"

#include <fmt/format.h>

#include <charconv>

namespace wildcatter {

std::optional<Hash> Hash::parse(std::string_view text) {
    Hash hash;
    const char* end = text.data() + text.size();
    if (text.size() != 16 || std::from_chars(&text.front(), end, hash.bits, 16).ptr != end) {
        return std::nullopt;
    }
    return hash;
}

std::string Hash::spelling() const {
    return fmt::format("{:016x}", bits);
}

} // namespace wildcatter
