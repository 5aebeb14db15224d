#include "ui/cutaway/panels.hpp"

namespace wildcatter::ui {

namespace {

void choose_range(const Hud& hud, Rect row) {
    const std::vector<Metres> ranges = present::cut_ranges(hud.view.catalogue);
    std::vector<std::string> ids(ranges.size());
    std::vector<std::string> labels(ranges.size());
    std::ranges::transform(ranges, ids.begin(), format_metres);
    std::ranges::transform(ranges, labels.begin(), local_metres);
    const auto shown = std::ranges::find(ranges, hud.desk.camera.intended_cut().range) - ranges.begin();
    hud.canvas.tip(row, tr("How deep the cut goes. Drag sideways to slide along it, and up or down to push it through "
                           "the land."));
    row.cut_left(4);
    row.cut_left(hud.canvas.text(row, ranges.size() > 1 ? tr("Depth") : tr("Cut open, down to {0}", labels.front()),
                                 {Face::small}),
                 6);
    if (ranges.size() == 1) {
        return;
    }
    if (const auto picked = choice(hud.canvas, row, ids, static_cast<std::size_t>(shown), labels)) {
        hud.desk.camera.open_cut(ranges[*picked]);
    }
}

void draw_see_through_key(const Hud& hud, Rect row) {
    Canvas& canvas = hud.canvas;
    canvas.tip(row, tr("Every hole and your scans, in their true places. A pool's rim has its owner's colour."));
    const auto entry = [&](Rgba rim, Rgba heart, const char* meaning) {
        const Rect mark = Rect::around(row.cut_left(26, 3).centre(), {20, 10});
        canvas.fill(mark, rim, 5);
        canvas.fill(mark.inset(2), heart, 3);
        row.cut_left(canvas.text(row, meaning, {Face::small}), 10);
    };
    entry(paint_of(hud, hud.view.self), colour::ink, tr("Oil struck"));
    entry(colour::ink, {hud.look.style.radar.at(hud.look.style.radar.size() / 2 + 1).srgb, 1}, tr("Radar echo"));
}

} // namespace

void draw_cut_bar(const Hud& hud, Rect rect) {
    present::Desk& desk = hud.desk;
    Card card(hud.canvas, "Cut", rect, 5);
    Rect& row = card.room;
    if (button(hud.canvas, row.cut_right(26, 4),
               {.icon = Icon::close, .tip = tr("Close  [Esc]"), .name = "Close cut"})) {
        desk.cut_line.reset();
        desk.camera.come_up();
    }
    if (desk.cut_line) {
        hud.canvas.text(row.inset(6, 0), tr("Drag a line across the land to cut along it."), {Face::small});
        return;
    }
    if (button(hud.canvas, row.cut_right(84, 4),
               {.label = tr("Whole map"),
                .tip = tr("See all your holes and scans at once, through the ground"),
                .name = "Whole map",
                .selected = desk.camera.is_underground()})) {
        desk.camera.is_underground() ? desk.cut_open(hud.view) : desk.see_through(hud.view);
    }
    if (button(hud.canvas, row.cut_right(90, 8),
               {.label = tr("Along a line"), .tip = tr("Draw where the cut should go"), .name = "Along a line"})) {
        desk.begin_cut_line();
    }
    if (desk.camera.is_cut()) {
        choose_range(hud, row);
    } else {
        draw_see_through_key(hud, row);
    }
}

} // namespace wildcatter::ui
