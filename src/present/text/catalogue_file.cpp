#include "present/text/language.hpp"
#include "wildcatter/io/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

namespace wildcatter::present {

namespace {

constexpr std::size_t max_catalogue_bytes = 4 * io::mebibyte;
constexpr std::size_t max_translation_bytes = 4000;

/// Gathers entries line by line. A bad line spoils only its own entry.
class CatalogueReader {
public:
    void read(std::string_view line) {
        ++line_;
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t\r")));
        if (line.empty()) {
            return;
        }
        const bool opens_entry = line.starts_with('#') || line.starts_with("msgctxt") ||
                                 (line.starts_with("msgid") && !line.starts_with("msgid_"));
        if (opens_entry && (!entry_.translated.empty() || (!entry_.fault.empty() && !entry_.english.empty()))) {
            close_entry();
        }
        if (line.starts_with('#')) {
            entry_.is_fuzzy =
                entry_.is_fuzzy || (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos);
            return;
        }
        entry_.line = entry_.line == 0 ? line_ : entry_.line;
        if (line.starts_with("msgctxt")) {
            open_ = &context_.emplace();
        } else if (line.starts_with("msgid")) {
            open_ = &entry_.english.emplace_back();
        } else if (line.starts_with("msgstr")) {
            open_ = &entry_.translated.emplace_back();
        } else if (!line.starts_with('"') || open_ == nullptr) {
            entry_.fault = "a line is not part of an entry";
            return;
        }
        try {
            // The escapes that gettext writes are all JSON's too.
            const io::Document text = io::Document::parse(line.substr(std::min(line.size(), line.find('"'))));
            *open_ += text.reader().text();
        } catch (const io::InputError&) {
            entry_.fault = "its text must be UTF-8, in one pair of quotes";
        }
    }

    std::vector<CatalogueEntry> finish() {
        close_entry();
        return std::move(entries_);
    }

private:
    void close_entry() {
        if (entry_.line != 0) {
            entry_.english.resize(std::max<std::size_t>(1, entry_.english.size()));
            entry_.key = (context_ ? *context_ + '\4' : "") + entry_.english.front();
            entries_.push_back(std::move(entry_));
        }
        entry_ = {};
        context_.reset();
        open_ = nullptr;
    }

    std::vector<CatalogueEntry> entries_;
    CatalogueEntry entry_;
    std::optional<std::string> context_;
    /// The text that a line of nothing but quotes goes on with.
    std::string* open_ = nullptr;
    unsigned line_ = 0;
};

/// Each with its braces. A brace that has no partner counts as one, and so matches nothing.
std::set<std::string> arguments_in(std::string_view pattern) {
    std::set<std::string> arguments;
    for (std::size_t at = 0; (at = pattern.find_first_of("{}", at)) != std::string_view::npos;) {
        const std::size_t end = pattern[at] == '{' ? std::min(pattern.find('}', at), pattern.size() - 1) : at;
        arguments.emplace(pattern.substr(at, end + 1 - at));
        at = end + 1;
    }
    return arguments;
}

std::string fault_in(const CatalogueEntry& entry, const PluralRule& plural) {
    const bool is_plural = entry.english.size() > 1;
    if (entry.translated.size() < (is_plural ? plural.form_count() : 1)) {
        return "it has too few plural forms";
    }
    std::set<std::string> allowed = arguments_in(entry.english.back());
    // Where English says "one well", another language may use that form for 21.
    const std::set<std::string> needed = arguments_in(entry.english.front());
    allowed.insert(needed.begin(), needed.end());
    for (const std::string& form : entry.translated) {
        const std::set<std::string> used = arguments_in(form);
        if (form.empty() || form.size() > max_translation_bytes) {
            return "one of its forms is empty or too long";
        }
        if (!std::ranges::includes(allowed, used) || (!is_plural && used != needed)) {
            return "its arguments are not those of the English";
        }
    }
    return "";
}

/// Marks each fraction's format, so that it takes the language's decimal mark.
std::string with_local_fractions(std::string form) {
    for (std::size_t at = 0; (at = form.find("f}", at)) != std::string::npos; at += 3) {
        form.insert(at, "L");
    }
    return form;
}

} // namespace

std::vector<CatalogueEntry> read_catalogue(const io::Path& file) {
    const std::string text = io::read_file(file, max_catalogue_bytes);
    if (text.find('\0') != std::string::npos) {
        throw io::InputError(file.string() + ": not UTF-8 text; save it as UTF-8");
    }
    CatalogueReader reader;
    std::istringstream lines(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    for (std::string line; std::getline(lines, line);) {
        reader.read(line);
    }
    return reader.finish();
}

Language read_language(const io::Path& file) {
    Language language;
    for (CatalogueEntry& entry : read_catalogue(file)) {
        const bool is_blank = std::ranges::all_of(entry.translated, &std::string::empty);
        if (entry.key.empty() && !is_blank) {
            const std::string& header = entry.translated.front();
            if (const std::size_t start = header.find("plural="); start != std::string::npos) {
                const auto rule =
                    PluralRule::parse(header.substr(start + 7, header.find_first_of(";\n", start) - start - 7));
                language.plural = rule.value_or(PluralRule());
                entry.fault = rule ? "" : "its Plural-Forms cannot be read";
            }
        } else if (entry.fault.empty() && !is_blank && !entry.is_fuzzy) {
            entry.fault = fault_in(entry, language.plural);
            if (entry.fault.empty()) {
                std::ranges::transform(entry.translated, entry.translated.begin(), with_local_fractions);
                language.entries[entry.key] = std::move(entry.translated);
            }
        }
        if (!entry.fault.empty()) {
            language.faults.push_back(fmt::format("{}:{}: {}", file.filename().string(), entry.line, entry.fault));
        }
    }
    return language;
}

std::string text_of_language(const Language& language) {
    std::string text;
    for (const auto& entry : language.entries) {
        for (const std::string& form : entry.second) {
            text += form;
        }
    }
    return text;
}

} // namespace wildcatter::present
