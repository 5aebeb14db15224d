#pragma once

#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/ui/menus/menus.hpp"

namespace wildcatter::app {

/// The rule sets, goals and levels that the menus offer. Throws `io::InputError`.
ui::MenuFacts read_menu_facts(const io::Path& assets);

/// The scenarios in a player's folder. A broken one is listed with its fault.
std::vector<ui::Level> read_own_levels(const io::Path& assets, const io::Path& folder);
/// Newest first. A broken one is listed with its fault, and one that is `known` and unchanged is not read again.
std::vector<ui::CareerListing> list_careers(const io::Path& folder, std::span<const ui::CareerListing> known);

/// As 2026-12-30.
std::string today_in_utc();

/// Slow enough to belong on another thread.
ui::LandPreview preview_land(const io::Path& assets, const present::Style& style, const Scenario& scenario);

} // namespace wildcatter::app
