#include "core/number_text.hpp"
#include "wildcatter/core/hash.hpp"
#include "wildcatter/rules/setup/scenario.hpp"

#include <fmt/format.h>

#include <ranges>

namespace wildcatter {

namespace {

std::string with_check(const std::string& body) {
    return fmt::format("{}-{:02x}", body, Hash{}.add(body).bits % 256);
}

template <class T>
bool read_number(const std::string& text, T& value) {
    const auto [stop, error] = number_from(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && stop == text.data() + text.size();
}

} // namespace

std::string share_code(const Scenario& scenario, int rivals) {
    std::string body = fmt::format("{}-{}-{}-{}-{}-{}", scenario.rules, scenario.seed, scenario.roughness,
                                   scenario.richness, rivals, name_of(scenario.difficulty));
    body += scenario.minutes ? fmt::format("-{}m", *scenario.minutes) : "";
    body += scenario.map != MapSize::standard ? fmt::format("-{}", name_of(scenario.map)) : "";
    return with_check(body);
}

Scenario from_share_code(std::string_view code) {
    // Codes are read out and pasted, so capitals and spaces make no difference.
    std::string left;
    for (const char letter : code.substr(0, 300)) {
        if (static_cast<unsigned char>(letter) > ' ') {
            left += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
    }
    const std::string whole = left;
    const auto take_last = [&] {
        const std::size_t dash = left.rfind('-');
        const std::string word = dash == std::string::npos ? "" : left.substr(dash + 1);
        left.resize(dash == std::string::npos ? 0 : dash);
        return word;
    };
    take_last();
    Scenario scenario;
    constexpr auto levels = names_of(Skill{});
    const bool is_checked = with_check(left) == whole;
    std::string word = take_last();
    constexpr auto sizes = names_of(MapSize{});
    if (const auto* size = std::ranges::find(sizes, word); size != sizes.end()) {
        scenario.map = static_cast<MapSize>(size - sizes.begin());
        word = take_last();
    }
    if (int minutes = 0; word.ends_with('m') && read_number(word.substr(0, word.size() - 1), minutes)) {
        scenario.minutes = minutes;
        word = take_last();
    }
    const auto* level = std::ranges::find(levels, word);
    if (!is_checked || level == levels.end() || !read_number(take_last(), scenario.rivals.emplace()) ||
        !read_number(take_last(), scenario.richness) || !read_number(take_last(), scenario.roughness) ||
        !read_number(take_last(), scenario.seed)) {
        throw io::InputError("This is not a share code, or it has been mistyped.");
    }
    scenario.difficulty = static_cast<Skill>(level - levels.begin());
    scenario.rules = left;
    try {
        scenario.check();
    } catch (const BadField& bad) {
        throw io::InputError(std::string("A figure in this share code ") + bad.what() + ".");
    }
    return scenario;
}

} // namespace wildcatter
