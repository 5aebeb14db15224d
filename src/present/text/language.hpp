#pragma once

#include "wildcatter/io/files.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace wildcatter::present {

/// Which of a plural's forms goes with a count. By default it is as in English.
class PluralRule {
public:
    PluralRule();
    /// From the C expression in `n` that a catalogue's header gives. Nothing if it is not one.
    static std::optional<PluralRule> parse(std::string_view expression);

    std::size_t form_for(std::size_t count) const { return forms_.at(count < 100 ? count : 100 + count % 100); }
    std::size_t form_count() const;

private:
    /// Past a hundred, languages look only at the last two digits.
    std::array<std::uint8_t, 200> forms_{};
};

struct Language {
    /// Translations by their English text, with any context before it as gettext has it. A plural has all its forms.
    /// Whatever is missing stays in English.
    std::map<std::string, std::vector<std::string>, std::less<>> entries;
    PluralRule plural;
    /// For each entry of its file that was left out as broken: the line, and why.
    std::vector<std::string> faults;
};

/// One entry of a gettext catalogue or template.
struct CatalogueEntry {
    unsigned line = 0;
    std::string key;
    /// One form, or two for a plural.
    std::vector<std::string> english;
    std::vector<std::string> translated;
    bool is_fuzzy = false;
    /// Why it could not be read; empty if it could.
    std::string fault;
};

/// These throw `io::InputError` only if the file as a whole cannot be read.
std::vector<CatalogueEntry> read_catalogue(const io::Path& file);
Language read_language(const io::Path& file);

/// Every sentence of a gettext template, accented and 40% longer. Any plain letter on screen was then missed.
Language pseudo_language(const io::Path& gettext_template);

/// What a language calls itself.
std::string name_of_language(const Language& language, const std::string& otherwise);

/// For the whole program, from any thread's next sentence on.
void use_language(Language language);
/// All its sentences run together, for a typeface to prepare.
std::string text_of_language(const Language& language);

} // namespace wildcatter::present
