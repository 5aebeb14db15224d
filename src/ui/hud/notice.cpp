#include "ui/hud/notice.hpp"

#include "present/text/tr.hpp"
#include "ui/hud/panels.hpp"

namespace wildcatter::ui {

float notice_height(const Canvas& canvas, const present::Alert& alert, float width) {
    return 16 + canvas.height(alert.text, Face::small, width - 38);
}

bool draw_notice(Canvas& canvas, Rect rect, const present::Alert& alert) {
    Card card(canvas, "Alert " + alert.text, rect, 8, std::min(1.0F, 2 * (present::Alerts::lifetime - alert.age)));
    const Touch touch = canvas.touch(rect, alert.text);
    if (alert.site) {
        canvas.outline(rect, faded(colour_of(alert.tone), touch.glow), corner_radius);
        canvas.tip(rect, tr("Click to go there"));
    }
    canvas.icon(card.room.cut_left(16, 6).cut_top(17).centre(), icon_of(alert.tone), colour_of(alert.tone));
    canvas.paragraph(card.room, alert.text, {Face::small});
    return touch.clicked;
}

void draw_alerts(const Hud& hud, Rect& column) {
    for (const present::Alert& alert : hud.desk.alerts.showing()) {
        const float height = notice_height(hud.canvas, alert, column.w);
        if (height <= column.h && draw_notice(hud.canvas, column.cut_top(height, 4), alert) && alert.site) {
            hud.desk.visit(hud.view, *alert.site);
        }
    }
}

} // namespace wildcatter::ui
