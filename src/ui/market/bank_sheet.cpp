#include "present/text/tr.hpp"
#include "ui/market/panels.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

void draw_bank(const Hud& hud, Rect heading, Rect room) {
    Canvas& canvas = hud.canvas;
    const Company& company = hud.view.company;
    const CompanyRules& rules = hud.view.rules.company;
    const Money credit = unused_credit(hud.view);
    draw_ledger(hud, heading.cut_left(250, 8), room.cut_left(room.w > 600 ? room.w - 244 : room.w - 218, 12));
    if (rules.bankrupt_after && company.overdrawn_for > 0) {
        canvas.text(
            heading,
            tr("Past your limit: bankrupt in {0}", format_duration(*rules.bankrupt_after - company.overdrawn_for)),
            {Face::small, colour::bad});
    }

    Rect figures = room.cut_top(40);
    figure(canvas, figures.column(0, 2), tr("Net worth"), local_money(net_worth(hud.view)),
           tr("The Worth tab shows what it is made of."));
    figure(canvas, figures.column(1, 2), tr("Upkeep a minute"), local_money(Money::from(upkeep_per_minute(hud.view))),
           tr("For your equipment. What cash cannot pay is borrowed."));
    figures = room.cut_top(40);
    figure(canvas, figures.column(0, 2), tr("Debt"), local_money(company.debt), "",
           company.debt > Money{} ? colour::bad : colour::text);
    figure(canvas, figures.column(1, 2), tr("Credit limit"), local_money(credit_limit(hud.view)),
           rules.bankrupt_after ? tr("It grows with your equipment. Stay past it for {0} and you are bankrupt.",
                                     format_duration(*rules.bankrupt_after))
                                : "");
    canvas.text(room.cut_top(18), tr("Interest is {0:g}% a minute.", 100 * rules.interest_per_minute),
                {Face::small, colour::muted});

    const Money step = Money::from(std::round(credit_limit(hud.view).dollars() / 400) * 100);
    const Money repayable = std::min(company.debt, company.cash);
    const Rect repayments = room.cut_bottom(28, 4);
    const Rect loans = room.cut_bottom(28);
    if (room.h > 50) {
        draw_still_life(hud, room.inset(0, 4), "bank");
    }
    // A second button, for all of it, is there only when that is more than a step.
    const auto offer = [&](Rect row, Money most, const auto& draw) {
        const bool is_more = local_money_briefly(most) != local_money_briefly(step) && most > step;
        draw(row.column(0, is_more ? 2 : 1, 4), is_more ? step : most, false);
        if (is_more) {
            draw(row.column(1, 2, 4), most, true);
        }
    };
    offer(loans, credit, [&](Rect rect, Money loan, bool all) {
        command_button(hud, rect, command::Borrow{loan.dollars()},
                       {.label = tr("Borrow {0}", local_money_briefly(loan)), .name = all ? "Borrow all" : "Borrow"});
    });
    if (company.debt == Money{}) {
        canvas.text(repayments, tr("You owe nothing."), {Face::small, colour::muted, Align::centre});
        return;
    }
    offer(repayments, std::max(repayable, Money{}), [&](Rect rect, Money repayment, bool all) {
        command_button(hud, rect, command::Repay{repayment.dollars()},
                       {.label = tr("Repay {0}", local_money_briefly(repayment)), .name = all ? "Repay all" : "Repay"});
    });
}

} // namespace wildcatter::ui
