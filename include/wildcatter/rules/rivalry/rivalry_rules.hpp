#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/core/message.hpp"
#include "wildcatter/core/units.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wildcatter {

/// assets/rivals.toml. docs/authors/rival-rules.md explains each figure.

inline constexpr int max_rivals = 3;

enum class Skill : std::uint8_t { easy, normal, hard };

constexpr auto names_of(Skill /*tag*/) {
    return std::to_array<std::string_view>({tr_later("easy"), tr_later("normal"), tr_later("hard")});
}

enum class Temperament : std::uint8_t { cautious, gambler, neighbour };

constexpr auto names_of(Temperament /*tag*/) {
    return std::to_array<std::string_view>({"cautious", "gambler", "neighbour"});
}

struct Rival {
    std::string name;
    Temperament temperament = Temperament::cautious;
    /// Unset, it has the game's.
    std::optional<Skill> skill;
    /// Unset, it starts with as much as everyone.
    std::optional<Dollars> cash;
    WILDCATTER_FIELDS(name, temperament, skill, cash)
    static constexpr std::string_view added_from = "cash";

    void check() const {
        require_within(name, 1, 24);
        require(cash.value_or(0) >= 0 && cash.value_or(0) <= 1e13, cash, "must be from 0 to 1e13");
    }
};

struct SkillRules {
    /// After each purchase, it buys nothing for this long.
    Seconds pause = 0;
    /// At 0 it sells at once, and at 1 it waits for the spikes.
    double timing = 1;
    /// What a well must bring in, as a multiple of its cost.
    double wanted_return = 2;
    /// Scales what it will spend on scans and probes.
    double curiosity = 1;
    bool tends_energy = true;
    bool lays_pipes = true;
    /// Whether it invests on credit.
    bool borrows = true;
    WILDCATTER_FIELDS(pause, timing, wanted_return, curiosity, tends_energy, lays_pipes, borrows)

    void check() const;
};

struct TemperamentRules {
    /// At these odds it drills without a probe.
    double drills_at = 1;
    /// Scales what it expects from a field that another company has struck.
    double envy = 0;
    /// Of the profit that it expects from a parcel, what it will bid.
    double bid_share = 0;
    /// It will bid this many times the reserve for land that it knows nothing of.
    double hunch = 0;
    /// It sells a well or a lease for this many times its worth.
    double markup = 1;
    /// The share of its flow that it will give up for a quota, and its chance each minute of breaking one that pinches.
    double give = 0;
    double temptation = 0;
    /// It goes for a takeover that costs at most this many times its means.
    double daring = 0;
    /// It makes itself safe once one rival holds this many of its blocks.
    int alarm = 0;
    WILDCATTER_FIELDS(drills_at, envy, bid_share, hunch, markup, give, temptation, daring, alarm)
    static constexpr std::string_view added_from = "daring";

    void check() const;
};

struct Skills {
    SkillRules easy;
    SkillRules normal;
    SkillRules hard;
    WILDCATTER_FIELDS(easy, normal, hard)

    const SkillRules& operator[](Skill skill) const {
        return *std::array{&easy, &normal, &hard}.at(static_cast<std::size_t>(skill));
    }
};

struct Temperaments {
    TemperamentRules cautious;
    TemperamentRules gambler;
    TemperamentRules neighbour;
    WILDCATTER_FIELDS(cautious, gambler, neighbour)

    const TemperamentRules& operator[](Temperament kind) const {
        return *std::array{&cautious, &gambler, &neighbour}.at(static_cast<std::size_t>(kind));
    }
};

struct LeaseRules {
    Metres parcel_size = 0;
    /// The least bid for a second parcel, and what each further one that the bidder holds multiplies it by.
    Dollars reserve = 0;
    double reserve_growth = 1;
    /// A bid must beat the last by this share.
    double bid_step = 0;
    /// When the land office puts up parcels of its own choosing.
    Seconds first_auction = 0;
    Seconds auction_every = 0;
    /// From the announcement to the hammer, which a late bid puts off until `last_call` after it.
    Seconds auction_seconds = 0;
    Seconds last_call = 0;
    Seconds offer_seconds = 0;
    WILDCATTER_FIELDS(parcel_size, reserve, reserve_growth, bid_step, first_auction, auction_every, auction_seconds,
                      last_call, offer_seconds)

    void check() const;
};

struct RivalryRules {
    /// In a game's setup, those who are playing: company 1 is the first.
    std::vector<Rival> cast;
    LeaseRules leases;
    Skills skills;
    Temperaments temperaments;
    WILDCATTER_FIELDS(cast, leases, skills, temperaments)

    void check() const { require_within(cast, 0, max_rivals); }
};

} // namespace wildcatter
