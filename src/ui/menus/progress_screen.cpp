#include "ui/menus/progress_screen.hpp"

#include "ui/canvas/ornaments.hpp"

namespace wildcatter::ui {

void draw_progress(Canvas& canvas, float share) {
    const Rect screen = canvas.screen();
    canvas.fill(screen, colour::ink);
    draw_roundel(canvas, Rect::around(screen.centre() - glm::vec2(0, 50), {160, 160}));
    Rect bar = Rect::around(screen.centre() + glm::vec2(0, 70), {320, 14});
    canvas.frame(bar, colour::old_brass, 2);
    bar = bar.inset(4);
    canvas.fill(bar.cut_left(share * bar.w), colour::brass);
}

} // namespace wildcatter::ui
