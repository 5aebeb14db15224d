#include "present/text/tr.hpp"

#include "present/text/language.hpp"

#include <atomic>
#include <list>
#include <locale>
#include <mutex>

namespace wildcatter {

namespace {

struct SpokenLanguage {
    present::Language language;
    /// It knows only the decimal mark.
    std::locale fractions = std::locale::classic();
};

std::atomic<const SpokenLanguage*>& spoken_language() {
    static const SpokenLanguage english;
    static std::atomic<const SpokenLanguage*> spoken = &english;
    return spoken;
}

class DecimalComma : public std::numpunct<char> {
protected:
    char do_decimal_point() const override { return ','; }
};

const char* look_up(const present::Language& language, std::string_view key, std::size_t form, const char* otherwise) {
    const auto found = language.entries.find(key);
    return found != language.entries.end() && form < found->second.size() ? found->second[form].c_str() : otherwise;
}

const char* look_up(std::string_view key, const char* otherwise) {
    return look_up(spoken_language().load()->language, key, 0, otherwise);
}

std::string in_context(std::string_view context, std::string_view text) {
    return fmt::format("{}\4{}", context, text);
}

std::string fill_in(const char* translation, fmt::string_view english, fmt::format_args arguments) {
    return translation != nullptr ? fmt::vformat(spoken_language().load()->fractions, translation, arguments)
                                  : fmt::vformat(english, arguments);
}

/// Such as "-$1,240", "6.20" or "450 m".
bool is_a_figure(std::string_view text) {
    text.remove_suffix(text.ends_with(" m") ? 2 : 0);
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("-$")));
    return !text.empty() && text.find_first_not_of("0123456789,.") == std::string_view::npos;
}

} // namespace

void present::use_language(Language language) {
    // One that has been replaced is kept, since another thread may be half way through a sentence of it.
    static std::list<SpokenLanguage> all;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    SpokenLanguage& spoken = all.emplace_back(SpokenLanguage{std::move(language)});
    if (std::string_view(look_up(spoken.language, in_context("decimal mark", "."), 0, ".")) == ",") {
        spoken.fractions = std::locale(std::locale::classic(), new DecimalComma);
    }
    spoken_language() = &spoken;
}

std::string present::name_of_language(const Language& language, const std::string& otherwise) {
    return look_up(language, tr_later("The name of this language, in itself"), 0, otherwise.c_str());
}

const char* tr(const char* text) {
    return look_up(text, text);
}

std::string tr(std::string_view text) {
    const char* found = look_up(text, nullptr);
    return std::string(found != nullptr ? found : text);
}

const char* tr_in(const char* context, const char* text) {
    return look_up(in_context(context, text), text);
}

std::string tr(const Message& message) {
    const char* found = look_up(in_context(message.id, message.pattern), nullptr);
    if (found == nullptr) {
        return message.english();
    }
    Message local = message;
    for (std::string& argument : local.arguments) {
        argument = is_a_figure(argument) ? localised(argument) : argument;
    }
    return local.filled(found);
}

std::string detail::translate(fmt::string_view pattern, fmt::format_args arguments) {
    return fill_in(look_up({pattern.data(), pattern.size()}, nullptr), pattern, arguments);
}

std::string detail::translate(fmt::string_view one, fmt::string_view many, std::size_t count,
                              fmt::format_args arguments) {
    const present::Language& language = spoken_language().load()->language;
    return fill_in(look_up(language, {one.data(), one.size()}, language.plural.form_for(count), nullptr),
                   count == 1 ? one : many, arguments);
}

std::string localised(std::string figure) {
    if (spoken_language().load()->language.entries.empty()) {
        return figure;
    }
    if (figure.starts_with('-')) {
        return "-" + localised(figure.substr(1));
    }
    if (figure.starts_with('$')) {
        return tr("${0}", localised(figure.substr(1)));
    }
    if (figure.ends_with(" m")) {
        return tr("{0} m", localised(figure.substr(0, figure.size() - 2)));
    }
    std::string local;
    for (const char character : figure) {
        if (character == ',' || character == '.') {
            local += character == ',' ? tr_in("thousands separator", ",") : tr_in("decimal mark", ".");
        } else {
            local += character;
        }
    }
    return local;
}

std::string sentences(std::initializer_list<std::string_view> each, std::string_view between) {
    std::string all;
    for (const std::string_view sentence : each) {
        // A Chinese stop brings its own space.
        const bool is_spaced = between == " " && (all.ends_with("。") || all.ends_with("！") || all.ends_with("？"));
        all.append(all.empty() || sentence.empty() || is_spaced ? "" : between).append(sentence);
    }
    return all;
}

} // namespace wildcatter
