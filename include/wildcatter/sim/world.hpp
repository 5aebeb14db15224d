#pragma once

#include "wildcatter/core/hash.hpp"
#include "wildcatter/core/random.hpp"
#include "wildcatter/rules/events.hpp"
#include "wildcatter/rules/quote.hpp"
#include "wildcatter/rules/setup/setup.hpp"
#include "wildcatter/rules/view.hpp"
#include "wildcatter/sim/earth/fluids.hpp"
#include "wildcatter/sim/geology/field.hpp"

#include <map>
#include <memory>

namespace wildcatter::sim {
/// Raise this whenever the same state and commands would give a different game. Replays record it.
inline constexpr int simulation_version = 3;

/// A buyer's next piece of news, before anyone has heard it.
struct Story {
    Tick breaks = 0;
    /// When the rumour will start, if it is still to.
    std::optional<Tick> rumoured;
    std::uint32_t headline = 0;
    double factor = 1;
    bool is_true = true;
    WILDCATTER_FIELDS(breaks, rumoured, headline, factor, is_true)

    void check() const { require_within(factor, 0.1, 10); }
};

/// How the game stands for one company.
struct Fate {
    Outcome outcome = Outcome::playing;
    Tick next_rush = 0;
    bool has_retired = false;
    WILDCATTER_FIELDS(outcome, next_rush, has_retired)
};

/// Everything that changes, or that is rolled when a world is made. A save holds all of it.
struct State {
    Tick tick = 0;
    /// This, `next_rush` and `has_retired` are the first company's. Use `outcome_of` and the like.
    Outcome outcome = Outcome::playing;
    std::vector<Field> fields;
    /// For each company, the index of each field that it has found, in the order of their `FindId`s.
    std::vector<std::vector<std::uint32_t>> finds;
    std::vector<Place> seeps;
    std::vector<Market> markets;
    Random market_dice;

    std::vector<Company> companies;
    SiteId last_site{};
    std::vector<Story> stories;
    Random news_dice;
    Transport transport;
    Tick next_rush = 0;
    Random town_dice;
    Random traffic_dice;
    Earth earth;
    Random hazard_dice;
    County county;
    Random county_dice;
    bool has_retired = false;
    /// The goal has been settled, and the game goes on without it.
    bool plays_on = false;
    std::vector<Fate> later_fates;
    /// Each body is where its Gaussian is over the threshold of the fields.
    std::vector<Gaussian> rock;
    std::vector<Gaussian> brine;
    WILDCATTER_FIELDS(tick, outcome, fields, finds, seeps, markets, market_dice, companies, last_site, stories,
                      news_dice, transport, next_rush, town_dice, traffic_dice, earth, hazard_dice, county, county_dice,
                      has_retired, plays_on, later_fates, rock, brine)
    static constexpr std::string_view added_from = "later_fates";

    Outcome outcome_of(CompanyId company) const { return per_company(outcome, later_fates, &Fate::outcome, company); }
    Outcome& outcome_of(CompanyId company) { return per_company(outcome, later_fates, &Fate::outcome, company); }
    bool retired(CompanyId company) const { return per_company(has_retired, later_fates, &Fate::has_retired, company); }
    bool& retired(CompanyId company) { return per_company(has_retired, later_fates, &Fate::has_retired, company); }
    Tick& next_rush_of(CompanyId company) { return per_company(next_rush, later_fates, &Fate::next_rush, company); }
    void check() const {
        require_within(later_fates, 0, max_rivals);
        require_within(rock, 0, max_gaussians);
        require_within(brine, 0, max_gaussians);
    }

    std::size_t index_of(std::size_t company, FindId find) const { return finds[company][number_of(find) - 1]; }
};

/// What never changes in a game. Copies of a world share it.
struct Stage {
    Setup setup;
    Terrain terrain;
    Hash setup_hash;
    std::vector<OptionalGoal> optional_goals;

    static std::shared_ptr<const Stage> from(Setup setup);
};

/// The ground within a radius of a line, which something built has taken.
struct Footprint {
    Metres from_x = 0;
    Metres from_z = 0;
    Metres to_x = 0;
    Metres to_z = 0;
    Metres radius = 0;
    Cover cover = Cover::none;

    auto operator<=>(const Footprint&) const = default;
};

/// The patches that may not be at rest. After a load that is all that have anything in them.
struct UnsettledPatches {
    Patches oil;
    Patches water;
    Patches soil;
    std::uint32_t count = 0;
};

/// The true world. Only `execute` and `step` change it.
struct World {
    std::shared_ptr<const Stage> stage;
    State state;
    /// Since the owner last cleared them.
    Events events;

    /// Caches, which follow from the rest: each company's radar pictures, and what lies under each hole.
    std::vector<Slices> slices;
    std::map<SiteId, std::vector<Crossing>> bores;
    Atlas atlas;
    Land land;
    std::vector<Footprint> footprints;
    UnsettledPatches stirrings;
    /// The traffic's scratch space, all zero between steps.
    std::vector<std::uint32_t> latest_claims;
    /// The setup's, less the share code, which holds the seed.
    Briefing briefing;
    /// A cache of the rock and brine under each hole.
    std::map<SiteId, std::vector<Trace>> obstacles;
    /// In a new world: what its scenario has placed where it cannot be. Wells and roads among these are left out.
    std::vector<Mistake> misplaced;
    mutable RadarTables radar_tables;
    /// A cache of the bed that each hole's bit was last in.
    std::map<SiteId, Stratum> beds;

    const RuleSet& rules() const { return stage->setup.rules; }
    const Catalogue& catalogue() const { return stage->setup.catalogue; }
    CompanyView view(std::size_t company = 0) const;
    /// Once no company that a player runs is still playing.
    bool is_over() const;
    /// The company that has won, if one has.
    std::optional<CompanyId> winner() const;
    Hash hash() const;
    /// The first half of that work. It reuses the memory of `pending`.
    void begin_hash(PendingHash& pending) const;
};

World new_world(Setup setup);

/// Rebuilds the caches. A state from a file must have passed `validate` first.
World restore_world(std::shared_ptr<const Stage> stage, State state);

/// The first way in which a state contradicts itself or its setup, if there is one.
std::optional<std::string> validate(const Setup& setup, const State& state);

/// Carries out a command if its quote allows it. A refused command changes nothing.
Quote execute(World& world, std::size_t company, const Command& command);

/// Advances by one tick.
void step(World& world);

using Stirrings [[deprecated]] = UnsettledPatches;
[[deprecated]] inline std::optional<std::string> find_nonsense(const Setup& setup, const State& state) {
    return validate(setup, state);
}

} // namespace wildcatter::sim
