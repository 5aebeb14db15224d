#pragma once

#include "ui/editor/editor_screen.hpp"
#include "wildcatter/sim/world.hpp"

namespace wildcatter::app {

/// What a draft comes to. It is slow enough to belong on another thread.
struct LevelPreview {
    /// Unset if it has a mistake that stops one being made, or if it would be the same as before.
    std::optional<sim::World> world;
    /// Of all that shapes the world, and of all that shapes the game.
    Hash land;
    Hash game;
    Setup plain;
    std::vector<ui::ShownMistake> mistakes;
};

/// The last two are of the world that is on show, which is not made again.
LevelPreview preview_level(const io::Path& assets, const Draft& draft, Hash shown_land,
                           std::span<const Mistake> shown_misplaced);

std::vector<PlacedField> natural_fields_of(const sim::World& world);

} // namespace wildcatter::app
