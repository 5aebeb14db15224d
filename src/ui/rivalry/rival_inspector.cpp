#include "ui/hud/panels.hpp"
#include "ui/rivalry/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/core.h>

namespace wildcatter::ui {

namespace {

std::string seen_from_the_road(const Well& well) {
    const std::string slanted = well.lean == Place{} ? "" : " Its bore is slanted.";
    if (well.layer && !well.seeking_below) {
        const char* doing = well.debit > 0 ? "is pumping" : "stands idle";
        return fmt::format("It struck oil at {}, and {}.{}", format_metres(well.layer->entry),
                           well.gusher ? "has blown out" : doing, slanted);
    }
    return (well.state == WellState::dry ? "A dry hole, " : "Its bit is ") + format_metres(well.depth) + " down." +
           slanted;
}

/// The player's well that this one most likely drains, or null.
const Well* victim_of(const CompanyView& view, const Well& theirs) {
    const Well* victim = nullptr;
    for (const Well& well : view.company.wells) {
        if (well.drained_by_others > 0 && may_share_field(well, theirs) &&
            (victim == nullptr ||
             distance(well.strike(), theirs.strike()) < distance(victim->strike(), theirs.strike()))) {
            victim = &well;
        }
    }
    return victim;
}

void draw_answers(const Hud& hud, Rect room, const Well& own, const Well& theirs) {
    const BarrelsPerSecond lifted = lifted_with(hud.view.company, own);
    const BarrelsPerSecond rate = std::max(
        0.1, std::round(10 * std::max(lifted, own.drained_by_others) * (0.1 + 0.9 * hud.memory.quota_share)) / 10);
    Rect quota = room.cut_bottom(26, 3);
    command_button(
        hud, quota.cut_right(156, 2), command::OfferQuota{own.id, theirs.id, rate},
        {.label = "Quota: " + format_rate(rate) + " each",
         .tip = "Propose that neither lift more from this field. Either side can break it, and rivals remember.",
         .name = "Propose quota"});
    slider(hud.canvas, quota, "Quota rate", hud.memory.quota_share, 18);
    if (button(hud.canvas, room.cut_bottom(26, 4),
               {"Outpump it", Icon::up, "A stronger rig, or a second one, takes the oil first."})) {
        hud.desk.selected = hud.memory.upgrading = own.id;
    }
    hud.canvas.paragraph(room,
                         fmt::format("Under {}, you lift {} and others take {}.", present::site_name(hud.view, own.id),
                                     format_rate(lifted), format_rate(own.drained_by_others)),
                         {Face::small, colour::accent});
}

} // namespace

void inspect_rival_well(const Hud& hud, Rect column, const Rivals::Sighting& seen) {
    const CompanyView& view = hud.view;
    const Well* victim = victim_of(view, seen.well);
    Card card(hud.canvas, "Inspector", column.cut_top(victim != nullptr ? 270 : 158), 10);
    Rect& room = card.room;
    draw_inspector_heading(hud, room.cut_top(24, 4), seen.well.id);
    Rect owner = room.cut_top(20, 2);
    lead_icon(hud.canvas, owner, Icon::rivals, paint_of(hud, seen.owner));
    hud.canvas.text(owner, view.rivals.name(seen.owner), {Face::strong, paint_of(hud, seen.owner)});
    Rect about = room.cut_top(52, 4);
    hud.canvas.paragraph(about,
                         seen_from_the_road(seen.well) + (view.rivals.standing(seen.owner).bears_grudge(view.self)
                                                              ? " They remember the quota that you broke."
                                                              : ""),
                         {Face::small, colour::muted});
    const Rect buy = room.cut_bottom(26, 3);
    command_button(hud, buy.column(0, 2, 3), command::OfferForWell{seen.well.id, 0},
                   {.label = "Buy the well", .tip = "Ask its price. You can still say no."});
    command_button(
        hud, buy.column(1, 2, 3),
        command::OfferForLease{plat_of(view).name(plat_of(view).parcel_at(seen.well.plot.ground.place())), 0},
        {.label = "Buy the lease", .tip = "Ask the price of the parcel, with its holder's wells."});
    if (victim != nullptr) {
        draw_answers(hud, room, *victim, seen.well);
    }
}

void draw_sharing_row(const Hud& hud, Rect& room, const Well& well) {
    if (const Offer* quota = quota_on(hud.view, well)) {
        command_button(
            hud, room.cut_top(26, 4), command::BreakQuota{quota->id},
            {"Break the quota", Icon::ban, "They will agree no other with you, and ask double for what they sell."});
    } else if (const std::optional<Rivals::Sighting> drainer = likely_drainer(hud.view, well)) {
        if (button(hud.canvas, room.cut_top(26, 4),
                   {.label = "Answer them",
                    .icon = Icon::deal,
                    .tip = "Outpump them, buy them out, or agree a quota.",
                    .primary = true})) {
            hud.desk.visit(hud.view, drainer->well.id);
        }
    }
}

} // namespace wildcatter::ui
