#include "present/geology/geology_advice.hpp"
#include "present/text/tr.hpp"
#include "ui/canvas/draping.hpp"
#include "ui/haulage/panels.hpp"
#include "ui/hud/panels.hpp"
#include "ui/rivalry/panels.hpp"
#include "ui/wells/panels.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

void draw_layer(const Hud& hud, Rect row, const Probe& probe, const Layer& layer) {
    Canvas& canvas = hud.canvas;
    const RigType& rig = hud.view.catalogue.rigs[present::tier_reaching(hud.view.catalogue.rigs, layer.entry)];
    const BarrelsPerSecond net = best_net(rig, natural_pressure(layer.pressure, layer.entry));
    canvas.fill(row, colour::sunken);
    row = row.inset(7, 4);
    Rect top = row.cut_top(22);
    if (button(canvas, top.cut_right(50, 4),
               {.label = tr("Drill"),
                .tip = tr("Aim a rig at this layer"),
                .name = fmt::format("Drill field {}", number_of(layer.field)),
                .primary = net > trickle})) {
        hud.desk.aim(hud.view, Tool::rig, {probe.plot.ground.place(), layer.entry, std::max(0.0, layer.entry - 1)});
    }
    canvas.text(top, tr("{0} to {1}", local_count(layer.entry), local_metres(layer.exit)), {Face::strong});
    const std::string kind = present::describe_kind(layer);
    const std::string field = present::describe_pressure(layer.pressure);
    const Rect about = row.cut_top(16);
    canvas.tip(about, tr("Field {0}: {1}, {2:.1f} MPa", number_of(layer.field), field, layer.pressure));
    canvas.text(about, kind.empty() ? field : kind, {Face::small, kind.empty() ? colour::muted : colour::accent});
    canvas.text(row.cut_top(16),
                net > trickle ? tr("{0} gives {1}", tr(rig.name), format_rate(net))
                              : tr("{0} would lose oil", tr(rig.name)),
                {Face::small, net > trickle ? colour::good : colour::bad});
}

void inspect_probe(const Hud& hud, Rect room, const Probe& probe) {
    Canvas& canvas = hud.canvas;
    const Metres reach = hud.view.type_of(probe).reach;
    demolish_button(hud, room.cut_bottom(26, 8), probe.id);
    canvas.text(room.cut_top(18, 6),
                probe.finished ? tr("It went down {0}", local_metres(probe.depth))
                               : tr("Drilling: {0} down", local_metres(probe.depth)),
                {Face::small, colour::muted});

    const Rect core = room.cut_left(14, 8);
    const auto stretch = [&](Metres from, Metres to) {
        return Rect{core.x, core.at(0, static_cast<float>(from / reach)).y, core.w,
                    std::max(3.0F, core.h * static_cast<float>((to - from) / reach))};
    };
    canvas.fill(core, colour::sunken);
    canvas.fill(stretch(0, probe.depth), {hud.look.style.below.ground.srgb, 1});
    for (const Trace& trace : probe.traces) {
        canvas.fill(stretch(trace.top, trace.bottom), {hud.look.style.below.of(trace.substance).srgb, 1});
    }
    for (const Layer& layer : probe.layers) {
        canvas.fill(stretch(layer.entry, layer.exit), colour::ink);
    }
    if (probe.layers.empty()) {
        const char* dry = present::has_met_brine(probe.traces) ? tr("Only salt water lies under this spot.")
                                                               : tr("Dry: no oil lies under this spot.");
        placard(canvas, room, probe.finished ? dry : tr("No oil so far."));
    }
    rows(canvas, room, 62, probe.layers.size(), hud.memory.first_layer,
         [&](Rect row, std::size_t i) { draw_layer(hud, row, probe, probe.layers[i]); });
}

void inspect_tank(const Hud& hud, Rect room, const Tank& tank) {
    demolish_button(hud, room.cut_bottom(26, 8), tank.id);
    if (hud.view.rules.haulage && !tank.yard) {
        inspect_haulage(hud, room, tank.id);
        return;
    }
    const double share = present::fullness_of(hud.view, tank);
    const Rect figures = room.cut_top(34, 8);
    figure(hud.canvas, figures.column(0, 2), tr("Adds room for"), present::in_barrels(hud.view.type_of(tank).capacity));
    figure(hud.canvas, figures.column(1, 2),
           tank.yard ? tr("{0} yard", tr(hud.view.rules.markets[*tank.yard].name)) : tr("Store"),
           tank.plot.building > 0 ? tr("Being built") : tr("{0:.0f}% full", 100 * share),
           tank.yard ? tr("Oil here can be sold at once.") : tr("The camp and all your tanks share one store."));
    meter(hud.canvas, room.cut_top(6), share, colour::old_brass);
}

float height_of(const Hud& hud, const Well& well) {
    if (well.is_producer() || hud.memory.upgrading == well.id || hud.memory.hauling == well.id) {
        return 462;
    }
    const bool sinks = well.state != WellState::dry && !well.injector;
    const float buttons = sinks ? (hud.view.rules.earth ? 30.0F : 0.0F) + (hud.view.rules.hard_rock ? 29.0F : 0.0F) : 0;
    return (is_cut_off(hud.view, well) ? 232.0F : 196.0F) + (well.gusher ? 30 : 76 + buttons);
}
float height_of(const Hud& /*hud*/, const Probe& probe) {
    return 108 + 65 * static_cast<float>(std::clamp<std::size_t>(probe.layers.size(), 1, 4));
}
float height_of(const Hud& hud, const Tank& tank) {
    return hud.view.rules.haulage && !tank.yard ? 202 : 136;
}

/// Slides the view aside, once, if a site's inspector opens on top of it.
void uncover(const Hud& hud, SiteId site, Place place, Rect inspector) {
    constexpr float clearance = 60;
    const std::optional<glm::vec2> point = on_canvas(hud, place);
    if (std::exchange(hud.memory.uncovered, site) != site && point && inspector.contains(*point) &&
        hud.desk.camera.is_still() && !hud.desk.camera.is_cut() && !hud.desk.is_calm) {
        hud.desk.camera.pan({(point->x - inspector.x + clearance) / hud.canvas.screen().h, 0});
    }
}

} // namespace

void demolish_button(const Hud& hud, Rect rect, SiteId site) {
    const command::Demolish demolish{site};
    const std::string refund = local_money(refund_for(hud.view, site));
    if (!hud.view.company.plot(site)->started) {
        command_button(hud, rect, demolish,
                       {.label = tr("Undo"),
                        .icon = Icon::undo,
                        .tip = tr("Until work starts you get the full price back  [{0}]", hud.keys[Action::undo]),
                        .name = "Undo"});
    } else if (hud.memory.condemned == site && rect.contains(hud.canvas.mouse())) {
        command_button(hud, rect, demolish, {.label = tr("Sure?"), .name = "Demolish", .selected = true});
    } else {
        const bool pressed = button(hud.canvas, rect,
                                    {.label = tr("Demolish"),
                                     .icon = Icon::trash,
                                     .tip = sentences({tr("Returns {0} in salvage.", refund),
                                                       hud.view.rules.haulage ? tr("Any oil in it is lost.") : ""}),
                                     .name = "Demolish",
                                     .refusal = tr(hud.desk.ask(hud.view, demolish).reason)});
        hud.memory.condemned = pressed ? std::optional(site) : std::nullopt;
    }
}

void draw_inspector_heading(const Hud& hud, Rect heading, SiteId site) {
    if (button(hud.canvas, heading.cut_right(24, 3),
               {.icon = Icon::close, .tip = tr("Close  [Esc]"), .name = "Close inspector"})) {
        hud.desk.selected.reset();
    }
    if (button(hud.canvas, heading.cut_right(24, 3),
               {.icon = Icon::target, .tip = tr("Go there"), .name = "Go there"})) {
        hud.desk.visit(hud.view, site);
    }
    hud.canvas.text(heading, present::site_name(hud.view, site), {Face::strong, colour::accent});
}

void draw_inspector(const Hud& hud, Rect column) {
    if (const std::optional<Rivals::Sighting> theirs = hud.view.rivals.well(hud.desk.selected.value_or(SiteId{}))) {
        inspect_rival_well(hud, column, *theirs);
        return;
    }
    for_each_site(hud.view.company, [&]<class Site>(const Site& site) {
        if (site.id != hud.desk.selected) {
            return;
        }
        const Rect rect = column.cut_top(std::min(column.h, height_of(hud, site)));
        uncover(hud, site.id, site.plot.ground.place(), rect);
        Card card(hud.canvas, "Inspector", rect, 10);
        draw_inspector_heading(hud, card.room.cut_top(24, 4), site.id);
        if constexpr (std::is_same_v<Site, Well>) {
            inspect_well(hud, card.room, site);
        } else if constexpr (std::is_same_v<Site, Probe>) {
            inspect_probe(hud, card.room, site);
        } else {
            inspect_tank(hud, card.room, site);
        }
    });
}

} // namespace wildcatter::ui
