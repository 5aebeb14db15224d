#include "present/text/tr.hpp"

#include "present/text/language.hpp"

namespace wildcatter {

namespace {

present::Language& current_language() {
    static present::Language language;
    return language;
}

const char* look_up(std::string_view key, std::size_t form, const char* otherwise) {
    const auto found = current_language().find(key);
    return found != current_language().end() && form < found->second.size() ? found->second[form].c_str() : otherwise;
}

std::string in_context(std::string_view context, std::string_view text) {
    return fmt::format("{}\4{}", context, text);
}

} // namespace

void present::use_language(Language language) {
    current_language() = std::move(language);
}

const char* tr(const char* text) {
    return look_up(text, 0, text);
}

std::string tr(std::string_view text) {
    const char* found = look_up(text, 0, nullptr);
    return std::string(found != nullptr ? found : text);
}

const char* tr_in(const char* context, const char* text) {
    return look_up(in_context(context, text), 0, text);
}

std::string tr(const Message& message) {
    const char* found = look_up(in_context(message.id, message.pattern), 0, nullptr);
    return found != nullptr ? message.filled(found) : message.english();
}

std::string detail::translate(fmt::string_view pattern, fmt::format_args arguments) {
    return translate(pattern, pattern, 1, arguments);
}

std::string detail::translate(fmt::string_view one, fmt::string_view many, std::size_t count,
                              fmt::format_args arguments) {
    const fmt::string_view english = count == 1 ? one : many;
    const char* found = look_up({one.data(), one.size()}, count == 1 ? 0 : 1, nullptr);
    return fmt::vformat(found != nullptr ? found : english, arguments);
}

std::string sentences(std::initializer_list<std::string_view> each, std::string_view between) {
    std::string all;
    for (const std::string_view sentence : each) {
        all.append(all.empty() || sentence.empty() ? "" : between).append(sentence);
    }
    return all;
}

} // namespace wildcatter
