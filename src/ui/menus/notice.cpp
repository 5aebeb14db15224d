#include "ui/menus/notice.hpp"

#include "ui/canvas/widgets.hpp"

namespace wildcatter::ui {

float notice_height(const Canvas& canvas, const present::Alert& alert, float width) {
    return 16 + canvas.height(alert.text, Face::small, width - 38);
}

void draw_notice(Canvas& canvas, Rect rect, const present::Alert& alert) {
    Card card(canvas, "Alert " + alert.text, rect, 8, std::min(1.0F, 2 * (present::Alerts::lifetime - alert.age)));
    canvas.icon(card.room.cut_left(16, 6).cut_top(17).centre(), icon_of(alert.tone), colour_of(alert.tone));
    canvas.paragraph(card.room, alert.text, {Face::small});
}

} // namespace wildcatter::ui
