#include "rules/goals/prose.hpp"
#include "ui/editor/pages.hpp"

namespace wildcatter::ui {

namespace {

Scale scale_for(Unit unit) {
    switch (unit) {
    case Unit::time: return time_scale;
    case Unit::percent: return {unit, 1, 100, 5};
    case Unit::price: return {unit, 1, 1000, 0.5};
    case Unit::dollars:
    case Unit::barrels:
    case Unit::metres: return {unit, 1, 1e9, 100};
    default: return {unit, 1, 1e9, 1};
    }
}

/// These say themselves which way they go.
bool has_one_direction(Condition::Kind kind) {
    return kind == Condition::Kind::few_holes || kind == Condition::Kind::no_spill || kind == Condition::Kind::outpump;
}

void set_figure(Condition& condition, double figure, bool is_below) {
    condition.below = is_below ? std::optional(figure) : std::nullopt;
    condition.target = is_below ? 1 : figure;
}

void pick_kind(Form& form, const std::string& key, Condition& condition) {
    const std::span<const present::Measure> measures = present::all_measures();
    std::vector<std::string> names;
    std::vector<std::string> meanings;
    for (const present::Measure& measure : measures) {
        names.emplace_back(tr(measure.name));
        meanings.emplace_back(tr(measure.meaning));
    }
    const auto picked = form.pick({key + ".kind", tr("What counts")}, names,
                                  &present::measure_of(condition.kind) - measures.data(), meanings);
    if (picked && measures[*picked].kind != condition.kind) {
        using enum Condition::Kind;
        condition = {measures[*picked].kind};
        set_figure(condition, measures[*picked].usual,
                   condition.kind == debt || condition.kind == spilled || condition.kind == fines);
    }
}

std::string unused_id(const std::vector<TimedEvent>& events, std::string_view stem) {
    for (int number = 1;; ++number) {
        std::string id = fmt::format("{}{}", stem, number);
        if (std::ranges::none_of(events, [&](const TimedEvent& event) {
                return event.id == id || find_id(event.choices, id) != nullptr;
            })) {
            return id;
        }
    }
}

} // namespace

void pick_event(const Editor& editor, Form& form, const Entry& entry, std::string& id, bool may_be_none) {
    std::vector<TimedEvent>& events = editor.scenario().events;
    std::string none;
    struct Known {
        std::string* id;
        const char* stem;
    };
    std::vector<Known> known;
    std::vector<std::string> names;
    std::vector<std::string> texts;
    if (may_be_none) {
        known.push_back({&none, nullptr});
        names.emplace_back(tr("The start"));
        texts.emplace_back();
    }
    for (std::size_t index = 0; index < std::min(events.size(), max_events); ++index) {
        if (index == editor.memory.open_event) {
            continue;
        }
        known.push_back({&events[index].id, "event"});
        names.push_back(tr("Event {0}", index + 1));
        texts.push_back(events[index].text);
        for (std::size_t choice = 0; choice < std::min(events[index].choices.size(), max_choices); ++choice) {
            known.push_back({&events[index].choices[choice].id, "answer"});
            names.push_back(tr("Event {0}, answer {1}", index + 1, choice + 1));
            texts.push_back(events[index].choices[choice].text);
        }
    }
    const auto chosen = std::ranges::find_if(
        known, [&](const Known& one) { return *one.id == id && (!id.empty() || one.stem == nullptr); });
    if (const auto picked = form.pick(entry, names, chosen - known.begin(), texts)) {
        if (const Known& one = known[*picked]; one.id->empty() && one.stem != nullptr) {
            *one.id = unused_id(events, one.stem);
        }
        id = *known[*picked].id;
    }
}

void pick_buyer(const Editor& editor, Form& form, const Entry& entry, std::string& id, bool may_be_all) {
    const std::vector<MarketRules>& buyers = editor.view.rules.markets;
    std::vector<std::string> names;
    std::ranges::transform(buyers, std::back_inserter(names), [](const MarketRules& buyer) { return tr(buyer.name); });
    if (may_be_all) {
        names.emplace_back(tr("Every buyer"));
    }
    const std::size_t with_none = may_be_all ? buyers.size() : 0;
    if (const auto picked =
            form.pick(entry, names, id.empty() ? with_none : tier_of(buyers, id).value_or(names.size()))) {
        id = *picked < buyers.size() ? buyers[*picked].id : "";
    }
}

bool edit_condition(const Editor& editor, Form& form, const Entry& entry, Condition& condition, bool is_shown) {
    const std::string& key = entry.key;
    if (form.heading(entry)) {
        return false;
    }
    pick_kind(form, key, condition);
    const bool is_event = condition.kind == Condition::Kind::event;
    if (is_event) {
        pick_event(editor, form, {key + ".of", tr("Which")}, condition.of, false);
    } else if (condition.is_about_a_buyer()) {
        pick_buyer(editor, form, {key + ".of", tr("Buyer")}, condition.of, false);
    }
    double figure = condition.below.value_or(condition.target);
    if (!has_one_direction(condition.kind)) {
        if (const auto pressed = form.buttons({{.label = is_event ? tr("Has happened") : tr("At least"),
                                                .name = "At least " + key,
                                                .selected = !condition.below},
                                               {.label = is_event ? tr("Has not") : tr("Under"),
                                                .name = "Under " + key,
                                                .selected = condition.below.has_value()}})) {
            set_figure(condition, figure, *pressed == 1);
        }
    }
    const present::Measure& measure = present::measure_of(condition.kind);
    if (!is_event &&
        form.number({key + ".target", tr("Figure"), tr(measure.meaning)}, figure, scale_for(measure.unit))) {
        set_figure(condition, figure, condition.below.has_value());
    }
    if (condition.barrels != 0 || condition.kind == Condition::Kind::price ||
        condition.kind == Condition::Kind::few_holes) {
        form.number({key + ".barrels", tr("With oil sold"), tr("It counts only once this much has been sold.")},
                    condition.barrels, {Unit::barrels, 0, 1e9, 100});
    }
    if (is_shown) {
        form.text({key + ".text", tr("Your own words"),
                   tr("What the player reads on the goal card. Leave it empty for the game's words.")},
                  condition.text, max_label_letters);
    }
    form.show_mistakes(key);
    return true;
}

void edit_conditions(const Editor& editor, Form& form, const std::string& key, std::vector<Condition>& conditions,
                     const Condition& fresh, bool is_shown) {
    for (std::size_t index = 0; index < conditions.size(); ++index) {
        if (!edit_condition(editor, form, {fmt::format("{}[{}]", key, index), tr("Condition {0}", index + 1)},
                            conditions[index], is_shown)) {
            conditions.erase(conditions.begin() + static_cast<std::ptrdiff_t>(index));
            break;
        }
    }
    if (conditions.size() < max_conditions &&
        form.button({.label = tr("Add a condition"), .icon = Icon::plus, .name = "Add " + key})) {
        editor.memory.sought = fmt::format("{}[{}].target", key, conditions.size());
        conditions.push_back(fresh);
    }
    form.show_mistakes(key);
}

} // namespace wildcatter::ui
