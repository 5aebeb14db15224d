#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/core/message.hpp"
#include "wildcatter/core/units.hpp"
#include "wildcatter/rules/geology/features.hpp"
#include "wildcatter/rules/goals/storyline.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wildcatter {

/// What a scenario adds to a game, besides its world and its rules. docs/authors/scenarios.md describes the keys.

enum class Medal : std::uint8_t { bronze, silver, gold };

constexpr auto names_of(Medal /*tag*/) {
    return std::to_array<std::string_view>({tr_later("bronze"), tr_later("silver"), tr_later("gold")});
}

/// The game is won as soon as all that it asks for holds, and lost if time runs out or the fines pass their limit.
struct Goal {
    /// Zero asks for none.
    Barrels sell_barrels = 0;
    std::optional<Seconds> within_seconds;
    std::optional<Dollars> net_worth;
    /// To be worth more than any rival.
    bool lead = false;
    std::optional<Dollars> most_fines;
    std::optional<Seconds> silver_seconds;
    std::optional<Seconds> gold_seconds;
    std::optional<Feat> feat;
    std::vector<Condition> all;
    /// It is lost as soon as one of these fails.
    std::vector<Condition> keep;
    WILDCATTER_FIELDS(sell_barrels, within_seconds, net_worth, lead, most_fines, silver_seconds, gold_seconds, feat,
                      all, keep)
    static constexpr std::string_view added_from = "feat";

    /// The time by which a win earns this medal, if it has one.
    std::optional<Seconds> deadline(Medal medal) const {
        return std::array{within_seconds, silver_seconds, gold_seconds}.at(static_cast<std::size_t>(medal));
    }
    /// For a win at this time.
    Medal medal_at(Seconds seconds) const;
    void check() const;
};

/// What a scenario can leave out. There are always rigs.
enum class Toolkit : std::uint8_t { probe, radar, tank, road, pipeline, dig, helicopter };

constexpr auto names_of(Toolkit /*tag*/) {
    return std::to_array<std::string_view>({"probe", "radar", "tank", "road", "pipeline", "dig", "helicopter"});
}

/// A field that is put where the scenario says. Those that touch are one field, at the pressure of the first.
struct PlacedField {
    Place at;
    /// Of its middle.
    Metres depth = 500;
    /// Its sigmas.
    Metres width = 80;
    Metres thickness = 15;
    Megapascals pressure = 6;
    /// Under rules without that table, it is plain oil.
    FieldKind kind = FieldKind::oil;
    WILDCATTER_FIELDS(at, depth, width, thickness, pressure, kind)
    static constexpr std::string_view added_from = "kind";

    void check() const;
};

struct Tutorial {
    /// The radar line that it suggests.
    std::vector<Place> line;
    /// Of the field that lies under the middle of that line.
    Metres depth = 0;
    /// A backer keeps the player's cash from staying below this.
    Dollars backing = 0;
    WILDCATTER_FIELDS(line, depth, backing)

    void check() const {
        require_within(line, 2, 2);
        for (const Place& end : line) {
            require(std::abs(end.x) <= 1e5 && std::abs(end.z) <= 1e5, line, "must be on the map");
        }
        require_within(depth, 0, 1e4);
        require_within(backing, 0, 1e6);
    }
};

/// What makes a game a season of a career.
struct SeasonBrief {
    int number = 1;
    Feat bonus;
    Dollars reward = 0;
    WILDCATTER_FIELDS(number, bonus, reward)
};

/// What the player is told of a game.
struct Briefing {
    /// Of a level of the campaign, or of the player's own; the key to its medal. Empty if flags have altered it.
    std::string id;
    std::string title;
    std::string story;
    /// The one rule that changes how it is played.
    std::string twist;
    std::string palette;
    /// Empty for a world that no code can describe, and in a `CompanyView`, since it holds the seed.
    std::string share_code;
    /// Unset, there is everything that the rules have.
    std::optional<std::vector<Toolkit>> tools;
    std::optional<Tutorial> tutorial;
    std::optional<SeasonBrief> season;
    WILDCATTER_FIELDS(id, title, story, twist, palette, share_code, tools, tutorial, season)
    static constexpr std::string_view added_from = "season";

    bool offers(Toolkit tool) const { return !tools || std::ranges::count(*tools, tool) > 0; }
    void check() const;
};

inline constexpr std::size_t max_title_bytes = 32;
inline constexpr std::size_t max_story_bytes = 400;

} // namespace wildcatter
