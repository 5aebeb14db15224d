#include "present/text/tr.hpp"
#include "ui/market/panels.hpp"
#include "wildcatter/present/market/accounts.hpp"
#include "wildcatter/rules/market/worth.hpp"
#include "wildcatter/rules/shares/shares.hpp"

namespace wildcatter::ui {

namespace {

struct LedgerLine {
    std::string name;
    std::vector<double> figures;
    bool is_total = false;
    std::string tip;
};

using Periods = std::array<Tally, 3>;

template <class Figure>
LedgerLine over(const Periods& periods, std::string name, const Figure& figure) {
    LedgerLine line{std::move(name)};
    std::ranges::transform(periods, std::back_inserter(line.figures), figure);
    return line;
}

std::vector<LedgerLine> money_lines(const CompanyView& view, const Periods& periods) {
    std::vector<LedgerLine> lines;
    const auto add = [&](const char* name, std::initializer_list<Account> accounts) {
        const LedgerLine line = over(periods, name, [&](const Tally& period) {
            Dollars sum = 0;
            for (const Account account : accounts) {
                sum += period.books.*account;
            }
            return sum;
        });
        if (lines.empty() || std::ranges::any_of(line.figures, [](Dollars sum) { return sum != 0; })) {
            lines.push_back(line);
        }
    };
    add(tr("Oil sales"), {&Books::sales});
    add(tr("Contracts, bounties"), {&Books::contracts, &Books::bounties});
    add(tr("Rigs and tanks"), {&Books::equipment});
    add(tr("Leases and rent"), {&Books::land});
    add(tr("Scans and probes"), {&Books::surveys});
    add(tr("Roads, pipes, trucks"), {&Books::haulage});
    add(tr("Digging, caps, flights"), {&Books::earthworks});
    add(tr("Upkeep and fuel"), {&Books::upkeep, &Books::energy});
    add(tr("Interest and fines"), {&Books::interest, &Books::fines, &Books::penalties});
    add(tr("Shares"), {&Books::shares, &Books::takeovers});
    add(tr("Gifts and bills"), {&Books::telegrams});
    lines.push_back(over(periods, tr("In all, before loans"),
                         [](const Tally& period) { return present::cash_flow(period.books); }));
    lines.back().is_total = true;
    lines.push_back(over(periods, tr("Own oil burned"),
                         [&](const Tally& period) { return -period.oil.burned.barrels() * usual_price(view.market); }));
    lines.back().tip =
        tr("What the oil that your wells burned as fuel would have fetched at the usual price. No cash changed hands.");
    return lines;
}

std::vector<LedgerLine> oil_lines(const Periods& periods) {
    std::vector<LedgerLine> lines{
        over(periods, tr("Lifted"), [](const Tally& period) { return period.oil.extracted.barrels(); }),
        over(periods, tr("Sold"), [](const Tally& period) { return -period.oil.sold.barrels(); }),
        over(periods, tr("Burned as fuel"), [](const Tally& period) { return -period.oil.burned.barrels(); }),
        over(periods, tr("Spilled or lost"),
             [](const Tally& period) { return -(period.oil.spilled + period.oil.lost).barrels(); }),
        over(periods, tr("Added to stock"),
             [](const Tally& period) { return (period.oil.stored + period.oil.in_transit).barrels(); })};
    lines.back().is_total = true;
    return lines;
}

std::vector<LedgerLine> worth_lines(const CompanyView& view) {
    Money cash = view.company.cash;
    for (const Pledge& pledge : view.company.pledges) {
        cash += pledge.limit;
    }
    const std::optional<WorthRules>& rules = view.rules.worth;
    return {
        {tr("Cash"), {cash.dollars()}, false, tr("With any money that is put down in bids.")},
        {tr("Oil in stock"),
         {stock_value(view).dollars()},
         false,
         rules ? tr("Sold all at once, at the usual price.") : tr("Sold all at once, now.")},
        {tr("Oil in the ground"),
         {reserves_value(view).dollars()},
         false,
         rules ? tr("What your gauges say that your wells will yield in the next {0}, at {1:.0f}% of the usual price.",
                    format_duration(rules->horizon), 100 * rules->in_the_ground)
               : ""},
        {tr("Equipment and leases"), {salvage_value(view).dollars()}, false, tr("At what they would fetch.")},
        {tr("Shares"), {holdings_value(view).dollars()}, false, tr("Beyond the blocks that you began with.")},
        {tr("Debt"), {-view.company.debt.dollars()}},
        {tr("Net worth"), {net_worth(view).dollars()}, true}};
}

void draw_lines(Canvas& canvas, Rect room, const std::vector<LedgerLine>& lines, bool is_money) {
    constexpr float name_width = 130;
    const std::size_t columns = lines.front().figures.size();
    const float height = std::min(32.0F, room.h / static_cast<float>(lines.size() + 1));
    const bool is_narrow =
        columns > 1 &&
        (room.w < 380 ||
         std::ranges::any_of(lines, [](const LedgerLine& line) { return std::abs(line.figures.back()) >= 1e6; }));
    Rect titles = room.cut_top(columns > 1 ? height : 0);
    titles.cut_left(name_width);
    for (std::size_t column = 0; column < columns && columns > 1; ++column) {
        canvas.text(titles.column(column, columns), std::array{tr("1 min"), tr("5 min"), tr("In all")}.at(column),
                    {Face::small, colour::muted, Align::right});
    }
    for (const LedgerLine& line : lines) {
        Rect row = room.cut_top(height);
        if (line.is_total) {
            canvas.fill(row.inset(-4, 0), colour::raised);
        }
        canvas.tip(row, line.tip);
        canvas.text(row.cut_left(name_width), line.name, {Face::small, line.is_total ? colour::text : colour::muted});
        for (std::size_t column = 0; column < columns; ++column) {
            const double figure = line.figures[column];
            canvas.text(row.column(column, columns),
                        is_money ? (is_narrow ? local_money_briefly : local_money)(Money::from(figure))
                                 : local_count(std::trunc(figure) + 0.0),
                        {Face::small, figure >= 1 ? colour::good : colour::text, Align::right});
        }
    }
}

/// Sums as bars, down to the first total: gains to the right of the line, and losses to the left.
void draw_bars(Canvas& canvas, Rect& room, std::vector<LedgerLine> lines) {
    lines.erase(std::ranges::find(lines, true, &LedgerLine::is_total) + 1, lines.end());
    double most_in = 1;
    double most_out = 1;
    for (const LedgerLine& line : lines) {
        most_in = std::max(most_in, line.figures.back());
        most_out = std::max(most_out, -line.figures.back());
    }
    const float height = std::min(26.0F, room.h / static_cast<float>(lines.size()));
    for (const LedgerLine& line : lines) {
        Rect row = room.cut_top(height);
        const double sum = line.figures.back();
        const Rgba paint = sum >= 0 ? colour::good : colour::bad;
        if (line.is_total) {
            canvas.fill(row.inset(-4, 0), colour::raised);
        }
        canvas.text(row.cut_left(130, 8), line.name, {Face::small});
        canvas.text(row.cut_right(62, 6), local_money_briefly(Money::from(sum)), {Face::small, paint, Align::right});
        const auto per_dollar = static_cast<float>(row.w / (most_in + most_out));
        const float zero = row.x + per_dollar * static_cast<float>(most_out);
        const float length = per_dollar * static_cast<float>(std::abs(sum));
        canvas.fill(Rect{sum >= 0 ? zero : zero - length, row.y, length, row.h}.inset(0, 0.22F * height), paint);
        canvas.fill({zero, row.y, 1, row.h}, colour::walnut);
    }
}

} // namespace

void draw_ledger(const Hud& hud, Rect tabs, Rect room) {
    const CompanyView& view = hud.view;
    std::size_t& tab = hud.memory.ledger_tab;
    tab = choice(hud.canvas, tabs, {tr_later("So far"), tr_later("Money"), tr_later("Barrels"), tr_later("Worth")}, tab)
              .value_or(tab);
    hud.canvas.fill(room, colour::sunken);
    room = room.inset(10, 4);
    const Periods periods{present::ledger_for_last(view, 60), present::ledger_for_last(view, 300),
                          Tally{view.tick, view.company.books, view.company.oil}};
    if (tab == 0) {
        draw_bars(hud.canvas, room, money_lines(view, periods));
        // A young company's few accounts leave room for what it owns.
        std::vector<LedgerLine> worth = worth_lines(view);
        std::erase_if(worth, [](const LedgerLine& line) { return !line.is_total && line.figures.back() == 0; });
        if (room.h >= 30 + 18 * static_cast<float>(worth.size())) {
            hud.canvas.text(room.cut_top(30).cut_bottom(20), tr("What you own"), {Face::small, colour::muted});
            draw_bars(hud.canvas, room, worth);
        }
    } else if (tab == 3) {
        draw_lines(hud.canvas, room, worth_lines(view), true);
    } else {
        draw_lines(hud.canvas, room, tab == 1 ? money_lines(view, periods) : oil_lines(periods), tab == 1);
    }
}

} // namespace wildcatter::ui
