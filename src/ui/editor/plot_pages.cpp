#include "rules/goals/prose.hpp"
#include "ui/editor/pages.hpp"
#include "wildcatter/present/goals/feat_advice.hpp"

namespace wildcatter::ui {

namespace {

void open_event(const Editor& editor, std::optional<std::size_t> index) {
    editor.memory.turn_to(EditorPage::events);
    editor.memory.open_event = index;
}

void add_event(const Editor& editor, TimedEvent event) {
    editor.scenario().events.push_back(std::move(event));
    open_event(editor, editor.scenario().events.size() - 1);
}

std::string events_refusal(const Editor& editor) {
    return editor.scenario().events.size() >= max_events ? tr("A level can hold no more of these.") : "";
}

std::string when_it_comes(const Editor& editor, const TimedEvent& event) {
    if (!event.when.empty() && event.when.front().kind != Condition::Kind::event) {
        return present::state_condition(event.when.front(), editor.view.rules.markets);
    }
    return event.after.empty() && event.when.empty() ? tr("At {0}", present::format_in(Unit::time, event.at))
                                                     : tr("After another");
}

void list_events(const Editor& editor, Form& form, bool only_goals) {
    const std::vector<TimedEvent>& events = editor.scenario().events;
    for (std::size_t index = 0; index < events.size(); ++index) {
        const TimedEvent& event = events[index];
        if ((event.optional_goal || !only_goals) &&
            form.item({fmt::format("events[{}]", index),
                       fmt::format("{}.  {}", index + 1, when_it_comes(editor, event)), event.text},
                      event.optional_goal ? Icon::star : Icon::speech, false)) {
            open_event(editor, index);
        }
    }
}

template <class Effects>
void edit_sums(Form& form, const std::string& key, Effects& effects) {
    form.number({key + ".cash", tr("Cash"), tr("Paid to the player. Below zero, it is a bill.")}, effects.cash,
                sum_scale, 500);
    form.number({key + ".debt", tr("Debt"), tr("Added to what the player owes. Below zero, it is forgiven.")},
                effects.debt, sum_scale, 500);
}

void edit_price_effect(const Editor& editor, Form& form, const std::string& key, TimedEvent& event) {
    std::optional<double> percent = event.price ? std::optional(100 * *event.price) : std::nullopt;
    if (form.number({key + ".price", tr("Price of oil"),
                     tr("As a share of the usual price: 150% is a boom, 50% a crash, and 100% ends either.")},
                    percent, {Unit::percent, 10, 1000, 10}, 150)) {
        event.price = percent ? std::optional(*percent / 100) : std::nullopt;
        event.buyer = percent ? event.buyer : "";
        event.lasts = percent ? event.lasts : std::nullopt;
    }
    if (event.price) {
        pick_buyer(editor, form, {key + ".buyer", tr("Buyer")}, event.buyer, true);
        form.number({key + ".lasts", tr("Only for"), tr("Without this, the price stays there for good.")}, event.lasts,
                    time_scale, 120);
    }
}

void edit_choices(const Editor& editor, Form& form, const std::string& key, std::vector<Choice>& choices) {
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const std::string own = fmt::format("{}[{}]", key, index);
        if (form.heading(Entry{own, tr("Answer {0}", index + 1)})) {
            choices.erase(choices.begin() + static_cast<std::ptrdiff_t>(index));
            return;
        }
        form.text({own + ".text"}, choices[index].text, max_label_letters);
        edit_sums(form, own, choices[index]);
    }
    if (choices.size() < max_choices &&
        form.button({.label = choices.empty() ? tr("Give the player a choice") : tr("Add an answer"),
                     .icon = Icon::plus,
                     .name = "Add " + key})) {
        editor.memory.sought = fmt::format("{}[{}].cash", key, choices.size());
        if (choices.empty()) {
            choices.push_back({tr("Yes")});
        }
        choices.push_back({tr("No")});
    }
    if (!choices.empty()) {
        form.note(
            tr("The last answer is taken if none is given in a minute. Another event can come after any answer."));
    }
}

void edit_event(const Editor& editor, Form& form, std::size_t index) {
    std::vector<TimedEvent>& events = editor.scenario().events;
    const std::string key = fmt::format("events[{}]", index);
    if (form.button({.label = tr("All events"), .icon = Icon::previous, .name = "All events"})) {
        open_event(editor, std::nullopt);
        return;
    }
    if (form.heading(Entry{key, tr("Event {0}", index + 1)})) {
        events.erase(events.begin() + static_cast<std::ptrdiff_t>(index));
        open_event(editor, std::nullopt);
        return;
    }
    TimedEvent& event = events[index];
    form.prose({key + ".text", tr("The telegram says")}, event.text, max_sentence_letters);
    form.note(tr("The player sees only these words, so name any reward."));
    form.heading(tr("It comes"));
    pick_event(editor, form, {key + ".after", tr("After")}, event.after, true);
    const double soonest = event.after.empty() && event.when.empty() ? 1 : 0;
    event.at = std::max(event.at, soonest);
    form.number({key + ".at", tr("No sooner than"),
                 tr("Counted from the start, or from the event that it follows. Then it waits for its conditions.")},
                event.at, {Unit::time, soonest, time_scale.high, time_scale.step});
    edit_conditions(editor, form, key + ".when", event.when, {Condition::Kind::lifted}, event.optional_goal);
    form.tick({key + ".optional_goal", tr("Show it as an optional goal"),
               tr("Its condition goes on the goal card, and what it brings is the reward.")},
              event.optional_goal);
    form.heading(tr("It brings"));
    edit_sums(form, key, event);
    edit_price_effect(editor, form, key, event);
    edit_choices(editor, form, key + ".choices", event.choices);
    form.show_mistakes(key);
}

void edit_winning(const Editor& editor, Form& form, Goal& goal) {
    form.heading(tr("To win, all of these"));
    std::optional<double> sold = goal.sell_barrels != 0 ? std::optional(goal.sell_barrels) : std::nullopt;
    if (form.number({"goal.sell_barrels", tr("Oil sold")}, sold, {Unit::barrels, 1, 1e9, 100}, 2000)) {
        goal.sell_barrels = sold.value_or(0);
    }
    form.number({"goal.net_worth", tr("Net worth")}, goal.net_worth, {Unit::dollars, 1, 1e9, 500}, 20'000);
    if (editor.view.rivals.count() > 1 || goal.lead) {
        form.tick({"goal.lead", tr("Be the richest")}, goal.lead);
    }
    if (goal.feat && !edit_condition(editor, form, {"goal.feat", tr("A feat")}, *goal.feat, true)) {
        goal.feat.reset();
    }
    edit_conditions(editor, form, "goal.all", goal.all, {Condition::Kind::time, 600}, true);
}

} // namespace

void draw_goal_page(const Editor& editor, Form& form) {
    std::optional<Goal>& goal = editor.scenario().goal;
    if (bool has_goal = goal.has_value(); form.tick({"has goal", tr("The level has a goal")}, has_goal)) {
        goal = has_goal ? present::new_draft({}).scenario.goal : std::nullopt;
    }
    if (goal) {
        edit_winning(editor, form, *goal);
        form.heading(tr("The player loses by breaking any of these"));
        form.number({"goal.within_seconds", tr("Time limit")}, goal->within_seconds, time_scale, 900);
        form.number({"goal.most_fines", tr("Most fines"), tr("Fines are paid for spilled oil.")}, goal->most_fines,
                    {Unit::dollars, 1, 1e9, 100}, 2000);
        edit_conditions(editor, form, "goal.keep", goal->keep, {.kind = Condition::Kind::spilled, .below = 100}, true);
        form.heading(tr("Medals"));
        form.number({"goal.gold_seconds", tr("Gold by"), tr("Check suggests these times.")}, goal->gold_seconds,
                    time_scale, 480);
        form.number({"goal.silver_seconds", tr("Silver by"), tr("Check suggests these times.")}, goal->silver_seconds,
                    time_scale, 660);
    }
    form.heading(tr("Optional goals"));
    list_events(editor, form, true);
    if (form.button({.label = tr("Add an optional goal"),
                     .icon = Icon::plus,
                     .name = "Add optional goal",
                     .refusal = events_refusal(editor)})) {
        add_event(editor, {.text = tr("Well done! Here is your reward."),
                           .cash = 1000,
                           .when = {{Condition::Kind::wells, 3}},
                           .optional_goal = true});
    }
}

void draw_events_page(const Editor& editor, Form& form) {
    if (editor.memory.open_event) {
        edit_event(editor, form, *editor.memory.open_event);
        return;
    }
    form.heading(tr("Add an event"));
    form.note(tr("An event is a telegram to the player. It can bring cash or debt, move prices, or ask for a choice."));
    const std::string refusal = events_refusal(editor);
    const auto pressed = form.buttons(
        {{.label = tr("At a time"), .icon = Icon::clock, .name = "Add timed event", .refusal = refusal},
         {.label = tr("On a condition"), .icon = Icon::target, .name = "Add conditional event", .refusal = refusal}});
    if (pressed == 0) {
        add_event(editor, {.at = 60, .text = tr("There is news from town.")});
    } else if (pressed == 1) {
        add_event(editor, {.text = tr("There is news from town."), .when = {{Condition::Kind::lifted}}});
    }
    if (!editor.scenario().events.empty()) {
        form.heading(tr("Events"));
    }
    list_events(editor, form, false);
}

} // namespace wildcatter::ui
