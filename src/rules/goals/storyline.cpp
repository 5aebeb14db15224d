#include "wildcatter/rules/goals/storyline.hpp"

#include "rules/goals/prose.hpp"

#include <cmath>

namespace wildcatter {

namespace {

template <class Effects>
void check_sums(const Effects& effects) {
    for (const std::optional<Dollars>* sum : {&effects.cash, &effects.debt}) {
        require(std::abs(sum->value_or(0)) <= 1e9, *sum, "must be from -1e9 to 1e9");
    }
}

} // namespace

void Condition::check() const {
    require_within(target, 1, 1e9);
    require_within(barrels, 0, Oil::limit);
    require(below.value_or(1) >= 1 && below.value_or(1) <= 1e9, below, "must be from 1 to 1e9");
    require(!below || target == 1, below, "cannot stand beside target: give two conditions");
    require_within(of, 0, max_label_bytes);
    require_letters(text, 0, max_label_letters);
}

void Choice::check() const {
    require_letters(text, 1, max_label_letters);
    require_within(id, 0, max_label_bytes);
    check_sums(*this);
}

void TimedEvent::check() const {
    require_within(at, after.empty() && when.empty() ? 1 : 0, max_game_seconds);
    require_letters(text, 1, max_sentence_letters);
    require(price.value_or(1) >= 0.1 && price.value_or(1) <= 10, price, "must be from 0.1 to 10");
    check_sums(*this);
    for (const std::string* name : {&id, &after, &buyer}) {
        require_within(*name, 0, max_label_bytes);
    }
    require_within(when, optional_goal ? 1 : 0, max_conditions);
    require(lasts.value_or(1) >= 1 && lasts.value_or(1) <= max_game_seconds, lasts, "must be from 1 to 10000000");
    require(price || !lasts, lasts, "needs a price");
    require(price || buyer.empty(), buyer, "needs a price");
    require_within(choices, 0, max_choices);
}

void Happening::check() const {
    require_within(id, 0, max_label_bytes);
    require_letters(text, 0, max_sentence_letters);
    require_within(tick, 0, max_game_ticks);
}

void Question::check() const {
    require_letters(text, 0, max_sentence_letters);
    require_within(choices, 1, max_choices);
    require_within(expires, 0, 2 * max_game_ticks);
}

std::vector<OptionalGoal> optional_goals_among(std::span<const TimedEvent> events) {
    std::vector<OptionalGoal> goals;
    for (std::uint32_t index = 0; index < events.size(); ++index) {
        if (const TimedEvent& event = events[index]; event.optional_goal) {
            goals.push_back({index, event.after, event.when, event.cash.value_or(0)});
        }
    }
    return goals;
}

} // namespace wildcatter
