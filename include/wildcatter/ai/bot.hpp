#pragma once

#include "wildcatter/core/random.hpp"
#include "wildcatter/rules/quote.hpp"

#include <array>
#include <vector>

namespace wildcatter::ai {
enum class BotKind : std::uint8_t { idle, blind, seeps, expert };

constexpr auto names_of(BotKind /*tag*/) {
    return std::to_array<std::string_view>({"idle", "blind", "seeps", "expert"});
}

/// A bright patch on a radar slice.
struct Prospect {
    Place place;
    Metres depth = 0;
    /// The smoothed reading. A field's edge is 0.5.
    double strength = 0;
    WILDCATTER_FIELDS(place, depth, strength)
    void check() const { require_within(depth, 0, max_depth); }
};

/// All that a bot carries from one thought to the next. It is saved with the game.
struct Memory {
    BotKind kind = BotKind::idle;
    Random dice;
    /// Seen but not yet probed.
    std::vector<Prospect> prospects;
    ScanId last_scan_read{};
    /// Where it has drilled, so that it does not repeat a well that it has since demolished.
    std::vector<Place> drilled;
    WILDCATTER_FIELDS(kind, dice, prospects, last_scan_read, drilled)

    static constexpr std::size_t capacity = 500;
    void check() const {
        require_within(prospects, 0, capacity);
        require_within(drilled, 0, capacity);
    }
};

/// A bot's dice come from the lie of the land, so they differ between worlds but tell nothing of the seed.
Memory new_memory(BotKind kind, const CompanyView& view);

/// Call this every tick. The bot thinks once a game second.
std::vector<Command> think(const CompanyView& view, Memory& memory);

} // namespace wildcatter::ai
