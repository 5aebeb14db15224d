#pragma once

#include "ui/hud/panel_kit.hpp"

namespace wildcatter::ui {

/// On a chart of the chosen buyer's price over the last `span` seconds.
void mark_news(const Hud& hud, const Plotted& plot, Seconds span);
void draw_market(const Hud& hud, Rect rect);
void draw_charts(const Hud& hud, Rect heading, Rect room);
void draw_orders(const Hud& hud, Rect heading, Rect room);
float orders_height(const CompanyView& view);
void draw_bank(const Hud& hud, Rect heading, Rect room);
void draw_ledger(const Hud& hud, Rect tabs, Rect room);

} // namespace wildcatter::ui
