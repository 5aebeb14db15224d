#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

void draw_contracts(const Hud& hud, Rect heading, Rect room);
float contracts_height(const CompanyView& view);
/// For a contract that is on offer, or else the player's next that is due.
void draw_contract_card(const Hud& hud, Rect& column);

} // namespace wildcatter::ui
