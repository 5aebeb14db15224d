#include "ui/editor/pages.hpp"
#include "wildcatter/present/text/amounts.hpp"

namespace wildcatter::ui {

namespace {

std::string how_it_lost(const TrialRun& run) {
    const std::string time = format_duration(run.seconds);
    if (run.outcome == Outcome::playing) {
        return tr("It had not won after {0}.", time);
    }
    switch (run.defeat) {
    case Defeat::bankrupt:
    case Defeat::stranded: return tr("It was ruined at {0}.", time);
    case Defeat::out_of_time: return tr("Its time ran out at {0}.", time);
    case Defeat::fined:
    case Defeat::broke_terms: return tr("It passed one of the goal's limits at {0}.", time);
    case Defeat::none: break;
    }
    return tr("A rival beat it at {0}.", time);
}

std::string how_far_it_came(const TrialRun& run) {
    return tr("It sold {0}, and was worth {1}.", present::in_barrels(run.sold), local_money(run.worth));
}

void offer_medals(const Editor& editor, Form& form, const MedalTimes& medals) {
    Goal& goal = *editor.scenario().goal;
    form.heading(tr("Medals"));
    form.note(
        tr("Suggested: gold by {0}, and silver by {1}.", format_duration(medals.gold), format_duration(medals.silver)),
        colour::text);
    const bool is_taken = goal.gold_seconds == medals.gold && goal.silver_seconds == medals.silver;
    if (form.button({.label = is_taken ? tr("These times are in use") : tr("Use these times"),
                     .icon = Icon::trophy,
                     .name = "Use these times",
                     .selected = is_taken})) {
        goal.gold_seconds = medals.gold;
        goal.silver_seconds = medals.silver;
    }
}

void tell_report(const Editor& editor, Form& form, const TrialReport& report) {
    const TrialRun& expert = report.expert;
    if (!editor.scenario().goal && !editor.scenario().minutes) {
        form.heading(tr("There is nothing to win"));
        form.note(
            sentences({tr("The level has no goal, so the expert played for {0}.", format_duration(expert.seconds)),
                       how_far_it_came(expert)}),
            colour::text);
    } else if (expert.is_won()) {
        form.heading(tr("It can be won"));
        form.note(sentences({tr("The expert won in {0}.", format_duration(expert.seconds)), how_far_it_came(expert)}),
                  colour::good);
    } else {
        form.heading(tr("The expert did not win"));
        form.note(sentences({how_it_lost(expert), how_far_it_came(expert)}), colour::bad);
        form.note(tr("Ask for less, or give more time, cash or oil. A person may still win it: the expert does not "
                     "read your story."));
    }
    if (report.seeps.is_won()) {
        form.heading(tr("Seeps alone win it"));
        form.note(
            tr("A bot that only drills seeps won in {0}. For a harder level, ask for more than the seeps can give.",
               format_duration(report.seeps.seconds)),
            colour::accent);
    } else {
        form.heading(tr("Seeps alone do not win it"));
        form.note(
            sentences({tr("A bot drilled only seeps."), how_it_lost(report.seeps), how_far_it_came(report.seeps)}),
            colour::text);
    }
    if (report.medals && editor.scenario().goal) {
        offer_medals(editor, form, *report.medals);
    }
    if (!expert.unseen_events.empty()) {
        std::string numbers;
        for (const std::uint32_t event : expert.unseen_events) {
            numbers = sentences({numbers, std::to_string(event + 1)}, ", ");
        }
        form.note(tr("Events that never came in the expert's game: {0}", numbers));
    }
}

} // namespace

void draw_check_page(const Editor& editor, Form& form) {
    using Act = request::Edit::Act;
    const EditorFacts& facts = editor.facts;
    if (facts.checking) {
        form.heading(tr("The bots are playing"));
        form.progress(*facts.checking);
        form.note(tr("You can go on working meanwhile."));
        if (form.button({.label = tr("Stop"), .icon = Icon::close, .name = "Stop checking"})) {
            editor.menus.requests.emplace_back(request::Edit{Act::stop_checking});
        }
        return;
    }
    if (!facts.report || facts.is_report_stale) {
        form.note(facts.report ? tr("You have changed the level since this check.")
                               : tr("Two bots play the level: an expert, and one that only drills seeps. You learn "
                                    "whether it can be won, and whether it is too easy."),
                  colour::text);
        if (form.button({.label = tr("Check the level"),
                         .icon = Icon::check,
                         .name = "Check the level",
                         .refusal = facts.mistakes.empty() ? "" : tr("Put the mistakes right first."),
                         .primary = true})) {
            editor.menus.requests.emplace_back(request::Edit{Act::check});
        }
    }
    if (facts.report) {
        tell_report(editor, form, *facts.report);
    }
}

} // namespace wildcatter::ui
