#include "panels.hpp"

#include <fmt/core.h>

namespace wildcatter::ui {

void draw_bank(const Hud& hud, Rect heading, Rect room) {
    Canvas& canvas = hud.canvas;
    const Company& company = hud.view.company;
    const Money credit = unused_credit(hud.view);
    canvas.text(heading, "A loan can get a stalled company drilling again.", {Face::small, colour::muted});

    const Rect figures = room.cut_top(44, 8);
    figure(canvas, figures.column(0, 4), "Debt", format_money(company.debt), "",
           company.debt > Money{} ? colour::bad : colour::text);
    figure(canvas, figures.column(1, 4), "Can borrow", format_money(credit));
    figure(canvas, figures.column(2, 4), "Interest",
           fmt::format("{:g}% a minute", 100 * hud.view.rules.company.interest_per_minute), "It is added to the debt.");
    figure(canvas, figures.column(3, 4), "Net worth", format_money(net_worth(hud.view)),
           "Cash, plus what your oil and equipment would fetch now, less debt");

    const Money step = Money::from(hud.view.rules.company.credit_limit / 3);
    const Money repayable = std::min(company.debt, company.cash);
    const Rect loans = room.cut_top(34, 6);
    const Rect repayments = room.cut_top(34);
    for (const bool all : {false, true}) {
        const Money loan = all ? credit : std::min(step, credit);
        const Money repayment = all ? repayable : std::min(step, repayable);
        const std::string suffix = all ? " all" : "";
        command_button(
            hud, loans.column(all ? 1 : 0, 2, 6), command::Borrow{loan.dollars()},
            {.label = fmt::format("Borrow{} {}", all ? " all" : "", format_money(loan)), .name = "Borrow" + suffix});
        command_button(hud, repayments.column(all ? 1 : 0, 2, 6), command::Repay{repayment.dollars()},
                       {.label = fmt::format("Repay{} {}", all ? " all you can:" : "", format_money(repayment)),
                        .name = "Repay" + suffix});
    }
}

} // namespace wildcatter::ui
