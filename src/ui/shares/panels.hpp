#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_shares(const Hud& hud, Rect heading, Rect room);
float shares_height(const CompanyView& view);
/// For a takeover of the player's company, or by it.
void draw_takeover(const Hud& hud, Rect& column);

} // namespace wildcatter::ui
