#include "present/text/tr.hpp"
#include "ui/together/panels.hpp"

#include <ranges>
#include <utility>

namespace wildcatter::ui {

Rgba usual_paint(const present::Look& look, std::uint32_t paint) {
    return {look.palettes.at("").paint_of(paint).srgb, 1};
}

void draw_chat(Canvas& canvas, Rect room, const present::Look& look, const Party& party, std::string& typed,
               Requests& requests) {
    Rect row = room.cut_bottom(30, 6);
    const bool is_sent = button(canvas, row.cut_right(70, 4), {.label = tr("Send"), .name = "Send"});
    const bool is_entered = canvas.edit(row, "Chat box", typed, together::max_chat_bytes);
    if (is_entered) {
        Canvas::type_on();
    }
    if ((is_sent || is_entered) && !typed.empty()) {
        requests.emplace_back(request::Ask{together::Say{together::as_line(std::exchange(typed, {}))}});
    }
    canvas.fill(room, colour::sunken);
    room = room.inset(8, 6);
    if (party.remarks.empty()) {
        placard(canvas, room, tr("Type below to talk to the others."));
    }
    for (const together::Remark& remark : std::views::reverse(party.remarks)) {
        const std::string text = tr(remark.wording());
        const float height = canvas.height(text, Face::small, room.w - 20);
        if (height > room.h) {
            break;
        }
        Rect line = room.cut_bottom(height, 3);
        draw_emblem(canvas, line.cut_left(14, 6).cut_top(17).centre(), 5, look, usual_paint(look, remark.paint));
        canvas.paragraph(line, text,
                         {Face::small, remark.kind == together::Remark::Kind::said ? colour::text : colour::muted});
    }
}

} // namespace wildcatter::ui
