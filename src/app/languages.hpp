#pragma once

#include "present/text/language.hpp"
#include "wildcatter/app/application.hpp"

namespace wildcatter::app {

/// The catalogues that the game has, and the player's own, which take the place of any of the same name.
class Languages {
public:
    explicit Languages(const Launch& launch);

    /// The one that serves a code such as `de`, `de_AT` or `zh-Hans`, if any does.
    std::optional<std::string> serving(const std::string& code) const;
    /// The first of the system's preferences that is served, or else English.
    std::string systems() const;
    /// Throws `io::InputError`.
    present::Language read(const std::string& code) const;
    /// English first. It reads every catalogue for its name.
    std::vector<ui::LanguageChoice> choices() const;

private:
    io::Path shipped_;
    std::map<std::string, io::Path> files_;
};

} // namespace wildcatter::app
