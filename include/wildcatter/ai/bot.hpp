#pragma once

#include "wildcatter/core/random.hpp"
#include "wildcatter/rules/quote.hpp"
#include "wildcatter/rules/survey/odds.hpp"

#include <span>
#include <vector>

namespace wildcatter::ai {

enum class BotKind : std::uint8_t { idle, blind, seeps, expert };

constexpr auto names_of(BotKind /*tag*/) {
    return std::to_array<std::string_view>({"idle", "blind", "seeps", "expert"});
}

/// What a bot can be made to do without, to measure what that is worth.
enum class Practice : std::uint8_t {
    radar,
    probe,
    tank,
    pipeline,
    loan,
    rush,
    contract,
    slant,
    preventer,
    earthworks,
    helicopter,
    quota,
    shares,
    injection,
    rock,
    gas,
    water
};

constexpr auto names_of(Practice /*tag*/) {
    return std::to_array<std::string_view>({"radar", "probe", "tank", "pipeline", "loan", "rush", "contract", "slant",
                                            "preventer", "earthworks", "helicopter", "quota", "shares", "injection",
                                            "rock", "gas", "water"});
}

/// All that a bot carries from one thought to the next. It is saved with the game.
struct Memory {
    BotKind kind = BotKind::idle;
    Random dice;
    /// A rival is an expert with its own skill and temperament.
    std::optional<Rival> character;
    /// Where it has aimed a well, so that it does not repeat one that it has since demolished.
    std::vector<Place> drilled;
    /// It buys nothing before this tick, and makes no offer before this one.
    Tick next_purchase = 0;
    Tick next_offer = 0;
    std::vector<Practice> without;
    WILDCATTER_FIELDS(kind, dice, character, drilled, next_purchase, next_offer, without)
    static constexpr std::string_view added_from = "without";

    bool uses(Practice practice) const { return std::ranges::count(without, practice) == 0; }

    static constexpr std::size_t capacity = 500;

    /// Remembers a command that it has given.
    void note(const Command& command);

    void check() const { require_within(drilled, 0, capacity); }
};

struct Bot {
    Memory memory;
    Odds odds;
};

std::vector<Memory> memories_of(std::span<const Bot> bots);

/// A bot's dice come from the lie of the land, so they differ between worlds but tell nothing of the seed.
Bot new_bot(BotKind kind, const CompanyView& view, std::optional<Rival> character = std::nullopt);

/// A bot thinks once a game second, and each company's on a different tick.
constexpr bool is_time_to_think(Tick tick, CompanyId company) {
    return tick % ticks_per_second == company * ticks_per_second / (max_rivals + 1);
}

/// Gives nothing at any other time.
std::vector<Command> think(const CompanyView& view, Bot& bot);

} // namespace wildcatter::ai
