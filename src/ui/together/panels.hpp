#pragma once

#include "ui/hud/panel_kit.hpp"
#include "wildcatter/ui/menus/menus.hpp"
#include "wildcatter/ui/together/party.hpp"

namespace wildcatter::ui {

void draw_together(const Menus& menus, Rect heading, Rect room);
void draw_lobby(const Menus& menus, Rect heading, Rect room);
void draw_cut_off(const Menus& menus, Rect heading, Rect room);

void draw_players(const Hud& hud, Rect heading, Rect room);
/// Rings and lines for the commands that are on their way to the host.
void draw_pending_marks(const Hud& hud);
/// Why the match stands still, or is slower than this player has asked; empty if it is neither.
std::string hold_up_of(const Party& party);

/// Of one of the four colours, whoever has it in this game.
Rgba usual_paint(const present::Look& look, std::uint32_t paint);
/// The newest remarks, and a box to type in below them.
void draw_chat(Canvas& canvas, Rect room, const present::Look& look, const Party& party, std::string& typed,
               Requests& requests);

} // namespace wildcatter::ui
