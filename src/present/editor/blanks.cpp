#include "present/editor/drafting.hpp"

namespace wildcatter::present {

std::vector<Mistake> find_blanks(const Draft& draft) {
    const Scenario& scenario = draft.scenario;
    const Message unnamed = message("needs_a_name", "It needs a name");
    std::vector<Mistake> mistakes;
    const auto expect = [&](bool holds, std::string key, const Message& otherwise) {
        if (!holds) {
            mistakes.push_back({std::move(key), otherwise});
        }
    };
    expect(!scenario.company.empty(), "company", unnamed);
    for (std::size_t index = 0; index < scenario.cast.size(); ++index) {
        expect(!scenario.cast[index].name.empty(), fmt::format("cast[{}].name", index), unnamed);
    }
    for (const auto& [key, value] : draft.tweaks) {
        expect(!key.ends_with(".name") || value != R"("")", key, unnamed);
    }
    if (const std::optional<Goal>& goal = scenario.goal) {
        expect(goal->sell_barrels != 0 || goal->net_worth || goal->feat || !goal->all.empty(), "goal.sell_barrels",
               message("goal_asks_nothing", "The goal must ask for oil, for worth or for another condition"));
        expect(goal->gold_seconds.value_or(0) <= goal->silver_seconds.value_or(max_game_seconds), "goal.gold_seconds",
               message("gold_after_silver", "The time for gold must not be after the time for silver"));
    }
    for (std::size_t index = 0; index < scenario.events.size(); ++index) {
        const TimedEvent& event = scenario.events[index];
        expect(!event.text.empty(), fmt::format("events[{}].text", index),
               message("telegram_is_blank", "Write what the telegram says"));
        expect(!event.optional_goal || !event.when.empty(), fmt::format("events[{}].optional_goal", index),
               message("optional_goal_asks_nothing", "An optional goal needs a condition"));
        for (std::size_t choice = 0; choice < event.choices.size(); ++choice) {
            expect(!event.choices[choice].text.empty(), fmt::format("events[{}].choices[{}].text", index, choice),
                   message("answer_is_blank", "Write what the answer says"));
        }
    }
    return mistakes;
}

} // namespace wildcatter::present
