#include "present/text/tr.hpp"
#include "ui/rivalry/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::ui {

void draw_auction(const Hud& hud, Rect& column) {
    const CompanyView& view = hud.view;
    const std::vector<Auction>& auctions = view.county.auctions;
    constexpr float height = 68;
    if (auctions.empty() || column.h < height || hud.desk.sheet == Sheet::land) {
        return;
    }
    // The player's own comes first, and then the next to close.
    const Auction& auction = *std::ranges::min_element(
        auctions, {}, [&](const Auction& one) { return std::pair(one.leader != view.self, one.closes); });
    Card card(hud.canvas, "Auction", column.cut_top(height, 8), 10);
    const std::string more = auctions.size() > 1 ? " +" + std::to_string(auctions.size() - 1) : "";
    draw_card_title(hud, card.room.cut_top(20, 3), Icon::gavel, colour::accent,
                    tr("Auction: {0}{1}", plat_of(view).name(auction.id), more), auction.closes);
    if (button(hud.canvas, card.room.cut_right(44, 4),
               {.label = tr("Look"), .tip = tr("See the parcel, scan it or bid"), .name = "Look at auction"})) {
        hud.desk.show_parcel(view, auction.id);
    }
    const std::string status =
        auction.leader ? local_money(auction.price) + ", " + present::who(view, *auction.leader) : tr("No bids yet");
    hud.canvas.text(card.room, status, {Face::small, paint_of(hud, auction.leader)});
}

} // namespace wildcatter::ui
