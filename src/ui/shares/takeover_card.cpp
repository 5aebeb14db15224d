#include "present/text/tr.hpp"
#include "ui/shares/panels.hpp"
#include "wildcatter/rules/shares/shares.hpp"

namespace wildcatter::ui {

namespace {

void draw_defence(const Hud& hud, Rect& column, const Takeover& takeover) {
    const CompanyView& view = hud.view;
    const int to_take = blocks_held(view, takeover.by, view.self) - majority + 1 + public_blocks(view, view.self);
    const std::string text = tr("{0} holds {1} of your blocks. Five of your own make you safe. Sell or borrow to pay.",
                                view.rivals.name(takeover.by), blocks_held(view, takeover.by, view.self));
    const float height = 72 + hud.canvas.height(text, Face::small, column.w - 20);
    if (column.h < height) {
        return;
    }
    const Rect rect = column.cut_top(height, 8);
    Card card(hud.canvas, "Takeover", rect, 10);
    hud.canvas.frame(rect, faded(colour::bad, 0.4F + 0.6F * hud.canvas.pulse()), 4);
    draw_card_title(hud, card.room.cut_top(20, 2), Icon::warning, colour::bad, tr("Takeover!"), takeover.ends);
    command_button(hud, card.room.cut_bottom(26), command::BuyShares{view.self},
                   {.label = with_price(tr("Buy one back"), cost_of_blocks(view, view.self, 1).value_or(Money{})),
                    .tip = tr("Stopping it takes {0}. The public's blocks go first.",
                              local_money(cost_of_blocks(view, view.self, to_take).value_or(Money{}))),
                    .name = "Buy one back",
                    .primary = true});
    hud.canvas.paragraph(card.room, text, {Face::small});
}

void draw_raid(const Hud& hud, Rect& column, CompanyId target, const Takeover& takeover) {
    constexpr float height = 60;
    if (column.h >= height) {
        Card card(hud.canvas, fmt::format("Raid {}", target), column.cut_top(height, 8), 10);
        draw_card_title(hud, card.room.cut_top(20, 2), Icon::flag, colour::good, tr("Your takeover"), takeover.ends);
        hud.canvas.tip(card.room,
                       tr("It is yours if you still hold six blocks when the time is up. It may buy some back."));
        hud.canvas.text(
            card.room,
            tr("{0}: you hold {1}", hud.view.rivals.name(target), blocks_held(hud.view, hud.view.self, target)),
            {Face::small, paint_of(hud, target)});
    }
}

} // namespace

void draw_takeover(const Hud& hud, Rect& column) {
    const CompanyView& view = hud.view;
    if (const std::optional<Takeover>& takeover = view.company.standing.takeover) {
        draw_defence(hud, column, *takeover);
    }
    for (CompanyId target = 0; target < view.rivals.count(); ++target) {
        if (const std::optional<Takeover>& takeover = view.rivals.standing(target).takeover;
            takeover && takeover->by == view.self) {
            draw_raid(hud, column, target, *takeover);
        }
    }
}

} // namespace wildcatter::ui
