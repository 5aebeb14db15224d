#include "present/text/tr.hpp"
#include "ui/canvas/draping.hpp"
#include "ui/haulage/panels.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/haulage/routes.hpp"

namespace wildcatter::ui {

namespace {

void mark_buyers(const Hud& hud) {
    const CompanyView& view = hud.view;
    const Tool tool = hud.desk.tools.tool();
    for (std::size_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        const Place gate = view.atlas.place(view.transport.town.gates[buyer]);
        if (tool == Tool::tank) {
            ring(hud, gate, view.haulage().yard_radius, colour::water);
        }
        if (const auto point = on_canvas(hud, gate, 62)) {
            const std::string name = tr(view.rules.markets[buyer].name);
            const Barrels held = view.company.held[buyer].barrels();

            bubble(hud.canvas, *point, Icon::money, colour::good, name + " " + local_price(view.markets[buyer].price),
                   held >= 1 ? tr("{0} unsold", present::in_barrels(held)) : "");
        }
    }
}

/// The way by road to the player's next stop, and the ring to stop in.
void guide_driver(const Hud& hud, const Vehicle& truck, const Stop& stop) {
    const Atlas& atlas = hud.view.atlas;
    std::vector<Place> way;
    for (Tile tile = truck.tile, next = atlas.next_toward(tile, stop.tile); next != tile;
         tile = std::exchange(next, atlas.next_toward(next, stop.tile))) {
        way.push_back(atlas.place(next));
    }
    for (std::size_t i = 1; i < way.size(); ++i) {
        const Place facing = unit_step(way[i] - way[i - 1]);
        const auto left = on_canvas(hud, way[i - 1] - right_of(facing) * 3.5);
        const auto tip = on_canvas(hud, way[i - 1] + facing * 5);
        const auto right = on_canvas(hud, way[i - 1] + right_of(facing) * 3.5);
        if (left && tip && right) {
            hud.canvas.line(std::array{*left, *tip, *right}, colour::accent, 3);
        }
    }
    const Place goal = atlas.place(stop.tile);
    ring(hud, goal, stopping_radius - 2 * hud.canvas.pulse(), colour::accent);

    point_toward(hud, {truck.place, truck.facing}, goal, stop.loads ? Icon::oil : Icon::flag,
                 stop.loads ? tr_in("verb, of a truck", "Load") : tr("Deliver"));
}

} // namespace

void draw_haulage_marks(const Hud& hud) {
    const Transport& transport = hud.view.transport;
    if (hud.memory.route.size() >= 2) {
        drape(hud, hud.memory.route, colour::accent, 4);
    }
    if (const Vehicle* truck = present::driven_truck(hud.view); truck != nullptr && truck->stop) {
        guide_driver(hud, *truck, *truck->stop);
    } else if (!hud.desk.camera.is_underground()) {
        if (hud.desk.shows_flow || hud.desk.sheet == Sheet::trucks) {
            mark_flow(hud);
        }
        mark_jams(hud);
        mark_buyers(hud);
        if (const auto point =
                hud.view.rush()
                    ? on_canvas(hud, hud.view.atlas.place(transport.town.customers[hud.view.rush()->customer]), 10)
                    : std::nullopt) {
            bubble(hud.canvas, *point - glm::vec2(0, 3 * hud.canvas.pulse()), Icon::clock, colour::accent, "");
        }
    }
}

void label_road_tool(const Hud& hud, Place place, const Command& command) {
    const Transport& transport = hud.view.transport;
    const Quote quoted = quote(hud.view, command);
    std::vector<Place> points;
    std::string title = tr("Remove");
    if (const auto* road = std::get_if<command::BuildRoad>(&command)) {
        if (road->path.size() < 2) {
            ring(hud, place, 12, colour::text);
            return;
        }
        points = plan_route(hud.view, *road).points;
        title = local_money(quoted.cost);
    } else if (const auto* remove = std::get_if<command::RemoveRoad>(&command)) {
        const Road& removed = *find_id(transport.roads, remove->road);
        points = removed.points;
        if (quoted.cost > Money{}) {
            title = tr("Remove, with a way round for your rivals: {0}", local_money(quoted.cost));
            for (const Route& bypass : plan_removal(hud.view, removed).bypasses) {
                drape(hud, bypass.points, colour::good, 5);
            }
        }
    } else {
        points = find_id(transport.pipes, std::get<command::RemovePipe>(command).pipeline)->points;
    }
    if (points.size() >= 2) {
        drape(hud, points, quoted.allowed() && !hud.desk.tools.removes() ? colour::good : colour::bad, 5);
    }
    if (const auto point = label_point(hud, place, 14)) {
        bubble(hud.canvas, *point, quoted.allowed() ? Icon::road : Icon::ban,
               quoted.allowed() ? colour::good : colour::bad, title,
               quoted.allowed() && !points.empty() ? local_metres(path_length(points)) : tr(quoted.reason));
    }
}

} // namespace wildcatter::ui
