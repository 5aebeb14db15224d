#include "present/text/tr.hpp"
#include "ui/career/panels.hpp"
#include "wildcatter/present/text/amounts.hpp"

namespace wildcatter::ui {

namespace {

void draw_evidence(const CareerScreen& screen, Rect& room, LeaseId lease) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const Estimate estimate = estimate_of(view, lease);
    const Worked* worked = find_id(view.state.worked, lease);
    if (worked == nullptr && estimate.sureness <= least_sureness) {
        canvas.paragraph(room, tr("Nobody knows what lies under it."), {Face::strong}, 8);
        return;
    }
    const double richness = worked != nullptr ? worked->richness : estimate.richness;
    const bool is_known = worked != nullptr || estimate.sureness == 1;
    const Word* word = find_id(view.firm().words, lease);
    Rect row = room.cut_top(22, 2);
    draw_drops(canvas, row.cut_left(50, 8).centre(), present::drops_for(richness),
               is_known ? colour::accent : colour::text);
    canvas.text(row, present::richness_in_words(richness), {Face::strong});
    std::string source = word != nullptr ? tr("So the rumour goes.") : tr("A guess, from the leases nearby.");
    source = is_known ? tr("Your survey says so.") : source;
    if (worked != nullptr) {
        const std::string oil = present::in_barrels(worked->lifted);
        source = worked->by == view.self ? tr("You lifted {0} here.", oil)
                                         : tr("{0} lifted {1} here.", view.state.firms[worked->by].name, oil);
    }
    canvas.paragraph(room, source, {Face::small, colour::muted}, 8);
}

void draw_cautions(const CareerScreen& screen, Rect& room, LeaseId lease) {
    const CareerView& view = screen.view;
    const Region& region = view.rules.region_of(lease);
    if (const Perk* needed = find_id(view.rules.upgrades, region.needs);
        needed != nullptr && !view.firm().has(region.needs)) {
        screen.canvas.paragraph(room, tr("Much of its oil is out of reach without {0}.", tr(needed->name)),
                                {Face::small, colour::bad}, 6);
    }
    if (const std::optional<CompanyId> neighbour = view.neighbour_at(lease);
        neighbour && neighbour != view.claimant(lease)) {
        screen.canvas.paragraph(
            room, tr("{0} is next door, and would share your fields.", present::owner_says(view, *neighbour, "").name),
            {Face::small, paint_of(screen, *neighbour)}, 6);
    }
}

void draw_chosen_lease(const CareerScreen& screen, Rect room, LeaseId lease) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const Region& region = view.rules.region_of(lease);
    Rect title = room.cut_top(30, 4);
    title.cut_left(canvas.text(title, tr("Lease {0}", lease_name(lease)), {Face::large, colour::accent}));
    canvas.text(title, tr(region.name), {Face::body, colour::muted, Align::right});
    if (room.h > 380) {
        draw_postcard(canvas, room.cut_top(100, 6), screen.look, region.palette, static_cast<Tier>(region.landform));
    }
    canvas.paragraph(room, tr(region.blurb), {Face::small, colour::muted}, 10);
    if (region.opens > view.state.season) {
        canvas.paragraph(room, tr("Opens in season {0}", region.opens), {Face::strong});
        return;
    }
    draw_evidence(screen, room, lease);
    if (!view.is_for_sale(lease)) {
        canvas.paragraph(room, tr("It has had its season. The leases beside it are likely to be much the same."),
                         {Face::small});
        return;
    }
    draw_cautions(screen, room, lease);
    const std::optional<CompanyId> leader = view.claimant(lease);
    const char* verb = leader ? tr("Outbid for") : tr("Bid");
    step_button(screen, room.cut_bottom(34, 6), career_step::BuySurvey{lease},
                {.label = tr("Survey"),
                 .icon = Icon::search,
                 .tip = tr("Learn how much oil it holds, and so guess better at the leases beside it."),
                 .name = "Survey"});
    step_button(screen, room.cut_bottom(40, 10), career_step::BidForLease{lease},
                {.label = leader == view.self ? tr("Yours is the best bid") : verb,
                 .icon = Icon::gavel,
                 .tip = tr("You hold one lease a season. A bid that is beaten, or that you move, comes back to you."),
                 .name = "Bid",
                 .primary = !view.firm().claim});
    if (leader && leader != view.self) {
        canvas.paragraph(room,
                         tr("{0} has bid {1}.", present::owner_says(view, *leader, "").name,
                            format_dollars(view.state.firms[*leader].claim->price)),
                         {Face::small, paint_of(screen, *leader)});
    }
    if (const std::optional<present::Speech> word = present::word_on_bidding(view); word && room.h >= 64) {
        draw_speech(screen, room.cut_bottom(64, 10), *word);
    }
}

} // namespace

void draw_land_auction(const CareerScreen& screen, Rect room) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const Rect side = room.cut_right(320);
    draw_county(screen, room);
    const Card card(canvas, "Land auction", side, 14);
    room = card.room;
    const std::optional<Claim>& claim = view.firm().claim;
    step_button(screen, room.cut_bottom(44, 6), career_step::Sign{},
                {.label = claim ? tr("Sign for {0}, and drill", lease_name(claim->lease)) : tr("You have no lease yet"),
                 .icon = Icon::derrick,
                 .tip = claim ? tr("You take {0} with you.", format_dollars(view.stake())) : "",
                 .name = "Sign",
                 .primary = true});
    rumour_button(screen, room.cut_bottom(34, 6));
    if (const std::optional<present::Speech> word = present::word_on_bidding(view); word && !screen.memory.lease) {
        draw_speech(screen, room.cut_bottom(64, 10), *word);
    }
    if (screen.memory.lease) {
        draw_chosen_lease(screen, room, *screen.memory.lease);
        return;
    }
    if (room.h > 400) {
        draw_still_life(canvas, room.cut_top(110, 10), screen.look, "gavel", paint_of(screen, view.self));
    }
    canvas.text(room.cut_top(30, 8), tr("The land auction"), {Face::large, colour::accent});
    canvas.paragraph(room, tr("Click a lease on the map, and bid for it. That is where you will drill this season."),
                     {}, 10);
    canvas.paragraph(
        room, tr("Oil runs across the borders, so look beside the leases that did well. A survey tells you for sure."),
        {Face::body, colour::muted}, 10);
    canvas.paragraph(room, tr("The faces show what your rivals have bid for."), {Face::body, colour::muted});
}

} // namespace wildcatter::ui
