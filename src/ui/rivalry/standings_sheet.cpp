#include "present/text/tr.hpp"
#include "ui/rivalry/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/present/shares/share_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

void draw_county_news(const Hud& hud, Rect room) {
    const std::vector<Deed>& deeds = hud.view.county.deeds;
    if (deeds.empty()) {
        placard(hud.canvas, room, tr("Nothing has happened yet."));
    }
    rows(hud.canvas, room, 21, deeds.size(), hud.memory.first_deed, [&](Rect row, std::size_t index) {
        const Deed& deed = deeds[deeds.size() - 1 - index];
        const Touch touch = hud.canvas.touch(row, fmt::format("News {}", index));
        hud.canvas.fill(row, faded(colour::brass, 0.3F * touch.glow));
        hud.canvas.text(row.cut_left(48, 8), format_duration(to_seconds(deed.tick)),
                        {Face::small, colour::muted, Align::right});
        draw_emblem(hud, row.cut_left(12, 6).centre(), 5, deed.by);
        hud.canvas.text(row, present::tell(hud.view, deed), {Face::small});
        if (touch.clicked) {
            hud.desk.camera.look_at(deed.place);
        }
    });
}

std::string note_beside(const CompanyView& view, CompanyId company) {
    const Standing& standing = view.rivals.standing(company);
    if (standing.is_bankrupt || standing.bears_grudge(view.self)) {
        return standing.is_bankrupt ? present::describe_control(view, company).title : tr("Remembers your quota");
    }
    if (company < view.players) {
        return company == view.self ? "" : tr("Another player");
    }
    return present::character_of(view.rivalry.cast[company - 1]);
}

std::string explain_character(const CompanyView& view, CompanyId company) {
    constexpr std::array ways{tr_later("A cautious rival drills only where it is sure, and keeps its word."),
                              tr_later("A gambler drills on a hunch, bids high, and may break its word."),
                              tr_later("A copycat watches where others strike oil, and drills beside them.")};
    if (company < view.players) {
        return "";
    }
    return sentences({tr(ways.at(static_cast<std::size_t>(view.rivalry.cast[company - 1].temperament))),
                      tr("Novice, able and expert say how well it plays.")});
}

} // namespace

void draw_ranking(const Hud& hud, Rect& room) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    const bool is_wide = room.w > 480;
    // At the end of a game its figures count up.
    const double counted = hud.truth != nullptr ? canvas.staged("ranking", 1.5F) : 1;
    const auto figures = [&](Rect& row, const std::string& leases, const std::string& sold, const std::string& worth,
                             Rgba ink) {
        row.cut_right(6);
        canvas.text(row.cut_right(is_wide ? 58 : 0), is_wide ? leases : "", {Face::small, ink, Align::right});
        canvas.text(row.cut_right(64), sold, {Face::small, ink, Align::right});
        canvas.text(row.cut_right(76), worth, {Face::small, ink, Align::right});
    };
    Rect titles = room.cut_top(16, 1);
    canvas.tip(titles,
               tr("The map is cut into squares, called parcels. A company may drill only on those that it holds."));
    figures(titles, tr("Parcels"), tr("Oil sold"), tr("Net worth"), colour::muted);
    for (int rank = 0; const CompanyId company : present::ranking(view)) {
        Rect row = room.cut_top(20, 1);
        canvas.fill(row, company == view.self ? colour::raised : colour::panel);
        figures(row, std::to_string(count_leases(view.county, company)),
                local_count(counted * view.rivals.sold(company).barrels()),
                local_money(Money::from(counted * view.rivals.standing(company).worth.dollars())), colour::text);
        canvas.text(row.cut_left(16), std::to_string(++rank), {Face::small, colour::muted, Align::centre});
        draw_emblem(hud, row.cut_left(18, 6).centre(), 6.5F, company);
        canvas.text(is_wide ? row.cut_left(112) : row, present::who(view, company),
                    {Face::small, view.rivals.standing(company).is_bankrupt ? colour::muted : colour::text});
        canvas.tip(row, is_wide ? explain_character(view, company) : "");
        canvas.text(row, is_wide ? note_beside(view, company) : "", {Face::small, colour::muted});
    }
    room.cut_top(6);
}

void draw_race(const Hud& hud, Rect rect, bool of_oil) {
    const auto series = [&](CompanyId company) -> const Series& {
        const Standing& standing = hud.view.rivals.standing(company);
        return of_oil ? standing.sold_history : standing.worth_history;
    };
    Chart chart{
        .values = series(hud.view.self).values,
        .span = span_of(series(hud.view.self)),
        .format =
            [of_oil](double value) { return of_oil ? present::in_barrels(value) : local_money(Money::from(value)); },
        .colour = paint_of(hud, hud.view.self),
        .also = {0}};
    for (CompanyId rival = 0; rival < hud.view.rivals.count(); ++rival) {
        if (rival != hud.view.self) {
            chart.others.emplace_back(series(rival).values, paint_of(hud, rival));
        }
    }
    draw_chart(hud.canvas, rect, chart);
}

void draw_standings(const Hud& hud, Rect heading, Rect room) {
    std::size_t& tab = hud.memory.standings_tab;
    tab = choice(hud.canvas, heading.cut_left(300),
                 {tr_later("Net worth"), tr_later("Oil sold"), tr_later("Who did what")}, tab)
              .value_or(tab);
    if (tab == 2) {
        draw_county_news(hud, room);
        return;
    }
    draw_ranking(hud, room);
    draw_race(hud, room, tab == 1);
}

} // namespace wildcatter::ui
