#include "present/text/tr.hpp"
#include "ui/career/panels.hpp"
#include "wildcatter/present/goals/feat_advice.hpp"

namespace wildcatter::ui {

namespace {

constexpr float story_width = 700;
constexpr float terms_width = 530;
constexpr float story_margin = 22;
constexpr float speech_height = 88;
constexpr float story_gap = 12;
/// The heading, the button and the margins.
constexpr float story_frame = 2 * story_margin + 62 + 42;

void draw_season_heading(const CareerScreen& screen, Rect& room) {
    const CareerView& view = screen.view;
    screen.canvas.text(room.cut_top(18), tr("Season {0} of {1}", view.state.season, view.rules.last_season()),
                       {Face::small, colour::muted});
    screen.canvas.text(room.cut_top(30), tr(view.rules.plan(view.state.season).title), {Face::large, colour::accent});
    draw_rule(screen.canvas, room.cut_top(8, 6));
}

struct Term {
    Icon icon;
    std::string text;
};

std::string explain_bonus(const CareerFigures& figures, const SeasonBrief& season) {
    if (figures.earned_bonus == 0) {
        return tr("Bonus of {0}: {1}", format_dollars(season.reward), present::explain(season.bonus));
    }
    return sentences({tr("Bonus: {0}", present::explain(season.bonus)),
                      tr("It adds {0:.0f}% to what you make here, up to {1}.", 100 * figures.bonus_share,
                         format_dollars(season.reward))},
                     "\n");
}

std::vector<Term> terms_of_season(const CareerScreen& screen) {
    const CareerView& view = screen.view;
    const SeasonPlan& plan = view.rules.plan(view.state.season);
    const SeasonBrief season = screen.game.briefing.season.value_or(SeasonBrief{});
    std::vector<Term> terms{
        {Icon::hint, tr(plan.twist)},
        {Icon::clock, tr("You have {1} minutes and a stake of {0}; any other cash waits in town. At the bell you "
                         "keep all that you have earned, and are paid for your wells.",
                         format_dollars(view.firm().stake), plan.minutes)},
        {Icon::star, explain_bonus(view.rules.figures, season)}};
    if (const std::optional<Proposal>& deal = view.state.proposal;
        deal && deal->is_accepted && deal->kind == Proposal::Kind::wager) {
        terms.push_back({Icon::deal, tr("You have bet {0} that you will pump more oil than {1}.",
                                        format_dollars(deal->amount), present::owner_says(view, deal->from, "").name)});
    }
    if (view.neighbour_at(view.firm().claim.value_or(Claim{}).lease)) {
        terms.push_back(
            {Icon::rivals, tr("Some fields run under the fence, so your neighbour drills here too. Your company "
                              "does the same next door, by itself, and you keep part of what that makes.")});
    }
    return terms;
}

} // namespace

bool draw_story_card(const CareerScreen& screen, Rect room) {
    const std::vector<present::Speech> story = present::story_of_season(screen.view);
    const float fitting =
        std::min(speech_height + story_gap,
                 (room.h - story_frame - 16) / static_cast<float>(std::max<std::size_t>(1, story.size())));
    // Before a season's land it stands aside, as the terms do.
    const bool shows_land = screen.view.state.phase == Phase::lease;
    const float width = shows_land ? terms_width : story_width;
    Card card(screen.canvas, "Story",
              Rect::around((shows_land ? room.cut_left(width + 24) : room).centre(),
                           {width, story_frame + fitting * static_cast<float>(story.size())}),
              story_margin);
    draw_season_heading(screen, card.room);
    for (const present::Speech& speech : story) {
        draw_speech(screen, card.room.cut_top(fitting - story_gap, story_gap), speech);
    }
    return button(screen.canvas, card.room.cut_right(200),
                  {.label = tr("Go on"), .icon = Icon::next, .name = "Go on", .primary = true});
}

bool draw_terms_card(const CareerScreen& screen, Rect room) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const LeaseId lease = view.firm().claim.value_or(Claim{}).lease;
    const std::optional<CompanyId> neighbour = view.neighbour_at(lease);
    const std::vector<Term> terms = terms_of_season(screen);
    const auto height_of = [&](const Term& term) {
        return canvas.height(term.text, Face::body, terms_width - 2 * story_margin - 28);
    };
    float height = story_frame + (neighbour ? 76 + story_gap : 0);
    for (const Term& term : terms) {
        height += height_of(term) + story_gap;
    }
    // To one side, so that the land shows.
    const Rect side = room.cut_left(terms_width + 24);
    if (const present::Moment* moment = screen.moment) {
        draw_headline(canvas, Rect::around(room.at(0.5F, 0.84F), headline_size), *moment);
    }
    Card card(canvas, "Terms", Rect::around(side.centre(), {terms_width, height}), story_margin);
    canvas.text(Rect(card.room).cut_top(18).column(1, 2),
                tr("Lease {0}, {1}", lease_name(lease), tr(view.rules.region_of(lease).name)),
                {Face::small, colour::muted, Align::right});
    draw_season_heading(screen, card.room);
    for (const Term& term : terms) {
        Rect row = card.room.cut_top(height_of(term), story_gap);
        canvas.icon(row.cut_left(18, 10).cut_top(20).centre(), term.icon, colour::accent);
        canvas.paragraph(row, term.text);
    }
    if (neighbour) {
        draw_speech(screen, card.room.cut_top(76, story_gap).inset(28, 0), present::remark_of(view, *neighbour));
    }
    const char* verb = screen.game.tick == 0 ? tr_later("Begin") : tr_later("Resume");
    return button(canvas, card.room.cut_right(200),
                  {.label = tr(verb), .icon = Icon::play, .name = verb, .primary = true});
}

} // namespace wildcatter::ui
