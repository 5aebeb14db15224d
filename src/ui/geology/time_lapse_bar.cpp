#include "ui/geology/panels.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"

namespace wildcatter::ui {

void draw_time_lapse(const Hud& hud, Rect rect) {
    Canvas& canvas = hud.canvas;
    present::TimeLapse& lapse = hud.desk.lapse;
    Card card(canvas, "Time-lapse", rect, 7);
    Rect row = card.room.cut_top(28, 4);
    if (button(canvas, row.cut_left(34, 4),
               {.icon = lapse.is_playing ? Icon::pause : Icon::play,
                .tip = tr("The whole game in {0:g} seconds", present::TimeLapse::length),
                .name = "Play time-lapse"})) {
        lapse.toggle();
    }
    if (button(canvas, row.cut_right(130, 8),
               {.label = tr("Save picture"), .icon = Icon::picture, .name = "Save picture"})) {
        hud.requests.emplace_back(request::Simple::save_picture);
    }
    canvas.text(row.cut_right(58), format_duration(lapse.share() * to_seconds(hud.view.tick)),
                {Face::strong, colour::text, Align::right});
    if (auto share = static_cast<float>(lapse.share()); slider(canvas, row, "Time-lapse", share, 400).held) {
        lapse.seek(share);
    }

    const std::size_t companies = hud.view.rivals.count();
    const auto key = [&](std::size_t column, Rgba paint, const std::string& name) {
        Rect place = card.room.column(column, companies + 1, 4);
        const glm::vec2 centre = place.cut_left(14, 4).centre();
        if (column == 0) {
            canvas.icon(centre, Icon::oil, paint);
        } else {
            draw_emblem(canvas, centre, 6, hud.look, paint);
        }
        canvas.text(place, name, {Face::small});
    };
    key(0, {hud.look.style.untapped.srgb, 1}, tr("Oil left"));
    for (CompanyId company = 0; company < companies; ++company) {
        key(company + 1, paint_of(hud, company), present::who(hud.view, company));
    }
}

} // namespace wildcatter::ui
