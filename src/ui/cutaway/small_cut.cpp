#include "ui/cutaway/panels.hpp"
#include "wildcatter/present/cutaway/painting.hpp"

namespace wildcatter::ui {

void draw_small_cut(const Hud& hud, Rect rect, const Well& well) {
    constexpr float half_width = 230;
    constexpr float sky = 11;
    Canvas& canvas = hud.canvas;
    const float pixel = 2 * half_width / rect.w;
    const Metres range = well.seeking_below ? 1.1 * hud.view.type_of(well).reach : 1.7 * well.depth + 60;
    // Left and right are as the camera has them.
    const Place right = present::to_place(hud.camera.right());
    const Place way = present::best_line_through(hud.view, well).value_or(right);
    const present::Cut cut{well.place_at(0.7 * well.depth), way * (dot(way, right) < 0 ? -1 : 1), range,
                           (sky - rect.h) * pixel};
    const present::Painting painting = present::paint_section(
        hud.look.style, present::read_section(hud.view, hud.desk.odds, {cut, -half_width, half_width, pixel},
                                              hud.desk.clock.between()));

    std::vector<Canvas::Corner> corners;
    corners.reserve(painting.beds.size() + painting.marks.size());
    for (const auto* layer : {&painting.beds, &painting.marks}) {
        for (const present::FlatVertex& vertex : *layer) {
            corners.push_back(
                {{rect.centre().x + vertex.spot.x / pixel, rect.y + sky - vertex.spot.y / pixel}, vertex.colour});
        }
    }
    canvas.triangles(corners, rect);

    canvas.tip(rect, tr("Cut the land open through this well  [{0}]", hud.keys[Action::underground]));
    const Touch touch = canvas.touch(rect, "Small cut");
    if (touch.hovered) {
        canvas.outline(rect, colour::accent);
    }
    if (touch.clicked && hud.truth == nullptr) {
        hud.desk.cut_open(hud.view);
    }
}

} // namespace wildcatter::ui
