#include "present/geology/geology_advice.hpp"
#include "present/text/tr.hpp"
#include "ui/survey/panels.hpp"
#include "wildcatter/present/survey/pictures.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

/// A scan on screen.
struct Section {
    Rect area;
    Metres length = 0;
    Metres reach = 0;

    glm::vec2 at(Metres along, Metres depth) const {
        return area.at(static_cast<float>(along / length), static_cast<float>(std::min(depth / reach, 1.0)));
    }
};

/// 1, 2 or 5 times a power of ten, giving at most `most` steps.
Metres round_step(Metres whole, double most) {
    const double decade = std::pow(10, std::floor(std::log10(whole / most)));
    for (const double multiple : {1, 2, 5}) {
        if (whole / (decade * multiple) <= most) {
            return decade * multiple;
        }
    }
    return 10 * decade;
}

void draw_axes(Canvas& canvas, const Section& section) {
    const Rect& area = section.area;
    const Metres down = round_step(section.reach, area.h / 30);
    for (int tick = 0; tick * down <= section.reach; ++tick) {
        const glm::vec2 at = section.at(0, tick * down);
        canvas.line(at - glm::vec2(4, 0), at, colour::muted);
        canvas.text(Rect{area.x - 62, at.y - 8, 55, 16}.kept_in(area.inset(-62, -4)), local_metres(tick * down),
                    {Face::small, colour::muted, Align::right});
    }
    const Rect labels{area.x, area.bottom() + 5, area.w, 16};
    canvas.text(labels, "A", {Face::strong, colour::radar});
    canvas.text(labels, "B", {Face::strong, colour::radar, Align::right});
    const Metres across = std::max(1.0, round_step(section.length, area.w / 70));
    for (int tick = 1; tick * across < section.length * (1 - 45 / area.w); ++tick) {
        const glm::vec2 at = section.at(tick * across, section.reach);
        canvas.line(at, at + glm::vec2(0, 4), colour::muted);
        canvas.text({at.x - 30, labels.y, 60, 16}, local_metres(tick * across),
                    {Face::small, colour::muted, Align::centre});
    }
}

void draw_reaches(const Hud& hud, const Section& section) {
    float free_from = section.area.y;
    for (const RigType& rig : hud.view.catalogue.rigs) {
        const glm::vec2 end = section.at(section.length, rig.reach);
        if (rig.reach <= section.reach && end.y - 17 >= free_from) {
            hud.canvas.dashes(section.at(0, rig.reach), end, faded(colour::accent, 0.85F));
            const std::string limit = tr("{0} stops here", tr(rig.name));
            const float width = hud.canvas.width(limit, Face::small) + 10;
            const Rect label{end.x - width, end.y - 17, width, 16};
            hud.canvas.fill(label, faded(colour::sunken, 0.7F), 4);
            hud.canvas.text(label, limit, {Face::small, colour::accent, Align::centre});
            free_from = end.y;
        }
    }
}

/// The company's own holes near the line, with the oil they met.
void draw_holes(const Hud& hud, const Section& section, const Scan& scan) {
    const auto hole = [&](const Plot& plot, Metres depth, std::span<const Layer> layers) {
        const PathApproach near = closest_approach(scan.path, plot.ground.place());
        if (near.gap > 60) {
            return;
        }
        hud.canvas.line(section.at(near.along, 0), section.at(near.along, depth), faded(colour::text, 0.7F));
        for (const Layer& layer : layers) {
            hud.canvas.line(section.at(near.along, layer.entry), section.at(near.along, layer.exit), colour::accent, 4);
        }
    };
    for (const Well& well : hud.view.company.wells) {
        hole(well.plot, well.depth, well.layer ? std::span(&*well.layer, 1) : std::span<const Layer>());
    }
    for (const Probe& probe : hud.view.company.probes) {
        hole(probe.plot, probe.depth, probe.layers);
    }
}

/// Names the colours that are in the picture.
void draw_key(const Hud& hud, Rect area, const Slice& slice) {
    Rect row = area.inset(4).cut_bottom(18);
    for (const Substance substance : {Substance::rock, Substance::gas, Substance::brine}) {
        if (std::ranges::count(slice.traces, substance, &Trace::substance) > 0) {
            const std::string name = present::substance_name(substance);
            Rect key = row.cut_left(hud.canvas.width(name, Face::small) + 28, 4);
            hud.canvas.fill(key, faded(colour::sunken, 0.8F), 4);
            hud.canvas.disc(key.cut_left(20).centre(), 5, {hud.look.style.below.of(substance).srgb, 1});
            hud.canvas.text(key, name, {Face::small});
        }
    }
}

void follow_mouse(const Hud& hud, const Section& section, const Scan& scan) {
    Canvas& canvas = hud.canvas;
    const Touch touch = canvas.touch_area(section.area, "Slice");
    if (!touch.hovered) {
        return;
    }
    const glm::vec2 share = section.area.share_of(canvas.mouse());
    const Place place = along_path(scan.path, share.x * section.length);
    const Metres depth = share.y * section.reach;
    canvas.line(section.area.at(share.x, 0), canvas.mouse(), colour::text);
    canvas.outline(Rect::around(canvas.mouse(), {12, 12}), colour::text, 6);
    hud.memory.scan_mark = hud.view.terrain.surface(place) - Point{0, depth, 0};

    const RigType& rig = hud.view.catalogue.rigs[present::tier_reaching(hud.view.catalogue.rigs, depth)];
    canvas.tip(section.area,
               tr("{0} down: {1}\nClick to drill or probe here", local_metres(depth),
                  rig.reach >= depth ? tr(rig.name) : tr("too deep to drill")),
               true);
    if (touch.clicked) {
        // The margin forgives a click a little under the patch that was meant.
        hud.desk.aim(hud.view, Tool::rig, {place, depth, std::max(0.0, depth - 0.1 * section.reach)});
    }
}

void draw_pager(const Hud& hud, Rect heading, const Scan& scan) {
    const std::vector<Scan>& scans = hud.view.company.scans;
    const auto index = static_cast<std::size_t>(&scan - scans.data());
    if (button(hud.canvas, heading.cut_left(28, 2),
               {.icon = Icon::previous,
                .name = "Earlier scan",
                .refusal = index == 0 ? tr("This is the first scan.") : ""})) {
        hud.desk.show_scan(hud.view, scans[index - 1]);
    }
    hud.canvas.text(heading.cut_left(72, 2), tr("{0} of {1}", index + 1, scans.size()),
                    {Face::small, colour::text, Align::centre});
    if (button(hud.canvas, heading.cut_left(28, 12),
               {.icon = Icon::next,
                .name = "Later scan",
                .refusal = index + 1 == scans.size() ? tr("This is the latest scan.") : ""})) {
        hud.desk.show_scan(hud.view, scans[index + 1]);
    }
    const bool is_roomy = heading.w > 360;
    if (button(hud.canvas, heading.cut_right(is_roomy ? 104 : 26, 6),
               {.label = is_roomy ? tr("Cut open") : "",
                .icon = Icon::layers,
                .tip = tr("Cut the land open along this line"),
                .name = "Cut open"})) {
        hud.desk.cut_between(hud.view, scan.path.front(), scan.path.back(), hud.view.type_of(scan).reach / 1.12);
    }
    hud.canvas.tip(heading, tr("{0}. Noise grows with depth, and scanning the same line again gives the same picture.",
                               tr(hud.view.type_of(scan).name)));
    hud.canvas.text(heading, tr("Click a bright, flat patch, if any shows."), {Face::small, colour::muted});
}

} // namespace

void draw_radar_viewer(const Hud& hud, Rect heading, Rect room) {
    const Scan* scan = hud.desk.scan_on_show(hud.view);
    if (scan == nullptr) {
        placard(hud.canvas, room,
                tr("No scans yet. Choose Radar and drag a line across the land to see what lies under it."));
        return;
    }
    room.cut_left(56);
    room.cut_bottom(16);
    const Section section{room, path_length(scan->path), hud.view.type_of(*scan).reach};
    hud.canvas.picture(
        room,
        fmt::format("scan {} to point {} of {}", number_of(scan->id), scan->path.size(),
                    fmt::ptr(hud.diorama.ground().get())),
        [&] { return present::colour_slice(*hud.view.slices.at(scan->id), hud.look.style); }, true);
    hud.canvas.frame(room.inset(-3), colour::old_brass, 3);
    draw_axes(hud.canvas, section);
    draw_pager(hud, heading, *scan);
    const Canvas::Over picture(hud.canvas, Backing::ink);
    if (const float swept = hud.diorama.swept(scan->id); swept < 1) {
        hud.canvas.fill(room.cut_right(room.w * (1 - swept)), colour::sunken);
        hud.canvas.line(room.at(1, 0), room.at(1, 1), colour::radar, 2);
    }
    draw_holes(hud, section, *scan);
    draw_reaches(hud, section);
    draw_key(hud, section.area, *hud.view.slices.at(scan->id));
    if (const std::optional<present::Aim> echo = hud.instruction ? hud.instruction->echo : std::nullopt) {
        hud.memory.echo_mark = section.at(closest_approach(scan->path, echo->place).along, echo->depth);
    }
    follow_mouse(hud, section, *scan);
}

} // namespace wildcatter::ui
