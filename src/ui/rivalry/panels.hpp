#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_offer(const Hud& hud, Rect& column);
void draw_auction(const Hud& hud, Rect& column);
void inspect_rival_well(const Hud& hud, Rect column, const Rivals::Sighting& seen);

/// Cuts a button off `room` if the well's field is shared.
void draw_sharing_row(const Hud& hud, Rect& room, const Well& well);
void draw_land(const Hud& hud, Rect heading, Rect room);
void draw_standings(const Hud& hud, Rect heading, Rect room);

/// The table of companies, cut off the top of `room`, and their net worth or oil sold over time.
void draw_ranking(const Hud& hud, Rect& room);
void draw_race(const Hud& hud, Rect rect, bool of_oil);

} // namespace wildcatter::ui
