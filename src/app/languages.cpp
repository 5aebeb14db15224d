#include "app/languages.hpp"

#include <SDL.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace wildcatter::app {

namespace {

constexpr const char* english_code = "en";

std::string plain_code(std::string code) {
    std::ranges::transform(code, code.begin(),
                           [](char letter) { return letter == '-' ? '_' : static_cast<char>(SDL_tolower(letter)); });
    return code;
}

std::string without_region(const std::string& code) {
    return plain_code(code.substr(0, code.find_first_of("_-.@")));
}

} // namespace

Languages::Languages(const Launch& launch) : shipped_(launch.data / "assets/languages"), files_{{english_code, {}}} {
    for (const io::Path& folder : {shipped_, launch.folders ? launch.folders->languages() : shipped_}) {
        for (const io::Path& file : io::list_files(folder, ".po")) {
            files_[file.stem().string()] = file;
        }
    }
}

std::optional<std::string> Languages::serving(const std::string& code) const {
    const auto distance = [&](const auto& file) {
        const std::string name = plain_code(file.first);
        return std::pair(name != plain_code(code), name != without_region(code));
    };
    std::vector<std::pair<std::string, io::Path>> kin;
    std::ranges::copy_if(files_, std::back_inserter(kin),
                         [&](const auto& file) { return without_region(file.first) == without_region(code); });
    return kin.empty() ? std::nullopt : std::optional(std::ranges::min(kin, {}, distance).first);
}

std::string Languages::systems() const {
    const std::unique_ptr<SDL_Locale, void (*)(void*)> preferred(SDL_GetPreferredLocales(), SDL_free);
    for (const SDL_Locale* locale = preferred.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        if (const auto code =
                serving(fmt::format("{}_{}", locale->language, locale->country != nullptr ? locale->country : ""))) {
            return *code;
        }
    }
    return english_code;
}

present::Language Languages::read(const std::string& code) const {
    if (code == "pseudo") {
        return present::pseudo_language(shipped_ / "wildcatter.pot");
    }
    const std::optional<std::string> served = serving(code);
    if (!served) {
        std::vector<std::string> codes;
        std::ranges::transform(files_, std::back_inserter(codes), [](const auto& file) { return file.first; });
        throw io::InputError(fmt::format("\"{}\" is not one of the languages {}", code, fmt::join(codes, ", ")));
    }
    const io::Path& file = files_.at(*served);
    return file.empty() ? present::Language{} : present::read_language(file);
}

std::vector<ui::LanguageChoice> Languages::choices() const {
    std::vector<ui::LanguageChoice> all{{english_code, "English"}};
    for (const auto& [code, file] : files_) {
        if (code == english_code) {
            continue;
        }
        ui::LanguageChoice& choice = all.emplace_back(ui::LanguageChoice{code, code, file.parent_path() != shipped_});
        try {
            choice.name = present::name_of_language(present::read_language(file), code);
        } catch (const io::InputError& error) {
            choice.fault = error.what();
        }
    }
    return all;
}

} // namespace wildcatter::app
