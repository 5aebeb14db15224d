#include "wildcatter/rules/goals/briefing.hpp"

#include "rules/goals/prose.hpp"
#include "wildcatter/rules/setup/catalogue.hpp"
#include "wildcatter/rules/setup/placements.hpp"

namespace wildcatter {

Medal Goal::medal_at(Seconds seconds) const {
    if (gold_seconds && seconds <= *gold_seconds) {
        return Medal::gold;
    }
    return silver_seconds && seconds <= *silver_seconds ? Medal::silver : Medal::bronze;
}

void Goal::check() const {
    if (sell_barrels == 0 && !net_worth && !feat && all.empty()) {
        // The lead alone would be won in the first second, as soon as a rival bought anything.
        require(!lead, lead, "cannot stand alone: a goal needs sell_barrels or net_worth");
        throw BadField(&sell_barrels, "a goal needs sell_barrels or net_worth, or a feat, or all");
    }
    require_within(sell_barrels, net_worth || feat || !all.empty() ? 0 : 1, Oil::limit);
    require_within(all, 0, max_conditions);
    require_within(keep, 0, max_conditions);
    for (const std::optional<Seconds>* time : {&within_seconds, &silver_seconds, &gold_seconds}) {
        require(time->value_or(1) >= 1 && time->value_or(1) <= max_game_seconds, *time, "must be from 1 to 10000000");
    }
    for (const std::optional<Dollars>* sum : {&net_worth, &most_fines}) {
        require(sum->value_or(1) >= 1 && sum->value_or(1) <= 1e13, *sum, "must be from 1 to 1e13");
    }
    require(gold_seconds.value_or(0) <= silver_seconds.value_or(max_game_seconds), gold_seconds,
            "must not be after the time for silver");
}

void PlacedField::check() const {
    check_lens(*this);
    require_within(pressure, 0.1, 100);
}

void Briefing::check() const {
    for (const std::string* name : {&id, &palette, &share_code}) {
        require_within(*name, 0, 300);
    }
    require_letters(title, 0, max_title_letters);
    require_letters(story, 0, max_story_letters);
    require_letters(twist, 0, max_sentence_letters);
}

} // namespace wildcatter
