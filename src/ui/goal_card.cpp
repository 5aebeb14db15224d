#include "panels.hpp"

#include <fmt/core.h>

namespace wildcatter::ui {

void draw_goal(const Hud& hud, Rect& column) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    const float hint_height = hud.hint.text.empty() ? 0 : 12 + canvas.height(hud.hint.text, Face::small, column.w - 46);
    Card card(canvas, "Goal", column.cut_top(76 + hint_height, 8));

    const Barrels target = present::next_target(view);
    const Barrels sold = canvas.eased("sold", view.company.oil.sold.barrels());
    Rect title = card.room.cut_top(20, 5);
    lead_icon(canvas, title, Icon::flag, colour::accent);
    canvas.text(title, "Sell " + format_barrels(target), {Face::strong});
    meter(canvas, card.room.cut_top(6, 5), sold / target, colour::good);

    Rect progress = card.room.cut_top(16, 12);
    canvas.tip(progress, "Your score is the oil that you have sold.");
    progress.cut_left(canvas.text(progress, format_barrels(sold) + " sold", {Face::small, colour::muted}));
    if (view.goal && view.goal->within_seconds) {
        const Seconds left = std::max(0.0, *view.goal->within_seconds - to_seconds(view.tick));
        canvas.text(progress, format_duration(left) + " left",
                    {Face::small, left < 120 ? colour::bad : colour::text, Align::right});
    }

    if (!hud.hint.text.empty()) {
        canvas.icon(card.room.cut_left(16, 6).cut_top(17).centre(), Icon::hint, colour::accent);
        canvas.paragraph(card.room, hud.hint.text, {Face::small});
    }
}

} // namespace wildcatter::ui
