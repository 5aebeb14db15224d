#pragma once

#include "wildcatter/rules/goals/briefing.hpp"
#include "wildcatter/rules/rivalry/rivalry_rules.hpp"

/// assets/career.toml. docs/authors/career-rules.md explains each figure.

namespace wildcatter {

/// One alteration to a season's rules or catalogue: "rigs.cost * 0.9", "geology.depth.0 = 70" or "earth off".
struct Change {
    enum class Way : std::uint8_t { times, to, off };

    std::string key;
    Way way = Way::off;
    double amount = 0;

    static constexpr std::string_view expected = R"(a key and then "* NUMBER", "= NUMBER" or "off")";
    static std::optional<Change> parse(std::string_view text);
    std::string spelling() const;
    std::string words() const { return spelling(); }
};

using Changes = std::vector<Change>;

/// Something that a company lacks until a season or an upgrade opens it.
struct Lock {
    std::string id;
    Changes until_then;
    WILDCATTER_FIELDS(id, until_then)
};

/// An upgrade from the workshop, which lasts, or a hand from the saloon, who stays for a season.
struct Perk {
    std::string id;
    std::string name;
    std::string blurb;
    /// Of an upgrade.
    Dollars cost = 0;
    /// It is on offer from the visit before this season.
    int from = 2;
    /// Another upgrade, or empty.
    std::string needs;
    std::vector<std::string> opens;
    Changes changes;
    WILDCATTER_FIELDS(id, name, blurb, cost, from, needs, opens, changes)

    void check() const { require_within(cost, 0, 1e9); }
};

struct Line {
    /// A person's id, or "backed" for the rival whom the trust has chosen; among a person's own lines, the occasion.
    std::string key;
    std::string text;
    WILDCATTER_FIELDS(key, text)

    void check() const { require_within(text, 1, max_story_bytes); }
};

struct Person {
    std::string id;
    std::string called;
    /// Of a keeper. A rival goes by its company.
    std::string title;
    std::vector<Line> lines;
    WILDCATTER_FIELDS(id, called, title, lines)
};

/// What stands on a region's leases, on the county's map.
enum class Landform : std::uint8_t { farms, mesas, lakes, peaks };

constexpr auto names_of(Landform /*tag*/) {
    return std::to_array<std::string_view>({"farms", "mesas", "lakes", "peaks"});
}

struct Region {
    std::string id;
    std::string name;
    std::string blurb;
    std::string palette;
    Landform landform = Landform::farms;
    /// Its first season.
    int opens = 1;
    double roughness = 1;
    /// What bots take its land to be worth, once they have the upgrade that it `needs`.
    double appeal = 1;
    std::string needs;
    Changes changes;
    WILDCATTER_FIELDS(id, name, blurb, palette, landform, opens, roughness, appeal, needs, changes)

    void check() const;
};

struct SeasonPlan {
    std::string title;
    /// What is new in it.
    std::string twist;
    int minutes = 10;
    /// The most that a company takes to its lease. The season's other prices are shares of this.
    Dollars stake = 1;
    /// The railway's shares in each lot that is sold after it.
    int lot = 0;
    /// The tutorial guides it.
    bool is_guided = false;
    std::vector<std::string> opens;
    Changes changes;
    /// Each company draws one.
    std::vector<Feat> bonuses;
    std::vector<TimedEvent> events;
    std::vector<Line> story;
    WILDCATTER_FIELDS(title, twist, minutes, stake, lot, is_guided, opens, changes, bonuses, events, story)

    void check() const;
};

/// Each is a share of the season's stake.
struct StakeShares {
    double lease = 0;
    double survey = 0;
    double rumour = 0;
    double wage = 0;
    double reward = 0;
    double credit = 0;
    /// The bank makes a smaller stake up to this.
    double least_stake = 0;
    double railway_share = 0;
    double truce = 0;
    double wager = 0;
    WILDCATTER_FIELDS(lease, survey, rumour, wage, reward, credit, least_stake, railway_share, truce, wager)

    void check() const {
        for_each_field(*this, [](std::string_view, const double& share) { require_within(share, 0.001, 100); });
    }
};

/// How well rivals play before the story's turn and after it, and what the trust pays its favourite each season.
struct Opposition {
    Skill before = Skill::normal;
    Skill after = Skill::normal;
    /// The share that it makes up of what its favourite trails the season's best takings by.
    double backing = 0;
    /// On the rivals' own leases.
    Changes handicap;
    WILDCATTER_FIELDS(before, after, backing, handicap)

    void check() const { require_within(backing, 0, 1); }
};

struct CareerFigures {
    /// Each season, on debt.
    double interest = 0;
    /// Each upgrade raises the price of the rest by this share.
    double dearer = 0;
    double bid_step = 0.1;
    /// Wells that are kept pay this share of their worth after the next season, and `dwindling` of that each time
    /// after.
    double royalty = 0;
    double dwindling = 0;
    /// The share of all the county's takings that the railway pays out.
    double dividend = 0;
    /// What a company keeps of its gains on a neighbour's map.
    double fence_share = 0;
    /// Of rumours.
    double truthful = 1;
    /// A bonus adds this share to what the lease made, up to the season's reward. Only `earned_bonus` of the reward
    /// hangs on that; the rest is the least that it pays.
    double bonus_share = 0;
    double earned_bonus = 0;
    WILDCATTER_FIELDS(interest, dearer, bid_step, royalty, dwindling, dividend, fence_share, truthful, bonus_share,
                      earned_bonus)
    static constexpr std::string_view added_from = "bonus_share";

    void check() const;
};

using LeaseId = std::uint32_t;

struct CareerRules {
    static constexpr int columns = 12;
    static constexpr int rows = 8;
    static constexpr LeaseId leases = columns * rows;
    static constexpr std::size_t lots = 4;

    StakeShares prices;
    CareerFigures figures;
    /// The first season with neighbours, and the one in which the story turns.
    int neighbours_from = 1;
    int turn = 1;
    /// For each difficulty.
    std::vector<Opposition> opposition;
    /// For every season.
    Changes changes;
    std::vector<Lock> locks;
    /// The quarters of the county: north-west, north-east, south-west and south-east.
    std::vector<Region> regions;
    std::vector<SeasonPlan> seasons;
    /// In the order that bots want them.
    std::vector<Perk> upgrades;
    std::vector<Perk> hands;
    /// The rivals, in the order of their companies, and then the keepers of the workshop, bank, saloon and exchange.
    std::vector<Person> people;
    WILDCATTER_FIELDS(prices, figures, neighbours_from, turn, opposition, changes, locks, regions, seasons, upgrades,
                      hands, people)

    const Region& region_of(LeaseId lease) const {
        return regions[(lease / columns >= rows / 2 ? 2 : 0) + (lease % columns >= columns / 2 ? 1 : 0)];
    }
    int last_season() const { return static_cast<int>(seasons.size()); }
    /// Past the last season, the last.
    const SeasonPlan& plan(int season) const { return seasons[std::clamp(season, 1, last_season()) - 1]; }
    /// That are sold after this season and the later ones.
    int shares_from(int season) const;
    void check() const;
};

/// "B3": the column from the west, and the row from the north.
std::string lease_name(LeaseId lease);
/// In leases, from the middle of one to the middle of the other.
double leases_apart(LeaseId one, LeaseId other);

} // namespace wildcatter
