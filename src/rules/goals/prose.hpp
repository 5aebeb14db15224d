#pragma once

#include "wildcatter/rules/goals/briefing.hpp"

#include <algorithm>

namespace wildcatter {

// An author's text is measured in letters, so that Russian and Chinese have the room that English has. The public
// limits are named for bytes, which in ASCII are the same.
inline constexpr std::size_t max_title_letters = max_title_bytes;
inline constexpr std::size_t max_story_letters = max_story_bytes;
inline constexpr std::size_t max_sentence_letters = max_sentence_bytes;
inline constexpr std::size_t max_label_letters = max_label_bytes;

inline constexpr std::size_t max_letter_bytes = 4;

inline std::size_t letters_in(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xC0U) != 0x80; });
}

inline void require_letters(const std::string& text, std::size_t low, std::size_t high) {
    if (letters_in(text) < low || letters_in(text) > high || text.size() > max_letter_bytes * high) {
        throw BadField(&text, "length must be from " + std::to_string(low) + " to " + std::to_string(high));
    }
}

} // namespace wildcatter
