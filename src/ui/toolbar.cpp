#include "panels.hpp"

namespace wildcatter::ui {

void draw_toolbar(const Hud& hud, Rect rect) {
    const Card card(hud.canvas, "Toolbar", rect, 6);
    const present::Desk& desk = hud.desk;

    const bool hauls = hud.view.rules.haulage.has_value();
    const std::size_t count = hauls ? 5 : 4;
    const std::size_t tool_count = count + (hud.view.rules.earth ? 2 : 0);
    Rect views = card.room;
    const Rect tools =
        views.cut_left((views.w - 8) * static_cast<float>(tool_count) / static_cast<float>(tool_count + count), 8);
    hud.canvas.line({views.x - 4, views.y + 8}, {views.x - 4, views.bottom() - 8}, colour::edge);
    const auto tool = [&](std::size_t index, Tool which, Action action, Button button) {
        button.selected = desk.tools.tool() == which;
        button.refusal = desk.watching ? "This is a replay." : "";
        action_button(hud, tools.column(index, tool_count, 2), action, button);
    };
    tool(0, Tool::rig, Action::rig, {"Rig", Icon::derrick, "Drill a well, and pump what it finds"});
    tool(1, Tool::probe, Action::probe, {"Probe", Icon::probe, "Learn exactly what lies under one spot"});
    tool(2, Tool::radar, Action::radar, {"Radar", Icon::radar, "Take a noisy picture of the ground under a line"});
    tool(3, Tool::tank, Action::tank, {"Tank", Icon::tank, "Store more oil, to wait for a better price"});

    const auto view = [&](std::size_t index, bool selected, Action action, Button button) {
        button.selected = selected;
        action_button(hud, views.column(index, count, 2), action, button);
    };
    view(0, desk.sheet == Sheet::scans, Action::scans, {"Scans", Icon::scan, "Read your radar pictures"});
    view(1, desk.camera.is_underground(), Action::underground,
         {"Below", Icon::layers, "See your holes and scans under the ground"});
    view(2, desk.sheet == Sheet::wells, Action::wells, {"Wells", Icon::list, "Compare your wells"});
    if (hauls) {
        tool(4, Tool::road, Action::road, {"Road", Icon::road, "Build roads, or remove roads and pipelines"});
        view(3, desk.sheet == Sheet::trucks, Action::trucks,
             {"Trucks", Icon::truck, "Buy, watch and drive your trucks"});
    }
    if (hud.view.rules.earth) {
        tool(5, Tool::dig, Action::dig, {"Dig", Icon::shovel, "Dig, dam, level, blast, and pump up spilled oil"});
        tool(6, Tool::helicopter, Action::helicopter,
             {"Heli", Icon::helicopter, "Survey from the air, and drop charges"});
    }
    view(count - 1, desk.sheet == Sheet::charts, Action::charts,
         {"Charts", Icon::chart, "Price, production and cash over the game"});
}

} // namespace wildcatter::ui
