#include "present/text/tr.hpp"
#include "ui/hud/panels.hpp"
#include "ui/rivalry/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

std::string seen_from_the_road(const Well& well) {
    const std::string slanted = well.lean == Place{} ? "" : tr("Its bore is slanted.");
    if (well.injector) {
        return sentences({tr("It pumps water into a field {0} down.", local_metres(well.injector->depth)), slanted});
    }
    if (well.layer && !well.seeking_below) {
        const std::string depth = local_metres(well.layer->entry);
        const std::string doing = well.debit > 0 ? tr("It struck oil at {0}, and is pumping.", depth)
                                                 : tr("It struck oil at {0}, and stands idle.", depth);
        return sentences({well.gusher ? tr("It struck oil at {0}, and has blown out.", depth) : doing, slanted});
    }
    const std::string depth = local_metres(well.depth);
    return sentences(
        {well.state == WellState::dry ? tr("A dry hole, {0} down.", depth) : tr("Its bit is {0} down.", depth),
         slanted});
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
        {.label = tr("Quota: {0} each", format_rate(rate)),
         .tip = tr("Propose that neither lift more from this field. Either side can break it, and rivals remember."),
         .name = "Propose quota"});
    slider(hud.canvas, quota, "Quota rate", hud.memory.quota_share, 18);
    if (button(hud.canvas, room.cut_bottom(26, 4),
               {.label = tr("Outpump it"),
                .icon = Icon::up,
                .tip = tr("A stronger rig, or a second one, takes the oil first."),
                .name = "Outpump it"})) {
        hud.desk.selected = hud.memory.upgrading = own.id;
    }
    hud.canvas.paragraph(room,
                         tr("Under {0}, you lift {1} and others take {2}.", present::site_name(hud.view, own.id),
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
    draw_emblem(hud, owner.cut_left(16, 6).centre(), 6.5F, seen.owner);
    hud.canvas.text(owner, view.rivals.name(seen.owner), {Face::strong, paint_of(hud, seen.owner)});
    Rect about = room.cut_top(52, 4);
    hud.canvas.paragraph(
        about,
        sentences({seen_from_the_road(seen.well), view.rivals.standing(seen.owner).bears_grudge(view.self)
                                                      ? tr("They remember the quota that you broke.")
                                                      : ""}),
        {Face::small, colour::muted});
    const Rect buy = room.cut_bottom(26, 3);
    command_button(
        hud, buy.column(0, 2, 3), command::OfferForWell{seen.well.id, 0},
        {.label = tr("Buy the well"), .tip = tr("Ask its price. You can still say no."), .name = "Buy the well"});
    command_button(
        hud, buy.column(1, 2, 3),
        command::OfferForLease{plat_of(view).name(plat_of(view).parcel_at(seen.well.plot.ground.place())), 0},
        {.label = tr("Buy the lease"),
         .tip = tr("Ask the price of the parcel, with its holder's wells."),
         .name = "Buy the lease"});
    if (victim != nullptr) {
        draw_answers(hud, room, *victim, seen.well);
    }
}

void draw_sharing_row(const Hud& hud, Rect& room, const Well& well) {
    if (const Offer* quota = quota_on(hud.view, well)) {
        command_button(hud, room.cut_top(26, 4), command::BreakQuota{quota->id},
                       {.label = tr("Break the quota"),
                        .icon = Icon::ban,
                        .tip = tr("They will agree no other with you, and ask double for what they sell."),
                        .name = "Break the quota"});
    } else if (const std::optional<Rivals::Sighting> drainer = likely_drainer(hud.view, well)) {
        if (button(hud.canvas, room.cut_top(26, 4),
                   {.label = tr("Answer them"),
                    .icon = Icon::deal,
                    .tip = tr("Outpump them, buy them out, or agree a quota: a limit on what each of you pumps."),
                    .name = "Answer them",
                    .primary = true})) {
            hud.desk.visit(hud.view, drainer->well.id);
        }
    }
}

} // namespace wildcatter::ui
