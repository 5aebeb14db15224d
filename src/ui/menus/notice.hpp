#pragma once

#include "wildcatter/present/advice/alerts.hpp"
#include "wildcatter/ui/canvas/canvas.hpp"

namespace wildcatter::ui {

/// The height of an alert's card at this width.
float notice_height(const Canvas& canvas, const present::Alert& alert, float width);
void draw_notice(Canvas& canvas, Rect rect, const present::Alert& alert);

} // namespace wildcatter::ui
