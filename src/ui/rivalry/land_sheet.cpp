#include "present/text/tr.hpp"
#include "ui/hud/panels.hpp"
#include "ui/rivalry/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/goals/prospectus.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/present/scene/overlays.hpp"
#include "wildcatter/present/survey/pictures.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

/// Letters the columns and numbers the rows in the margins, where no sign of oil can hide them. Returns what is left.
Rect draw_margins(Canvas& canvas, Rect room, const Plat& plat) {
    constexpr float margin = 18;
    const Rect map{room.x + margin, room.y + margin, room.w - margin, room.h - margin};
    const float pitch = map.w / static_cast<float>(plat.across);
    const Ink ink{Face::small, colour::muted, Align::centre};
    for (int line = 0; line < plat.across; line += static_cast<int>(std::ceil(14 / pitch))) {
        const std::string name = plat.name(line * plat.across + line);
        const float along = pitch * (static_cast<float>(line) + 0.5F);
        canvas.text(Rect::around({map.x + along, map.y - margin / 2}, glm::vec2(margin)), name.substr(0, 1), ink);
        canvas.text(Rect::around({map.x - margin / 2, map.y + along}, glm::vec2(margin)), name.substr(1), ink);
    }
    return map;
}

void mark_parcel_on_plat(const Hud& hud, Rect square, ParcelId parcel, int signs) {
    Canvas& canvas = hud.canvas;
    if (const std::optional<CompanyId> owner = hud.view.county.parcels[parcel].owner) {
        canvas.frame(square.inset(1), paint_of(hud, owner), std::min(4.0F, 0.14F * square.w));
        draw_emblem(hud, square.at(0.5F, 0.33F), std::min(8.0F, 0.2F * square.w), owner);
    } else if (find_id(hud.view.county.auctions, parcel) != nullptr) {
        canvas.disc(square.at(0.5F, 0.33F), std::min(11.0F, square.w / 2), colour::panel);
        canvas.icon(square.at(0.5F, 0.33F), Icon::gavel, faded(colour::accent, 0.6F + 0.4F * canvas.pulse()));
    }
    if (signs > 0 && square.w >= 36) {
        const int drops = std::min(3, signs);
        Rect chip = Rect::around(square.at(0.5F, 0.72F), {4 + 9 * static_cast<float>(drops), 15});
        canvas.fill(chip, colour::panel);
        chip.cut_left(2);
        for (int drop = 0; drop < drops; ++drop) {
            canvas.icon(chip.cut_left(9).centre(), Icon::oil, colour::accent);
        }
    } else if (signs > 0) {
        canvas.icon(square.at(0.5F, 0.7F), Icon::oil, colour::ink);
    }
}

void draw_plat(const Hud& hud, Rect room) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    const Plat plat = plat_of(view);
    const Rect map = draw_margins(canvas, room, plat);
    const auto spot = [&](Place place) {
        return map.at(static_cast<float>(place.x / view.terrain.extent()),
                      static_cast<float>(place.z / view.terrain.extent()));
    };
    const Canvas::Over land(canvas, Backing::ink);
    draw_land_picture(hud, map);
    std::vector<int> signs(plat.count());
    for (const Prospect& prospect : hud.desk.odds.prospects()) {
        ++signs[plat.parcel_at(prospect.place)];
    }
    const glm::vec2 size(map.w / static_cast<float>(plat.across));
    for (ParcelId parcel = 0; parcel < plat.count(); ++parcel) {
        const Rect square = Rect::around(spot(plat.centre(parcel)), size);
        const Touch touch = canvas.touch(square, "Parcel " + plat.name(parcel));
        canvas.frame(square, faded(colour::ink, 0.25F + 0.6F * touch.glow));
        mark_parcel_on_plat(hud, square, parcel, signs[parcel]);
        if (touch.clicked) {
            hud.desk.show_parcel(view, parcel);
        }
    }
    const Rect chosen = Rect::around(spot(plat.centre(hud.desk.parcel)), size);
    canvas.frame(chosen.inset(-3), colour::ink, 4);
    canvas.frame(chosen.inset(-2), colour::chalk, 2);
}

void draw_plat_key(const Hud& hud, Rect& room) {
    const std::size_t lines = (hud.view.rivals.count() + 1) / 2;
    Rect key = room.cut_bottom(25 + 17 * static_cast<float>(lines), 6);
    hud.canvas.fill(key, colour::sunken);
    key = key.inset(6, 4);
    Rect row = key.cut_bottom(17);
    lead_icon(hud.canvas, row, Icon::oil, colour::text);
    hud.canvas.text(row, tr("More drops, more signs of oil"), {Face::small, colour::muted});
    for (CompanyId company = 0; company < hud.view.rivals.count(); ++company) {
        row = company % 2 == 0 ? key.cut_top(17) : row;
        Rect cell = row.column(company % 2, 2);
        draw_emblem(hud, cell.cut_left(16, 6).centre(), 5.5F, company);
        hud.canvas.text(cell, present::who(hud.view, company), {Face::small, colour::muted});
    }
}

std::string what_is_known(const Hud& hud, ParcelId parcel) {
    const Plat plat = plat_of(hud.view);
    std::vector<Prospect> inside;
    std::ranges::copy_if(hud.desk.odds.prospects(), std::back_inserter(inside),
                         [&](const Prospect& prospect) { return plat.parcel_at(prospect.place) == parcel; });
    if (inside.empty()) {
        const bool is_scanned = std::ranges::any_of(hud.view.company.scans, [&](const Scan& scan) {
            return plat.parcel_at(along_path(scan.path, path_length(scan.path) / 2)) == parcel;
        });
        return is_scanned ? tr("Your scans show no clear sign of oil here.")
                          : tr("You know of no oil here. A scan may show some.");
    }
    const CompanyView& view = hud.view;
    const Prospect& best = inside.front();
    std::string outlook = present::format_chance({best.chance, best.depth});
    if (!view.county.parcels[parcel].owner) {
        // The payback is that of the lease and its first rig together.
        const RigType& rig = view.catalogue.rigs[present::tier_reaching(view.catalogue.rigs, best.depth)];
        const command::Drill drill{rig.id, best.place.x, best.place.z, std::max(0.0, best.depth - Odds::band_height)};
        outlook =
            present::prospectus(view, hud.desk.odds, drill, least_bid(view, parcel) + Money::from(rig.cost), best.depth)
                .text;
    }
    return tr_n("One sign of oil: {1}.", "{0} signs of oil. The best: {1}.", inside.size(), outlook);
}

/// The rigs that stand on a parcel, each with what it lifts.
void draw_rigs_on(const Hud& hud, Rect room, ParcelId parcel) {
    // Copies, since a rival's well lasts only for its visit.
    std::vector<std::pair<CompanyId, Well>> rigs;
    const auto note = [&](CompanyId owner, const Well& well) {
        if (plat_of(hud.view).parcel_at(well.plot.ground.place()) == parcel) {
            rigs.emplace_back(owner, well);
        }
    };
    for (const Well& well : hud.view.company.wells) {
        note(hud.view.self, well);
    }
    hud.view.rivals.for_each_well(note);
    if (rigs.empty() || room.h < 60) {
        return;
    }
    room.h = std::min(room.h, 96.0F);
    // The narrowest still holds its rate, and lets a full lease show in the smallest window.
    const float card_width = std::clamp(std::floor(room.w / static_cast<float>(rigs.size())) - 4, 60.0F, 74.0F);
    for (const auto& [owner, well] : rigs) {
        if (room.w < card_width) {
            break;
        }
        Rect card = room.cut_left(card_width, 4);
        hud.canvas.fill(card, colour::sunken);
        if (owner == hud.view.self) {
            hud.canvas.text(card.cut_bottom(20), format_rate(well.debit), {Face::small, colour::text, Align::centre});
        }
        draw_still_life(hud.canvas, card.inset(4), hud.look, hud.view.type_of(well).kind(), paint_of(hud, owner));
    }
}

void draw_bidding(const Hud& hud, Rect room, ParcelId parcel) {
    const CompanyView& view = hud.view;
    const Dollars least = least_bid(view, parcel).dollars();
    const Dollars most = std::max(
        least, std::min(12 * least, std::floor((view.company.cash + pledged_on(view.company, parcel)).dollars())));
    const Dollars limit = std::round(least + (most - least) * hud.memory.bid_share);
    const bool is_running = find_id(view.county.auctions, parcel) != nullptr;
    command_button(hud, room.cut_bottom(30, 2), command::Bid{plat_of(view).name(parcel), limit},
                   {.label = tr("Bid up to {0}", local_money(Money::from(limit))),
                    .icon = Icon::gavel,
                    .tip = tr("The money is put down now. What you do not need comes back."),
                    .name = "Bid",
                    .primary = true});
    slider(hud.canvas, room.cut_bottom(24), "Bid limit", hud.memory.bid_share, 40);
    hud.canvas.paragraph(
        room,
        is_running ? tr("The winner pays only one step above the next best bid.")
                   : tr("A bid puts it up for auction, for {0}.", format_duration(view.rivalry.leases.auction_seconds)),
        {Face::small, colour::muted});
    if (view.bell && view.rules.match) {
        hud.canvas.paragraph(room, tr("Rent is {0:g}% of the price a minute.", 100 * view.rules.match->rent),
                             {Face::small, colour::muted});
    }
}

std::string auction_status(const CompanyView& view, const Auction& auction) {
    if (!auction.leader) {
        return tr("No bids yet");
    }
    return auction.leader == view.self
               ? tr("You lead at {0}", local_money(auction.price))
               : tr("{0} leads at {1}", view.rivals.name(*auction.leader), local_money(auction.price));
}

} // namespace

void draw_land(const Hud& hud, Rect heading, Rect room) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    const Plat plat = plat_of(view);
    canvas.text(heading,
                view.bell && view.rules.match ? tr("A lease allows {0} rigs. It costs more the richer you are.",
                                                   view.rules.match->rigs_on_a_lease)
                                              : tr("A rig needs a lease. Fields ignore the borders."),
                {Face::small, colour::muted});
    draw_plat(hud, room.cut_left(room.h, 14));

    if (room.h > 280 && room.w > 280) {
        draw_plat_key(hud, room);
    }
    const ParcelId parcel = hud.desk.parcel;
    const std::optional<CompanyId> owner = view.county.parcels[parcel].owner;
    const Auction* auction = find_id(view.county.auctions, parcel);
    Rect title = room.cut_top(26, 2);
    const RadarType& radar = present::for_tier(view.catalogue.radars, hud.desk.tools.radar_tier());
    // Twice across it, which leaves no spot far from the line.
    const Metres near = std::min(0.44 * plat.size, radar.max_path / 5.2);
    const Place middle = plat.centre(parcel);
    const command::Survey survey{radar.id,
                                 {middle + Place{-near, -0.55 * near}, middle + Place{near, -0.55 * near},
                                  middle + Place{near, 0.55 * near}, middle + Place{-near, 0.55 * near}}};
    command_button(hud, title.cut_right(120, 4), survey,
                   {.label = tr("Scan {0}", local_money(Money::from(radar.cost))),
                    .icon = Icon::radar,
                    .tip = tr("Twice across it with the {0}", tr(radar.name)),
                    .name = "Scan parcel"});
    canvas.text(title, tr("Parcel {0}", plat.name(parcel)), {Face::strong});
    const std::string vacant = auction != nullptr
                                   ? tr("{0}, {1} left", auction_status(view, *auction),
                                        format_duration(to_seconds(std::max<Tick>(0, auction->closes - view.tick))))
                                   : tr("Vacant");
    const std::optional<int> room_left = room_for_rigs(view, parcel);
    const std::string yours =
        room_left ? tr("Yours. Room for more rigs: {0}", *room_left) : tr_in("of a parcel", "Yours");
    const std::string held = owner == view.self ? yours : tr("Held by {0}", view.rivals.name(owner.value_or(0)));
    const std::optional<CompanyId> leader = auction != nullptr ? auction->leader : std::nullopt;
    const std::string& status = owner ? held : vacant;
    canvas.text(
        room.cut_top(20, 2), status,
        {canvas.width(status, Face::body) <= room.w ? Face::body : Face::small, paint_of(hud, owner ? owner : leader)});
    canvas.paragraph(room, what_is_known(hud, parcel), {Face::small}, 6);
    if (!owner) {
        draw_bidding(hud, room, parcel);
    } else if (owner != view.self) {
        command_button(hud, room.cut_bottom(30, 4), command::OfferForLease{plat.name(parcel), 0},
                       {.label = tr("Ask its price"),
                        .tip = tr("Its wells there would come with it."),
                        .name = "Ask its price",
                        .primary = true});
        canvas.paragraph(room, tr("You could also reach under it with a slanted well."), {Face::small, colour::muted},
                         6);
    }
    if (owner) {
        draw_rigs_on(hud, room, parcel);
    }
}

} // namespace wildcatter::ui
