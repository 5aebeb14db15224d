#include "present/text/language.hpp"
#include "wildcatter/io/document.hpp"

#include <sstream>
#include <utility>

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
    std::istringstream lines(io::read_file(gettext_template, io::mebibyte));
    std::map<std::string, std::string> entry;
    std::string keyword;
    for (std::string line; std::getline(lines, line);) {
        const std::size_t quote = line.find('"');
        if (line.starts_with('#') || quote == std::string::npos) {
            continue;
        }
        keyword = quote == 0 ? keyword : line.substr(0, line.find(' '));
        if (!keyword.starts_with("msgstr")) {
            // xgettext's escapes are all JSON's too.
            const io::Document text =
                io::naming(gettext_template.string(), [&] { return io::Document::parse(line.substr(quote)); });
            entry[keyword] += text.reader().text();
        } else if (auto whole = std::exchange(entry, {}); !whole["msgid"].empty()) {
            const std::string context = whole.contains("msgctxt") ? whole["msgctxt"] + '\4' : "";
            language[context + whole["msgid"]] = {accented(whole["msgid"]), accented(whole["msgid_plural"])};
        }
    }
    return language;
}

} // namespace wildcatter::present
