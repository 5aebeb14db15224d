#pragma once

#include "wildcatter/io/files.hpp"

#include <map>
#include <string>
#include <vector>

namespace wildcatter::present {

/// Translations by their English text, with any context before it as gettext has it. A plural has two forms.
/// Whatever is missing stays in English.
using Language = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Every sentence of a gettext template, accented and 40% longer. Any plain letter on screen was then missed.
Language pseudo_language(const io::Path& gettext_template);

/// For the whole program. Call it while no other thread is running.
void use_language(Language language);

} // namespace wildcatter::present
