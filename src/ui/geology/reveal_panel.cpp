#include "present/text/tr.hpp"
#include "ui/canvas/draping.hpp"
#include "ui/canvas/ornaments.hpp"
#include "ui/career/panels.hpp"
#include "ui/geology/panels.hpp"
#include "ui/hud/panels.hpp"
#include "ui/rivalry/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/geology/true_fields.hpp"
#include "wildcatter/present/goals/goal_advice.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

std::string who_drained(const CompanyView& view, const TrueField& field) {
    std::string text;
    for (CompanyId company = 0; company < field.taken.size(); ++company) {
        if (field.taken[company] >= Oil::from(1)) {
            const std::string oil = present::in_barrels(field.taken[company].barrels());
            text = sentences({text, company == view.self ? tr("You took {0}.", oil)
                                                         : tr("{0} took {1}.", present::who(view, company), oil)});
        }
    }
    return text.empty() ? tr("Untouched") : text;
}

/// The field under the mouse, or else the nearest miss.
void label_fields(const Hud& hud, const Reveal& truth) {
    const auto shown_at = [&](const TrueField& field, Point point) {
        return on_canvas(hud, present::to_vec(point + Point{0, present::shown_rise(truth, field), 0}));
    };
    const TrueField* pointed = nullptr;
    float least = hud.desk.cursor ? 30 : 0;
    for (const TrueField& field : truth.fields) {
        if (const auto point = shown_at(field, field.middle);
            point && glm::distance(*point, hud.canvas.mouse()) < least) {
            least = glm::distance(*point, hud.canvas.mouse());
            pointed = &field;
        }
    }
    if (pointed != nullptr) {
        bubble(hud.canvas, *shown_at(*pointed, pointed->middle), Icon::oil, colour::accent,
               tr("{0}, {1} down", present::in_barrels(pointed->initial.barrels()), local_metres(pointed->depth)),
               who_drained(hud.view, *pointed));
    } else if (const auto point = truth.nearest_miss
                                      ? shown_at(truth.fields[truth.nearest_miss->field], truth.nearest_miss->oil)
                                      : std::nullopt) {
        const NearMiss& miss = *truth.nearest_miss;
        hud.canvas.disc(*point, 4 + 2 * hud.canvas.pulse(), colour::bad);
        bubble(hud.canvas, *point - glm::vec2(0, 6), Icon::target, colour::bad, tr("Your nearest miss"),
               tr("{0}, {1} from a hole of yours", present::in_barrels(truth.fields[miss.field].initial.barrels()),
                  local_metres(std::ceil(distance(miss.hole, miss.oil)))));
    }
}

void draw_oil_shares(const Hud& hud, Rect& room, const Reveal& truth) {
    Barrels all = 0;
    std::vector<Barrels> taken(hud.view.rivals.count());
    for (const TrueField& field : truth.fields) {
        all += field.initial.barrels();
        for (std::size_t company = 0; company < taken.size(); ++company) {
            taken[company] += field.taken[company].barrels();
        }
    }
    hud.canvas.paragraph(room,
                         tr_n("You found {1} of {0} field, and drained {2} of {3}. Point at it for its figures.",
                              "You found {1} of {0} fields, and drained {2} of {3}. Point at a field for its figures.",
                              truth.fields.size(), std::ranges::count(truth.fields, true, &TrueField::was_found),
                              local_count(std::floor(taken[hud.view.self])), present::in_barrels(all)),
                         {Face::small, colour::muted}, 4);
    Rect bar = room.cut_top(8, 8);
    const float width = bar.w;
    hud.canvas.fill(bar.inset(-1), colour::edge);
    hud.canvas.fill(bar, {hud.look.style.untapped.srgb, 1});
    for (CompanyId company = 0; company < taken.size(); ++company) {
        hud.canvas.fill(bar.cut_left(width * static_cast<float>(taken[company] / std::max(all, 1.0))),
                        paint_of(hud, company));
    }
}

/// Cuts its buttons off the bottom of `room`.
void draw_ways_on(const Hud& hud, Rect& room) {
    const auto ask = [&](Rect rect, request::Simple request, const Button& label) {
        if (button(hud.canvas, rect, label)) {
            hud.requests.emplace_back(request);
        }
    };
    const bool is_level = !hud.view.briefing.title.empty();
    const bool retries = hud.view.goal && hud.view.outcome == Outcome::lost;
    const bool may_play_on = hud.desk.ask(hud.view, command::PlayOn{}).allowed();
    if (hud.is_trial) {
        const Rect row = room.cut_bottom(36, 10);
        ask(row.column(0, 2, 4), request::Simple::restart,
            {.label = tr("Retry"), .icon = Icon::restart, .name = "Retry"});
        draw_way_to_editor(hud, row.column(1, 2, 4));
        return;
    }
    const Rect lower = room.cut_bottom(28, 4);
    Rect upper = room.cut_bottom(32, 10);
    if (may_play_on) {
        command_button(hud, upper.cut_left(upper.w / 3 - 3, 4), command::PlayOn{},
                       {.label = tr("Play on"),
                        .icon = Icon::play,
                        .tip = tr("Go on with no goal and no clock"),
                        .name = "Play on"});
    }
    if (hud.party != nullptr) {
        ask(upper.column(0, 2, 4), request::Simple::find_games,
            {.label = tr("Rematch"), .icon = Icon::rivals, .tip = tr("Host or join another match"), .name = "Rematch"});
    } else {
        ask(upper.column(0, 2, 4), request::Simple::restart,
            {.label = retries ? tr("Retry") : tr("Same land"),
             .icon = Icon::restart,
             .tip = tr("Play again over the same oil"),
             .name = retries ? "Retry" : "Same land",
             .primary = retries});
    }
    const char* next = hud.has_next_level && !retries ? tr_later("Next level") : tr_later("Challenges");
    const char* onward = is_level ? next : tr_later("New game");
    ask(upper.column(1, 2, 4), is_level ? request::Simple::campaign : request::Simple::new_game,
        {.label = tr(onward), .icon = Icon::derrick, .name = onward, .primary = !retries});
    ask(lower.column(0, 3, 4), request::Simple::watch_this_game,
        {.label = tr("Watch replay"), .icon = Icon::film, .name = "Watch replay"});
    ask(lower.column(1, 3, 4), request::Simple::scores,
        {.label = tr("High scores"), .icon = Icon::trophy, .name = "High scores"});
    ask(lower.column(2, 3, 4), request::Simple::title,
        {.label = tr("Title menu"), .icon = Icon::home, .name = "Title menu"});
}

std::string about_the_medal(const CompanyView& view, Medal medal) {
    const std::string optional = view.optional_goals.empty() ? ""
                                                             : tr("Optional goals: {0} of {1}",
                                                                  optional_goals_met(view), view.optional_goals.size());
    if (medal != Medal::gold && view.goal->gold_seconds) {
        return tr("Gold is for a win by {0}", format_duration(*view.goal->gold_seconds));
    }
    return optional.empty() ? tr("There is none better.") : optional;
}

void draw_award(Canvas& canvas, Rect row, const CompanyView& view) {
    const Medal medal = medal_earned(view);
    canvas.fill(row, colour::sunken);
    const Rect place = row.cut_left(70, 4).inset(5);
    // It comes down like a stamp.
    if (const float landed = canvas.staged("medal", 0.5F, 0.3F); landed > 0) {
        draw_medal(canvas, place.inset(-30 * (1 - landed)), medal);
    }
    row = row.inset(0, 7);
    canvas.text(row.cut_top(27), tr("{0} medal", present::medal_name(medal)), {Face::large});
    canvas.text(row, about_the_medal(view, medal), {Face::small, colour::muted});
}

} // namespace

void draw_reveal(const Hud& hud, Rect room, const Reveal& truth) {
    Canvas& canvas = hud.canvas;
    // The labels wait until the land has lifted off what they point at.
    if (canvas.staged("lid", 0.1F, 3) > 0) {
        const Canvas::Over land(canvas, Backing::ink);
        label_fields(hud, truth);
    }
    const Rect tally = room.cut_right(400, 8);
    const Rect foot = room.cut_bottom(64, 8);
    draw_time_lapse(hud, Rect::around(foot.centre(), {std::min(foot.w, 760.0F), foot.h}));
    if (const present::Moment* moment = hud.desk.moments.showing()) {
        draw_headline(canvas, Rect::around(room.cut_bottom(headline_size.y).centre(), headline_size), *moment);
    }
    draw_voice(hud, room);
    const Card card(canvas, "The final tally", Rect::around(tally.centre(), {tally.w, std::min(tally.h, 660.0F)}), 16);
    room = card.room;
    draw_masthead(canvas, room, tr("After {0}", format_duration(to_seconds(hud.view.tick))));
    if (hud.career != nullptr) {
        draw_front_page_headline(canvas, room, tr("Season {0} is over", hud.career->view.state.season), colour::text);
        draw_oil_shares(hud, room, truth);
        draw_reckoning(*hud.career, room);
        return;
    }
    const bool won = hud.view.outcome == Outcome::won;
    const char* ending = won ? tr("You won!") : tr("You lost");
    draw_front_page_headline(canvas, room, hud.view.has_retired ? tr("You retired") : ending,
                             won ? colour::text : colour::bad);
    canvas.paragraph(room, present::verdict(hud.view), {Face::body, colour::text, Align::centre}, 8);
    if (won && hud.view.goal && !hud.view.briefing.id.empty()) {
        draw_award(canvas, room.cut_top(62, 8), hud.view);
    }
    draw_oil_shares(hud, room, truth);
    draw_ways_on(hud, room);
    draw_ranking(hud, room);
    std::size_t& tab = hud.memory.standings_tab;
    tab = choice(canvas, room.cut_top(24, 4), {tr_later("Net worth"), tr_later("Oil sold")}, tab % 2).value_or(tab % 2);
    draw_race(hud, room, tab == 1);
}

} // namespace wildcatter::ui
