#include "present/text/tr.hpp"
#include "ui/market/panels.hpp"

#include <fmt/core.h>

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
    figure(canvas, figures.column(0, 2), tr("Net worth"), format_money(net_worth(hud.view)),
           tr("The Worth tab shows what it is made of."));
    figure(canvas, figures.column(1, 2), tr("Upkeep a minute"), format_money(Money::from(upkeep_per_minute(hud.view))),
           tr("For your equipment. What cash cannot pay is borrowed."));
    figures = room.cut_top(40);
    figure(canvas, figures.column(0, 2), tr("Debt"), format_money(company.debt), "",
           company.debt > Money{} ? colour::bad : colour::text);
    figure(canvas, figures.column(1, 2), tr("Credit limit"), format_money(credit_limit(hud.view)),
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
    for (const bool all : {false, true}) {
        const Money loan = all ? credit : std::min(step, credit);
        const Money repayment = all ? repayable : std::min(step, repayable);
        command_button(hud, loans.column(all ? 1 : 0, 2, 4), command::Borrow{loan.dollars()},
                       {.label = tr("Borrow {0}", format_money_briefly(loan)), .name = all ? "Borrow all" : "Borrow"});
        command_button(
            hud, repayments.column(all ? 1 : 0, 2, 4), command::Repay{repayment.dollars()},
            {.label = tr("Repay {0}", format_money_briefly(repayment)), .name = all ? "Repay all" : "Repay"});
    }
}

} // namespace wildcatter::ui
