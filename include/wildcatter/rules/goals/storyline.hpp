#pragma once

#include "wildcatter/core/units.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

/// The conditions and effects that goals, bonuses and events are made of. docs/authors/scenarios.md describes the keys.
namespace wildcatter {

inline constexpr std::size_t max_sentence_bytes = 140;
inline constexpr std::size_t max_label_bytes = 64;
inline constexpr std::size_t max_events = 100;
inline constexpr std::size_t max_conditions = 4;
inline constexpr std::size_t max_choices = 3;

/// One figure of a company's game, and what is asked of it.
struct Condition {
    enum class Kind : std::uint8_t {
        barrels,
        price,
        contract,
        no_spill,
        outpump,
        tame,
        few_holes,
        hidden,
        depth,
        flow,
        drain,
        slant,
        time,
        cash,
        debt,
        worth,
        lifted,
        wells,
        field_gone,
        buyer_price,
        bought,
        spilled,
        fines,
        leases,
        takeovers,
        event
    };

    Kind kind = Kind::barrels;
    /// It holds from this figure up, unless `below` is set.
    double target = 1;
    /// It counts only once this much has been sold.
    Barrels barrels = 0;
    std::optional<double> below;
    /// The id of the buyer, or of the event or choice, that it is about.
    std::string of;
    /// What the player reads in place of the game's own words.
    std::string text;
    WILDCATTER_FIELDS(kind, target, barrels, below, of, text)
    static constexpr std::string_view added_from = "below";

    bool is_about_a_buyer() const { return kind == Kind::buyer_price || kind == Kind::bought; }
    void check() const;
};

constexpr auto names_of(Condition::Kind /*tag*/) {
    return std::to_array<std::string_view>(
        {"barrels",    "price",       "contract", "no_spill", "outpump", "tame",   "few_holes", "hidden", "depth",
         "flow",       "drain",       "slant",    "time",     "cash",    "debt",   "worth",     "lifted", "wells",
         "field_gone", "buyer_price", "bought",   "spilled",  "fines",   "leases", "takeovers", "event"});
}

/// A condition that is set as a task.
using Feat = Condition;

/// An answer to a telegram. Whatever else comes of it is an event `after` its id.
struct Choice {
    std::string text;
    std::string id;
    std::optional<Dollars> cash;
    std::optional<Dollars> debt;
    WILDCATTER_FIELDS(text, id, cash, debt)
    static constexpr std::string_view added_from = "id";

    void check() const;
};

/// A telegram and its effects. It comes to each player once.
struct TimedEvent {
    /// Not before this time, counted from `after` or else from the start.
    Seconds at = 0;
    std::string text;
    /// From then on, the price is pulled toward this many times its anchor.
    std::optional<double> price;
    /// Below zero, a bill.
    std::optional<Dollars> cash;
    /// For other events and for conditions to know it by.
    std::string id;
    /// The id of an event or a choice.
    std::string after;
    std::vector<Condition> when;
    /// The one whose price moves. Empty, it is every buyer.
    std::string buyer;
    /// Of the price. Unset, it is for good.
    std::optional<Seconds> lasts;
    /// Added to what is owed; below zero, forgiven.
    std::optional<Dollars> debt;
    /// The last is taken if none is in time.
    std::vector<Choice> choices;
    /// Its conditions are shown as a goal that may be left undone, and its effects are the reward.
    bool optional_goal = false;
    WILDCATTER_FIELDS(at, text, price, cash, id, after, when, buyer, lasts, debt, choices, optional_goal)
    static constexpr std::string_view added_from = "id";

    /// Such an event comes to all at once, and nothing needs to remember it.
    bool goes_by_the_clock() const { return id.empty() && after.empty() && when.empty() && choices.empty(); }
    void check() const;
};

/// An event that has come to a company, or a choice that it has made.
struct Happening {
    /// Among the setup's.
    std::uint32_t event = 0;
    std::string id;
    /// Empty for a choice.
    std::string text;
    Tick tick = 0;
    WILDCATTER_FIELDS(event, id, text, tick)

    void check() const;
};

/// A telegram that waits for its answer.
struct Question {
    std::uint32_t event = 0;
    std::string text;
    std::vector<Choice> choices;
    Tick expires = 0;
    WILDCATTER_FIELDS(event, text, choices, expires)

    static constexpr Tick stays_open = 60 * ticks_per_second;

    void check() const;
};

/// How far a scenario's plot has come for one company.
struct Storyline {
    /// Oldest first.
    std::vector<Happening> happenings;
    std::optional<Question> question;
    WILDCATTER_FIELDS(happenings, question)

    bool has_had(std::uint32_t event) const { return std::ranges::count(happenings, event, &Happening::event) > 0; }
    void check() const { require_within(happenings, 0, 2 * max_events); }
};

/// What a player may know of an event that is set as a goal.
struct OptionalGoal {
    std::uint32_t event = 0;
    /// It is kept secret until this has happened.
    std::string after;
    std::vector<Condition> when;
    Dollars reward = 0;
};

std::vector<OptionalGoal> optional_goals_among(std::span<const TimedEvent> events);

} // namespace wildcatter
