#include "panels.hpp"
#include "wildcatter/present/pictures.hpp"
#include "wildcatter/rules/leases.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

struct Projection {
    Rect map;
    Metres extent = 1;

    glm::vec2 operator()(Place place) const {
        return map.at(static_cast<float>(std::clamp(place.x / extent, 0.0, 1.0)),
                      static_cast<float>(std::clamp(place.z / extent, 0.0, 1.0)));
    }

    /// Without the points that are too close together to show.
    std::vector<glm::vec2> operator()(std::span<const Place> path) const {
        std::vector<glm::vec2> points;
        for (const Place& place : path) {
            if (const glm::vec2 point = (*this)(place);
                points.empty() || &place == &path.back() || glm::distance(point, points.back()) > 6) {
                points.push_back(point);
            }
        }
        return points;
    }
};

void chart_land(const Hud& hud, const Projection& spot) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    const Plat plat = plat_of(view);
    for (ParcelId parcel = 0; parcel < view.county.parcels.size(); ++parcel) {
        if (const std::optional<CompanyId> owner = view.county.parcels[parcel].owner) {
            canvas.fill(
                Rect::around(spot(plat.centre(parcel)), glm::vec2(spot.map.w / static_cast<float>(plat.across) - 1)),
                faded(paint_of(hud, owner), 0.3F));
        }
    }

    for (const Scan& scan : view.company.scans) {
        if (hud.desk.sheet == Sheet::scans && &scan == hud.desk.scan_on_show(view)) {
            canvas.line(spot(scan.path), colour::radar, 2);
        } else if (hud.desk.sheet == Sheet::scans || hud.desk.tools.tool() == Tool::radar) {
            canvas.line(spot(scan.path), faded(colour::sunken, 0.45F));
        }
    }
    for (const Road& road : view.transport.roads) {
        canvas.line(spot(road.points), road.is_street ? faded(colour::text, 0.6F) : faded(from_hex(0x6B4F30), 0.7F));
    }
    for (const Tile gate : view.transport.town.gates) {
        canvas.disc(spot(view.atlas.place(gate)), 4.5F, colour::sunken);
        canvas.disc(spot(view.atlas.place(gate)), 3.2F, colour::water);
    }
    const auto mark_patches = [&](const auto& patches, Rgba colour) {
        for (const auto& patch : patches) {
            const Grid grid = view.map().grid();
            canvas.fill(Rect::around(spot(grid.centre(grid.spot_in(patch.id))) + 1.0F, {2.4F, 2.4F}), colour);
        }
    };
    mark_patches(view.earth.oil, faded(colour::sunken, 0.7F));
    mark_patches(view.earth.fires, colour::bad);
}

void chart_sites(const Hud& hud, const Projection& spot) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    if (const Helicopter& helicopter = view.company.helicopter; helicopter.is_airborne) {
        canvas.icon(spot(helicopter.position.place()), Icon::helicopter, colour::text);
    }
    for (const Place seep : view.seeps) {
        canvas.disc(spot(seep), 2.4F, colour::sunken);
    }
    for (const Tank& tank : view.company.tanks) {
        canvas.fill(Rect::around(spot(tank.plot.ground.place()), {4, 4}), colour::text);
    }
    view.rivals.for_each_well([&](CompanyId owner, const Well& well) {
        canvas.fill(Rect::around(spot(well.plot.ground.place()), {3, 3}), paint_of(hud, owner));
    });
    // They shrink as they grow in number, so that a late game's land still shows.
    const float radius = view.company.wells.size() > 12 ? 1.7F : 2.6F;
    for (const Well& well : view.company.wells) {
        const glm::vec2 at = spot(well.plot.ground.place());
        const bool is_selected = well.id == hud.desk.selected;
        canvas.disc(at, radius + (is_selected ? 2.0F : 1.0F), is_selected ? colour::text : colour::sunken);
        canvas.disc(at, radius, well.debit > trickle || !well.layer ? colour::accent : colour::bad);
    }
}

} // namespace

void draw_land_picture(const Hud& hud, Rect rect) {
    const present::Ground& ground = *hud.diorama.ground();
    hud.canvas.picture(rect, fmt::format("map {}", fmt::ptr(&ground)),
                       [&] { return present::paint_map(hud.view.terrain, ground, hud.look.style); });
}

void draw_minimap(const Hud& hud, Rect rect) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    const Card card(canvas, "Minimap", rect, 5);
    const Rect map = card.room;
    const Metres extent = view.terrain.extent();
    const Projection spot{map, extent};
    draw_land_picture(hud, map);
    chart_land(hud, spot);
    chart_sites(hud, spot);

    std::vector<glm::vec2> footprint;
    const float level = hud.camera.orbit().focus.y;
    for (const glm::vec2 corner : {glm::vec2(0, 0.2F), {1, 0.2F}, {1, 1}, {0, 1}, {0, 0.2F}}) {
        footprint.push_back(spot(present::to_place(hud.camera.pick_level(level, corner * hud.camera.viewport()))));
    }
    if (!hud.desk.camera.is_underground()) {
        canvas.line(footprint, faded(colour::text, 0.9F), 1.3F);
    }

    canvas.tip(map, "North is up. Click to go there.");
    if (canvas.touch(map, "Map").held) {
        const glm::vec2 share = map.share_of(canvas.mouse());
        hud.desk.camera.look_at({share.x * extent, share.y * extent});
    }
}

} // namespace wildcatter::ui
