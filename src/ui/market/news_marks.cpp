#include "ui/canvas/chart.hpp"
#include "ui/market/panels.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"

namespace wildcatter::ui {

void mark_news(const Hud& hud, const Plotted& plot, Seconds span) {
    float free_from = 0;
    for (const Bulletin& bulletin : hud.view.markets[hud.desk.buyer].bulletins) {
        const Seconds age = to_seconds(hud.view.tick - bulletin.tick);
        const glm::vec2 top = plot.area.at(static_cast<float>(1 - age / std::max(span, 1.0)), 0);
        if (age > span || bulletin.kind == Bulletin::Kind::denial) {
            continue;
        }
        const bool rises = is_good_news(hud.view, bulletin);
        const Rgba ink = faded(rises ? colour::good : colour::bad, bulletin.kind == Bulletin::Kind::rumour ? 0.7F : 1);
        // A rumour's mark gives way along the top to the news that follows it.
        const glm::vec2 centre{std::max(top.x, free_from), top.y + 5};
        free_from = centre.x + 13;
        hud.canvas.dashes(top, {top.x, plot.area.bottom()}, faded(ink, 0.5F));
        hud.canvas.disc(centre, 8, colour::sunken);
        const Icon arrow = rises ? Icon::up : Icon::down;
        hud.canvas.icon(centre, bulletin.kind == Bulletin::Kind::rumour ? Icon::help : arrow, ink);
        hud.canvas.tip(Rect::around(centre, {14, 18}), present::tell(hud.view, hud.desk.buyer, bulletin), true);
    }
}

} // namespace wildcatter::ui
