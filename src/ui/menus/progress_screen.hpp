#pragma once

#include "wildcatter/ui/canvas/canvas.hpp"

namespace wildcatter::ui {

/// Covers the window. It has no words, since it shows before the language is known.
void draw_progress(Canvas& canvas, float share);

} // namespace wildcatter::ui
