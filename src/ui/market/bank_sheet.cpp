#include "present/text/tr.hpp"
#include "ui/market/panels.hpp"

#include <fmt/core.h>

namespace wildcatter::ui {

namespace {

void draw_books(const Hud& hud, Rect room) {
    const Books& books = hud.view.company.books;
    std::vector<std::pair<const char*, Dollars>> lines{{tr("Oil sales"), books.sales},
                                                       {tr("Rush contracts"), books.contracts},
                                                       {tr("Rigs, tanks, leases"), books.equipment + books.land},
                                                       {tr("Scans and probes"), books.surveys},
                                                       {tr("Roads, pipes, trucks"), books.haulage},
                                                       {tr("Digging, caps, flights"), books.earthworks},
                                                       {tr("Bought energy"), books.energy},
                                                       {tr("Upkeep"), books.upkeep},
                                                       {tr("Interest and fines"), books.interest + books.fines}};
    if (books.telegrams != 0) {
        lines.emplace_back(tr("Gifts and bills"), books.telegrams);
    }
    hud.canvas.fill(room, colour::sunken, 6);
    room = room.inset(10, 6);
    Dollars total = 0;
    const float height = room.h / static_cast<float>(lines.size() + 1);
    const auto row = [&](const char* name, Dollars dollars, Face face) {
        Rect line = room.cut_top(height);
        line.cut_left(hud.canvas.text(line, name, {face, face == Face::small ? colour::muted : colour::text}));
        hud.canvas.text(line, format_money(Money::from(dollars)),
                        {face, dollars > 0 ? colour::good : colour::text, Align::right});
    };
    for (const auto& [name, dollars] : lines) {
        row(name, dollars, Face::small);
        total += dollars;
    }
    row(tr("Profit so far"), total, Face::strong);
}

} // namespace

void draw_bank(const Hud& hud, Rect heading, Rect room) {
    Canvas& canvas = hud.canvas;
    const Company& company = hud.view.company;
    const CompanyRules& rules = hud.view.rules.company;
    const Money credit = unused_credit(hud.view);
    if (rules.bankrupt_after && company.overdrawn_for > 0) {
        canvas.text(heading,
                    tr("Past your credit limit: bankrupt in {0}",
                       format_duration(*rules.bankrupt_after - company.overdrawn_for)),
                    {Face::small, colour::bad});
    } else {
        canvas.text(heading, tr("A loan can get a stalled company drilling again."), {Face::small, colour::muted});
    }
    draw_books(hud, room.cut_left(226, 14));

    Rect figures = room.cut_top(40);
    figure(canvas, figures.column(0, 2), tr("Net worth"), format_money(net_worth(hud.view)),
           tr("Cash, plus what your oil and equipment would fetch now, less debt"));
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
    for (const bool all : {false, true}) {
        const Money loan = all ? credit : std::min(step, credit);
        const Money repayment = all ? repayable : std::min(step, repayable);
        command_button(hud, loans.column(all ? 1 : 0, 2, 4), command::Borrow{loan.dollars()},
                       {.label = tr("Borrow {0}", format_money(loan)), .name = all ? "Borrow all" : "Borrow"});
        command_button(hud, repayments.column(all ? 1 : 0, 2, 4), command::Repay{repayment.dollars()},
                       {.label = tr("Repay {0}", format_money(repayment)), .name = all ? "Repay all" : "Repay"});
    }
}

} // namespace wildcatter::ui
