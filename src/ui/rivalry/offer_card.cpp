#include "present/text/tr.hpp"
#include "ui/rivalry/panels.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"

#include <algorithm>
#include <cmath>

namespace wildcatter::ui {
namespace {

double to_two_figures(double value) {
    const double unit = std::pow(10, std::floor(std::log10(value)) - 1);
    return std::round(value / unit) * unit;
}

/// From a little over the offer to all that the buyer is worth; or from half a quota to double.
double counter_at(const CompanyView& view, const Offer& offer, float share) {
    if (offer.deal == Deal::quota) {
        return std::max(0.1, to_two_figures(offer.amount * std::pow(4, share - 0.5)));
    }
    const Dollars least = std::max(100.0, 1.1 * offer.amount);
    const Dollars most = std::max(4 * least, view.rivals.standing(offer.from).worth.dollars());
    return to_two_figures(least * std::pow(most / least, share));
}

void draw_counter_row(const Hud& hud, Rect row, const Offer& offer, bool is_the_only_answer) {
    const double amount = counter_at(hud.view, offer, hud.memory.counter_share);
    const std::string figure =
        offer.deal == Deal::quota ? format_rate(amount) : local_money_briefly(Money::from(amount));
    command_button(hud, row.cut_right(row.w / 2 - 2, 4), command::Answer{offer.id, false, amount},
                   {.label = tr("Ask {0}", figure),
                    .tip = tr("Name your own terms. They can only take them or leave them."),
                    .name = "Counter",
                    .primary = is_the_only_answer});
    slider(hud.canvas, row, "Counter terms", hud.memory.counter_share, 30);
}

} // namespace

void draw_offer(const Hud& hud, Rect& column) {
    const CompanyView& view = hud.view;
    const auto offer = std::ranges::find(view.county.offers, view.self, &Offer::awaits);
    if (offer == view.county.offers.end()) {
        return;
    }
    const bool asks_the_price = offer->deal != Deal::quota && !offer->is_countered && offer->amount == 0;
    const std::string text = present::tell(view, *offer);
    const float height = (offer->is_countered ? 72.0F : 101.0F) + hud.canvas.height(text, Face::small, column.w - 20);
    if (column.h < height) {
        return;
    }
    Card card(hud.canvas, "Offer", column.cut_top(height, 8), 10);
    draw_card_title(hud, card.room.cut_top(20, 2), Icon::deal, paint_of(hud, offer->other_than(view.self)),
                    offer->deal == Deal::quota ? tr("Quota") : tr("Offer"), offer->expires);
    const Rect buttons = card.room.cut_bottom(26, 3);
    if (!offer->is_countered) {
        draw_counter_row(hud, card.room.cut_bottom(26), *offer, asks_the_price);
    }
    hud.canvas.paragraph(card.room, text, {Face::small, colour::muted});
    command_button(hud, asks_the_price ? buttons : buttons.column(0, 2, 4), command::Answer{offer->id, false},
                   {.label = asks_the_price ? tr("Not for sale") : tr("Decline"), .name = "Decline"});
    if (!asks_the_price) {
        const char* trade = offer->is_countered ? tr("Buy") : tr("Sell it");
        command_button(hud, buttons.column(1, 2, 4), command::Answer{offer->id, true},
                       {.label = offer->deal == Deal::quota ? tr("Agree") : trade, .name = "Accept", .primary = true});
    }
}

} // namespace wildcatter::ui
