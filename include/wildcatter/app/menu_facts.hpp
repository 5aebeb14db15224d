#pragma once

#include "wildcatter/present/look.hpp"
#include "wildcatter/ui/menus.hpp"

namespace wildcatter::app {

/// The rule sets and goals that the new game screen offers. Throws `io::InputError`.
ui::MenuFacts read_menu_facts(const io::Path& assets);

/// Changes only when the land would.
Hash land_of(const Scenario& scenario);
/// Slow enough to belong on another thread.
ui::LandPreview preview_land(const io::Path& assets, const present::Style& style, const Scenario& scenario);

} // namespace wildcatter::app
