#include "present/text/tr.hpp"
#include "ui/career/panels.hpp"
#include "wildcatter/present/goals/feat_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"

namespace wildcatter::ui {

namespace {

void draw_sum(Canvas& canvas, Rect row, const std::string& label, Dollars amount, Face face = Face::body) {
    row.cut_right(canvas.text(row, (amount > 0 ? "+" : "") + format_dollars(amount),
                              {face, amount < 0 ? colour::bad : colour::good, Align::right}),
                  8);
    canvas.text(row, label, {face});
}

std::string lifted_by(const CareerView& view, CompanyId company) {
    const std::vector<SeasonRecord>& seasons = view.state.firms[company].seasons;
    const Worked* worked = seasons.empty() ? nullptr : find_id(view.state.worked, seasons.back().lease);
    return present::in_barrels(worked != nullptr ? worked->lifted : 0);
}

std::string bet_in_words(const CareerView& view) {
    return tr("Bet: {0} to {1}", lifted_by(view, view.self),
              lifted_by(view, view.state.proposal.value_or(Proposal{}).from));
}

void draw_sums(const CareerScreen& screen, Rect& room, const SeasonRecord& season) {
    Canvas& canvas = screen.canvas;
    const Sums& sums = season.sums;
    const std::string drained = tr("Your share of the lease next door");
    std::vector<std::pair<std::string, Dollars>> lines{{tr("Oil sold, less what you spent"), sums.trading},
                                                       {tr("Oil left over, sold all at once"), sums.stock},
                                                       {tr("What your wells are worth"), season.wells_worth},
                                                       {tr("Bonus"), sums.bonus},
                                                       {drained, sums.fence},
                                                       {tr("Income from old wells"), sums.royalties},
                                                       {tr("Railway dividend"), sums.dividends},
                                                       {bet_in_words(screen.view), sums.wager},
                                                       {tr("The lease"), sums.land},
                                                       {tr("Interest"), sums.interest}};
    std::erase_if(lines, [](const auto& line) { return line.second == 0; });
    const float pitch = std::min(28.0F, (room.h - 30) / static_cast<float>(std::max<std::size_t>(1, lines.size())));
    // The clerk writes them in one after another.
    float delay = 0;
    for (const auto& [label, amount] : lines) {
        if (label == drained) {
            canvas.tip(Rect(room).cut_top(pitch),
                       tr("Neighbours drill on both leases. You worked this one. On theirs your company drilled by "
                          "itself, and you keep part of what it made."));
        }
        draw_sum(canvas, room.cut_top(pitch), label, amount * canvas.staged("sums", 0.5F, delay += 0.15F),
                 pitch < 19 ? Face::small : Face::body);
    }
    canvas.fill(room.cut_top(5, 1).inset(0, 2), colour::text);
    draw_sum(canvas, room.cut_top(24), tr("The season's profit"),
             std::round(season.profit() * canvas.staged("sums", 1, delay)), Face::strong);
}

std::string how_it_went(const CareerView& view, CompanyId company) {
    const SeasonRecord& season = view.state.firms[company].seasons.back();
    return sentences(
        {tr("{0} lifted {1} on lease {2}.", present::owner_says(view, company, "").name, lifted_by(view, company),
            lease_name(season.lease)),
         tr("From oil: {0}", format_dollars(season.sums.trading + season.sums.stock)),
         tr("Wells worth: {0}", format_dollars(season.wells_worth)),
         season.sums.backing > 0 ? tr("From the Eastern Trust: {0}", format_dollars(season.sums.backing)) : ""},
        "\n");
}

/// The companies that worked this season, with the most profitable first.
std::vector<std::pair<Dollars, CompanyId>> profits_of(const CareerView& view) {
    std::vector<std::pair<Dollars, CompanyId>> profits;
    for (CompanyId company = 0; company < career_companies; ++company) {
        if (const Firm& firm = view.state.firms[company]; !firm.is_ruined && !firm.seasons.empty()) {
            profits.emplace_back(firm.seasons.back().profit(), company);
        }
    }
    std::ranges::sort(profits, std::greater());
    return profits;
}

void draw_rivals_in_a_row(const CareerScreen& screen, Rect room) {
    std::size_t column = 0;
    for (const auto& [profit, company] : profits_of(screen.view)) {
        if (company != screen.view.self) {
            Rect cell = room.column(column++, max_rivals, 4);
            screen.canvas.tip(cell, how_it_went(screen.view, company));
            draw_portrait(screen, cell.cut_left(cell.h, 6), present::owner_says(screen.view, company, ""));
            screen.canvas.text(cell, local_money_briefly(Money::from(profit)),
                               {Face::strong, paint_of(screen, company)});
        }
    }
}

void draw_profit_race(const CareerScreen& screen, Rect room) {
    Canvas& canvas = screen.canvas;
    const auto profits = profits_of(screen.view);
    const float pitch = std::min(52.0F, room.h / career_companies);
    for (const auto& [profit, company] : profits) {
        Rect row = room.cut_top(pitch - 4, 4);
        const present::Speech owner = present::owner_says(screen.view, company, "");
        const bool is_self = company == screen.view.self;
        canvas.tip(row, is_self ? "" : how_it_went(screen.view, company));
        draw_portrait(screen, row.cut_left(row.h, 8), owner);
        canvas.text(row.cut_right(74, 6), local_money_briefly(Money::from(profit)),
                    {Face::strong, paint_of(screen, company), Align::right});
        canvas.text(row.cut_top(std::max(16.0F, row.h / 2)), is_self ? tr("You") : owner.name, {Face::small});
        row.w *= static_cast<float>(std::max(0.0, profit) / std::max(1.0, profits.front().first)) *
                 canvas.staged("sums", 1, 1);
        canvas.fill(row.inset(0, 0.15F * row.h), paint_of(screen, company));
    }
}

void draw_wells_choice(const CareerScreen& screen, Rect room, Dollars worth) {
    const CareerView& view = screen.view;
    const Dollars royalties = view.royalties_on(worth);
    if (royalties <= 0) {
        step_button(screen, room.cut_bottom(40), career_step::SettleWells{false},
                    {.label = worth > 0 ? tr("Sell your wells for {0}", format_dollars(worth)) : tr("To town"),
                     .name = "Sell wells",
                     .primary = true});
        return;
    }
    screen.canvas.text(room.cut_top(20, 4), tr("What becomes of your wells?"), {Face::strong});
    const Rect buttons = room.cut_top(36, 3);
    step_button(screen, buttons.column(0, 2, 6), career_step::SettleWells{false},
                {.label = tr("Sell for {0}", format_dollars(worth)), .name = "Sell wells", .primary = true});
    step_button(screen, buttons.column(1, 2, 6), career_step::SettleWells{true},
                {.label = tr("Keep, for an income"), .name = "Keep wells"});
    Rect left = room.column(0, 2, 24);
    Rect right = room.column(1, 2, 24);
    screen.canvas.paragraph(left, tr("Cash now, to spend in town."), {Face::small, colour::muted, Align::centre});
    screen.canvas.paragraph(right,
                            tr("{0} next season, then less. {1} in all.",
                               local_money_briefly(Money::from(view.royalty_on(worth))),
                               local_money_briefly(Money::from(royalties))),
                            {Face::small, colour::muted, Align::centre});
}

} // namespace

void draw_reckoning(const CareerScreen& screen, Rect room) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    if (view.state.phase != Phase::reckoning) {
        placard(canvas, room, tr("The clerks are adding up the county's books…"));
        return;
    }
    const SeasonRecord& season = view.firm().seasons.back();
    const bool has_bonus = season.sums.bonus > 0;
    const std::string bonus = present::title_of(screen.game.briefing.season.value_or(SeasonBrief{}).bonus);
    Rect row = room.cut_top(22, 6);
    lead_icon(canvas, row, has_bonus ? Icon::star : Icon::close, has_bonus ? colour::accent : colour::muted);
    canvas.text(row, has_bonus ? tr("Bonus won: {0}", bonus) : tr("Bonus missed: {0}", bonus),
                {Face::body, has_bonus ? colour::accent : colour::muted});
    draw_wells_choice(screen, room.cut_bottom(98, 12), season.wells_worth);
    const Rect foot = room.cut_bottom(60);
    draw_sums(screen, room, season);
    room.h += foot.h;
    if (room.h >= 30 + 32 * career_companies) {
        canvas.text(room.cut_top(30).cut_bottom(20), tr("The season's profits in the county"),
                    {Face::small, colour::muted});
        draw_profit_race(screen, room);
    } else {
        draw_rivals_in_a_row(screen, room.cut_bottom(38, 4));
        canvas.text(room.cut_bottom(18), tr("Your rivals made"), {Face::small, colour::muted});
    }
}

} // namespace wildcatter::ui
