#include "present/text/language.hpp"

#include <algorithm>
#include <iterator>

namespace wildcatter::present {

namespace {

/// Two bytes for each letter, from a to z and then from A to Z.
constexpr std::string_view accents = "áƀçďéƒğĥíĵķĺɱñóþɋŕšţúʋŵχýžÁƁÇĎÉƑĞĤÍĴĶĹΜÑÓÞɊŔŠŢÚƲŴΧÝŽ";

/// Stretches a sentence by repeating letters, two for every five characters. Arguments are left as they are.
std::string accented(std::string_view text) {
    constexpr int fifths_longer = 2;
    std::string result;
    int owed = 0;
    bool is_in_argument = false;
    for (const char c : text) {
        is_in_argument = c == '{' || (is_in_argument && c != '}');
        const bool is_lower = c >= 'a' && c <= 'z';
        owed += is_in_argument || c == '}' ? 0 : fifths_longer;
        if (is_in_argument || !(is_lower || (c >= 'A' && c <= 'Z'))) {
            result += c;
            continue;
        }
        const std::size_t letter = is_lower ? c - 'a' : c - 'A' + 26;
        for (owed += 5; owed > 0; owed -= 5) {
            result += accents.substr(2 * letter, 2);
        }
    }
    return result;
}

} // namespace

Language pseudo_language(const io::Path& gettext_template) {
    Language language;
    for (const CatalogueEntry& entry : read_catalogue(gettext_template)) {
        if (!entry.key.empty()) {
            std::ranges::transform(entry.english, std::back_inserter(language.entries[entry.key]), accented);
        }
    }
    return language;
}

} // namespace wildcatter::present
