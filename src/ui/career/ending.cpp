#include "present/text/tr.hpp"
#include "ui/career/panels.hpp"
#include "wildcatter/present/text/amounts.hpp"

namespace wildcatter::ui {

namespace {

constexpr glm::vec2 ending_size{760, 530};
constexpr float ending_margin = 22;

void draw_final_standings(const CareerScreen& screen, Rect& room) {
    Canvas& canvas = screen.canvas;
    for (const CompanyId company : firms_by_control(screen.view.state)) {
        const Firm& firm = screen.view.state.firms[company];
        const present::Speech owner = present::owner_says(screen.view, company, "");
        Rect row = room.cut_top(40, 6);
        draw_portrait(screen, row.cut_left(40, 10), owner);
        canvas.text(row.cut_left(150), owner.name, {Face::strong, paint_of(screen, company)});
        canvas.text(row.cut_right(190), tr("Earned {0}", local_money_briefly(Money::from(firm.earnings()))),
                    {Face::small, colour::muted, Align::right});
        canvas.text(row.cut_right(110, 10),
                    firm.is_ruined ? tr("Ruined") : tr_n("{0} share", "{0} shares", firm.shares),
                    {Face::strong, colour::text, Align::right});
        meter(canvas, row.inset(0, 15),
              2.0 * canvas.staged("standings", 1.5F) * firm.shares / std::max(1, screen.view.rules.shares_from(1)),
              paint_of(screen, company));
    }
}

void draw_front_page(const CareerScreen& screen, Rect room, bool has_won) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const char* loss = view.firm().is_ruined ? tr("You are ruined") : tr("The railway has gone to a rival");
    draw_masthead(canvas, room, tr("Season {0} of {1}", view.state.season, view.rules.last_season()));
    draw_front_page_headline(canvas, room, has_won ? tr("The county is yours!") : loss,
                             has_won ? colour::text : colour::bad);
    draw_rule(canvas, room.cut_top(8, 10));
    Rect lead = room.cut_top(140, 14);
    draw_still_life(canvas, lead.cut_right(190, 14), screen.look, "railway",
                    paint_of(screen, firms_by_control(view.state).front()));
    draw_speech(screen, lead.inset(0, 14), present::last_word(view));
    draw_final_standings(screen, room);
}

/// A bar for each season's profit, with a star where its bonus was won.
void draw_seasons(const CareerScreen& screen, Rect room, Dollars best) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    for (std::size_t index = 0; const SeasonRecord& season : view.firm().seasons) {
        Rect column = room.column(index++, view.rules.seasons.size(), 6);
        canvas.tip(
            column,
            sentences({tr(view.rules.plan(static_cast<int>(index)).title), format_dollars(season.profit())}, "\n"));
        canvas.text(column.cut_bottom(18), local_count(static_cast<double>(index)),
                    {Face::small, colour::muted, Align::centre});
        const auto share = static_cast<float>(std::max(0.0, season.profit()) / std::max(1.0, best));
        canvas.fill(column.cut_bottom(2 + (column.h - 22) * share * canvas.staged("seasons", 1), 2),
                    season.profit() > 0 ? paint_of(screen, view.self) : colour::bad);
        if (season.sums.bonus > 0) {
            canvas.icon(column.cut_bottom(16).centre(), Icon::star, colour::accent);
        }
    }
}

void draw_retrospect(const CareerScreen& screen, Rect room) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const present::Retrospect past = present::look_back(view);
    canvas.text(room.cut_top(30), tr("Your years in the county"), {Face::large, colour::accent});
    draw_rule(canvas, room.cut_top(8, 8));
    Rect record = room.cut_top(160, 14);
    Rect figures = record.cut_left(190, 14);
    figure(canvas, figures.cut_top(40), tr("Oil lifted"), present::in_barrels(past.lifted));
    figure(canvas, figures.cut_top(40), tr("Best season"), format_dollars(past.best_profit));
    figure(canvas, figures.cut_top(40), tr("Bonuses won"), tr("{0} of {1}", past.bonuses, view.firm().seasons.size()));
    figure(canvas, figures.cut_top(40), tr("Upgrades bought"),
           tr("{0} of {1}", view.firm().upgrades.size(), view.rules.upgrades.size()));
    draw_seasons(screen, record, past.best_profit);
    for (const present::Speech& farewell : past.farewells) {
        draw_speech(screen, room.cut_top(60, 8), farewell);
    }
}

void draw_another_career(const CareerScreen& screen, Rect rect, bool has_won) {
    const Skill played = screen.view.state.difficulty;
    const bool steps_up = has_won && played != Skill::hard;
    if (button(screen.canvas, rect,
               {.label = steps_up ? tr("Try a harder county") : tr("Try another county"),
                .icon = Icon::play,
                .tip = tr("A new career on new land. This one is kept."),
                .name = "Another career",
                .primary = true})) {
        screen.requests.emplace_back(
            request::NewCareer{screen.view.firm().name, static_cast<Skill>(number_of(played) + (steps_up ? 1 : 0))});
    }
}

} // namespace

void draw_ending(const CareerScreen& screen, Rect room) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const bool has_won = view.state.outcome_of(view.self) == Outcome::won;
    const bool may_go_back = !has_won && screen.can_go_back;
    bool& looks_back = screen.memory.looks_back;
    Card card(canvas, "Ending", Rect::around(room.centre(), ending_size), ending_margin);
    Rect buttons = card.room.cut_bottom(42);
    looks_back ? draw_retrospect(screen, card.room) : draw_front_page(screen, card.room, has_won);
    if (button(canvas, buttons.cut_left(180), {.label = tr("Title menu"), .icon = Icon::home, .name = "Title menu"})) {
        screen.requests.emplace_back(request::Simple::title);
    }
    const Rect onward = buttons.cut_right(240, 8);
    if (looks_back) {
        draw_another_career(screen, onward, has_won);
    } else {
        looks_back = button(canvas, onward,
                            {.label = tr("Your years in the county"),
                             .icon = Icon::next,
                             .name = "Look back",
                             .primary = !may_go_back});
    }
    if (may_go_back &&
        button(canvas, buttons.cut_right(260),
               {.label = view.firm().is_ruined ? tr("Go back a season") : tr("Go back to the last auction"),
                .icon = Icon::undo,
                .tip = tr("Return to your last visit to town, as you found it."),
                .name = "Go back",
                .primary = !looks_back})) {
        screen.requests.emplace_back(request::Simple::go_back);
    }
}

} // namespace wildcatter::ui
