#include "present/text/tr.hpp"
#include "ui/goals/panels.hpp"
#include "wildcatter/present/goals/feat_advice.hpp"
#include "wildcatter/present/goals/goal_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/goals/feats.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

void draw_demand(Canvas& canvas, Rect& room, const present::Demand& demand, std::size_t index) {
    Rect row = room.cut_top(19, 3);
    if (demand.is_optional) {
        canvas.tip(row, tr("An optional goal. You can win without it."));
        lead_icon(canvas, row, demand.share >= 1 ? Icon::check : Icon::star,
                  demand.share >= 1 ? colour::good : colour::old_brass);
    }
    row.cut_right(canvas.text(row, demand.standing, {Face::small, colour::muted, Align::right}), 4);
    canvas.text(row, demand.title,
                {index == 0 && canvas.width(demand.title, Face::strong) <= row.w ? Face::strong : Face::small});
    meter(canvas, room.cut_top(6, 6), canvas.eased(fmt::format("demand {}", index), 100 * demand.share) / 100,
          demand.is_limit ? colour::bad : colour::good);
}

void draw_clock(const Hud& hud, Rect row, const Goal& goal) {
    const Seconds now = to_seconds(hud.view.tick);
    if (goal.within_seconds) {
        const Seconds left = std::max(0.0, *goal.within_seconds - now);
        row.cut_right(hud.canvas.text(row, tr("{0} left", format_duration(left)),
                                      {Face::small, left < 120 ? colour::bad : colour::text, Align::right}));
    }
    if (const auto deadline = present::next_deadline(goal, now);
        deadline && deadline->first != Medal::bronze && !hud.view.briefing.id.empty()) {
        hud.canvas.tip(row, tr("Win sooner for a better medal."));
        draw_medal(hud.canvas, row.cut_left(16, 6), deadline->first);
        hud.canvas.text(row, tr("{0} for {1}", format_duration(deadline->second), tr(name_of(deadline->first))),
                        {Face::small, colour::muted});
    }
}

std::string about_ending_now(const CompanyView& view) {
    const Seconds left = std::max(0.0, to_seconds(view.bell.value_or(view.tick) - view.tick));
    const Dollars forgone = std::max(0.0, view.company.net_production()) * left * view.market.recent_mean();
    return sentences({tr("Call it a season now. You keep your cash and oil, and are paid for your wells."),
                      tr("You give up the {0} that is left: about {1} at today's flow.", format_duration(left),
                         local_money_briefly(Money::from(forgone)))},
                     "\n");
}

void draw_season_buttons(const Hud& hud, Rect row) {
    const Rect end = row.cut_right(112, 4);
    bool& is_sure = hud.memory.is_ending_season;
    is_sure = is_sure && end.contains(hud.canvas.mouse());
    const std::string refusal = tr(hud.desk.ask(hud.view, command::Retire{}).reason);
    if (button(hud.canvas, end,
               {.label = is_sure ? tr("Give up the rest?") : tr("End season"),
                .tip = about_ending_now(hud.view),
                .name = "End season",
                .refusal = refusal,
                .selected = is_sure}) &&
        std::exchange(is_sure, true)) {
        hud.requests.emplace_back(request::Simple::retire);
    }
    present::Clock& clock = hud.desk.clock;
    if (button(hud.canvas, row,
               {.label = tr("Skip ahead"),
                .icon = Icon::fastest,
                .tip = sentences(
                    {tr("Pump the rest of the season in a few seconds. It stops for an emergency."),
                     hud.view.company.orders.empty() ? tr("With no standing order, your stores may fill up.") : ""},
                    "\n"),
                .name = "Skip ahead",
                .refusal = refusal,
                .selected = clock.is_skipping})) {
        if (clock.is_skipping) {
            clock.speed = 0;
        } else {
            clock.skip_ahead();
        }
    }
}

void draw_season_footer(const Hud& hud, Rect room, const SeasonBrief& season) {
    draw_season_buttons(hud, room.cut_bottom(24, 2));
    if (room.h > 0) {
        const bool is_met = standing_in(hud.view, season.bonus).is_met;
        lead_icon(hud.canvas, room, is_met ? Icon::check : Icon::star, is_met ? colour::good : colour::accent);
        hud.canvas.text(room, tr("Bonus up to {0}", local_money_briefly(Money::from(season.reward))),
                        {Face::small, is_met ? colour::good : colour::accent});
    }
}

void add_bet(const Hud& hud, std::vector<present::Demand>& demands) {
    if (const std::optional<Barrels> theirs = hud.career != nullptr ? hud.career->to_beat : std::nullopt) {
        const Barrels own = hud.view.company.oil.extracted.barrels();
        demands.push_back({tr("Bet: pump {0}", present::in_barrels_briefly(*theirs + 1)), local_count(std::floor(own)),
                           own / (*theirs + 1)});
    }
}

std::string about_the_goal(const CompanyView& view) {
    if (view.briefing.twist.empty() && view.goal) {
        return present::describe(*view.goal, view.rules.markets);
    }
    if (view.briefing.twist.empty()) {
        return view.bell ? tr("The richest company at the bell wins, or the last one standing.")
                         : tr("Your score is the oil that you have sold.");
    }
    return sentences({view.briefing.season ? present::explain(view.briefing.season->bonus) : tr(view.briefing.twist),
                      tr("Click for the briefing.")},
                     "\n");
}

} // namespace

void draw_goal(const Hud& hud, Rect& column) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    std::vector<present::Demand> demands = present::list_demands(view);
    add_bet(hud, demands);
    const bool is_timed = view.goal && !hud.instruction && present::next_deadline(*view.goal, to_seconds(view.tick));
    float footer_height = view.briefing.season ? 44 : 0;
    const auto height = [&] {
        return 20 + 34 * static_cast<float>(demands.size()) + (is_timed ? 18.0F : 0.0F) + footer_height;
    };
    // An open sheet may leave little room, and the clock must still show.
    footer_height = view.briefing.season && column.h < height() ? 24 : footer_height;
    if (view.briefing.season && column.h < height()) {
        footer_height = 0;
        demands.resize(column.h < height() ? 2 : demands.size());
    }
    while (!view.briefing.season && demands.size() > 2 && column.h < height()) {
        demands.pop_back();
    }
    // Only a takeover's card comes before this one.
    if (view.bell && column.h < height()) {
        return;
    }
    const Rect rect = column.cut_top(height(), 8);
    Card card(canvas, "Goal", rect);
    const Rect face = view.briefing.season ? Rect(rect).cut_top(10 + 34 * static_cast<float>(demands.size())) : rect;
    canvas.tip(face, about_the_goal(view));
    if (!view.briefing.twist.empty() && canvas.touch(face, "Briefing").clicked) {
        hud.requests.emplace_back(request::Simple::briefing);
    }
    for (std::size_t index = 0; index < demands.size(); ++index) {
        draw_demand(canvas, card.room, demands[index], index);
    }
    if (is_timed) {
        draw_clock(hud, card.room.cut_top(18), *view.goal);
    }
    if (footer_height > 0) {
        draw_season_footer(hud, card.room.cut_top(footer_height), *view.briefing.season);
    }
}

} // namespace wildcatter::ui
