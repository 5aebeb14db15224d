#include "present/text/tr.hpp"
#include "ui/hud/panels.hpp"
#include "wildcatter/present/survey/pictures.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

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

    std::vector<glm::vec2> operator()(std::span<const Place> path) const {
        std::vector<glm::vec2> points(path.size());
        std::ranges::transform(path, points.begin(), *this);
        return points;
    }
};

/// The land with its leases and roads, which change too seldom to be drawn in each frame.
io::ColourImage paint_county(const Hud& hud) {
    const CompanyView& view = hud.view;
    std::optional<io::ColourImage>& bare = hud.memory.bare_map;
    if (!bare) {
        bare = present::paint_map(view.terrain, *hud.diorama.ground(), hud.look.style);
    }
    io::ColourImage image = *bare;
    const Metres pixel = view.terrain.extent() / image.width;
    const auto tint = [&](glm::ivec2 at, Rgba colour) {
        at = glm::clamp(at, 0, image.width - 1);
        for (int channel = 0; channel < 3; ++channel) {
            std::uint8_t& sample = image.at(at.x, at.y)[channel];
            sample = static_cast<std::uint8_t>(glm::mix(static_cast<float>(sample), 255 * colour[channel], colour.a));
        }
    };
    for (int index = 0; index < image.width * image.height && has_leases(view); ++index) {
        const glm::ivec2 at{index % image.width, index / image.width};
        if (const std::optional<CompanyId> owner = holder_at(view, Place{at.x + 0.5, at.y + 0.5} * pixel)) {
            tint(at, faded(paint_of(hud, owner), 0.3F));
        }
    }
    for (const Road& road : view.transport.roads) {
        const int steps = static_cast<int>(path_length(road.points) / pixel);
        for (int step = 0; step <= steps; ++step) {
            const Place place = along_path(road.points, step * pixel) * (1 / pixel);
            tint({place.x, place.z}, road.is_street ? colour::chalk : from_hex(0x5A3F22));
        }
    }
    return image;
}

void chart_land(const Hud& hud, const Projection& spot) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    Hash edition = Hash{}.add(view.county.parcels);
    for (const Road& road : view.transport.roads) {
        edition.add(road.id);
    }
    canvas.picture(spot.map, fmt::format("county {} {}", fmt::ptr(hud.diorama.ground().get()), edition.bits),
                   [&] { return paint_county(hud); });

    for (const Scan& scan : view.company.scans) {
        if (hud.desk.sheet == Sheet::scans && &scan == hud.desk.scan_on_show(view)) {
            canvas.line(spot(scan.path), colour::radar, 2);
        } else if (hud.desk.sheet == Sheet::scans || hud.desk.tools.tool() == Tool::radar) {
            canvas.line(spot(scan.path), faded(colour::sunken, 0.45F));
        }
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
    for (CompanyId company = 0; company < view.rivals.count() && view.rivals.count() > 1; ++company) {
        draw_emblem(hud, spot(view.terrain.camps[company]), 4.5F, company);
    }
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
                       [&] { return present::paint_map(hud.view.terrain, ground, hud.look.style, 400); });
}

void draw_minimap(const Hud& hud, Rect rect) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    const Card card(canvas, "Minimap", rect, 5);
    const Canvas::Over land(canvas, Backing::ink);
    const Rect map = card.room;
    const Metres extent = view.terrain.extent();
    const Projection spot{map, extent};

    chart_land(hud, spot);
    chart_sites(hud, spot);

    std::vector<glm::vec2> footprint;
    const float level = hud.camera.orbit().focus.y;
    for (const glm::vec2 corner : {glm::vec2(0, 0.2F), {1, 0.2F}, {1, 1}, {0, 1}, {0, 0.2F}}) {
        footprint.push_back(spot(present::to_place(hud.camera.pick_level(level, corner * hud.camera.viewport()))));
    }
    if (const std::optional<present::Section>& section = hud.desk.section) {
        const present::CutFace& face = section->face;
        canvas.line(spot(std::array{face.cut.place_at(face.left), face.cut.place_at(face.right)}), colour::text, 2);
    } else if (!hud.desk.camera.is_underground()) {
        canvas.line(footprint, faded(colour::text, 0.9F), 1.3F);
    }

    canvas.tip(map, sentences({tr("North is up. Click to go there."),
                               tr("Gold dots are your wells, red ones have stopped, and black ones are seeps."),
                               view.transport.town.gates.empty() ? "" : tr("Blue dots are buyers.")},
                              "\n"));
    if (canvas.touch_area(map, "Map").held) {
        const glm::vec2 share = map.share_of(canvas.mouse());
        hud.desk.knacks.insert(present::Knack::pan);
        hud.desk.camera.look_at({share.x * extent, share.y * extent});
    }
}

} // namespace wildcatter::ui
