#pragma once

#include "wildcatter/rules/career/career_rules.hpp"
#include "wildcatter/rules/view.hpp"

/// A career between its games. Nothing here tells of oil that nobody has found or paid to hear of.

namespace wildcatter {

inline constexpr CompanyId career_companies = max_rivals + 1;

enum class Phase : std::uint8_t { auction, lease, reckoning, town, over };

constexpr auto names_of(Phase /*tag*/) {
    return std::to_array<std::string_view>({"auction", "lease", "reckoning", "town", "over"});
}

/// What a survey or a rumour says of a lease.
struct Word {
    LeaseId id = 0;
    double richness = 1;
    bool is_rumour = false;
    WILDCATTER_FIELDS(id, richness, is_rumour)

    void check() const {
        require_within(id, 0, CareerRules::leases - 1);
        require_within(richness, 0, 10);
    }
};

/// A lease that has had its season, and so is known to all.
struct Worked {
    LeaseId id = 0;
    CompanyId by = 0;
    double richness = 1;
    Barrels lifted = 0;
    WILDCATTER_FIELDS(id, by, richness, lifted)

    void check() const {
        Word{id, richness}.check();
        require_within(by, 0, career_companies - 1);
    }
};

/// The best bid for a lease. It is paid at once, and comes back if it is beaten.
struct Claim {
    LeaseId lease = 0;
    Dollars price = 0;
    WILDCATTER_FIELDS(lease, price)

    void check() const {
        require_within(lease, 0, CareerRules::leases - 1);
        require_within(price, 0, 1e14);
    }
};

struct Grudge {
    enum class Kind : std::uint8_t { outbid, broke_quota, drank };

    CompanyId against = 0;
    Kind kind = Kind::outbid;
    int season = 1;
    WILDCATTER_FIELDS(against, kind, season)
};

constexpr auto names_of(Grudge::Kind /*tag*/) {
    return std::to_array<std::string_view>({"outbid", "broke_quota", "drank"});
}

/// What a season brought in, or below zero cost.
struct Sums {
    Dollars land = 0;
    /// The cash that came back from the lease, less the stake.
    Dollars trading = 0;
    /// What the oil that was left at the bell fetched.
    Dollars stock = 0;
    Dollars bonus = 0;
    /// From wells on a neighbour's map.
    Dollars fence = 0;
    Dollars royalties = 0;
    Dollars dividends = 0;
    Dollars wager = 0;
    Dollars backing = 0;
    Dollars interest = 0;
    /// Once they are sold.
    Dollars wells = 0;
    WILDCATTER_FIELDS(land, trading, stock, bonus, fence, royalties, dividends, wager, backing, interest, wells)

    Dollars total() const {
        Dollars sum = 0;
        for_each_field(*this, [&](std::string_view, Dollars line) { sum += line; });
        return sum;
    }

    void check() const {
        for_each_field(*this, [](std::string_view, const Dollars& line) { require_within(line, -1e15, 1e15); });
    }
};

struct SeasonRecord {
    LeaseId lease = 0;
    Feat::Kind goal{};
    Seconds seconds = 0;
    Sums sums;
    /// What the wells and their equipment would fetch.
    Dollars wells_worth = 0;
    Dollars spent_in_town = 0;
    WILDCATTER_FIELDS(lease, goal, seconds, sums, wells_worth, spent_in_town)

    /// With the wells at their worth, whether they are sold or kept.
    Dollars profit() const { return sums.total() - sums.wells + wells_worth; }

    void check() const {
        require_within(lease, 0, CareerRules::leases - 1);
        require_within(wells_worth, -1e15, 1e15);
    }
};

/// A company over a whole career.
struct Firm {
    std::string name;
    bool is_player = false;
    Dollars cash = 0;
    Dollars debt = 0;
    int shares = 0;
    std::vector<std::string> upgrades;
    /// Hired for the coming season.
    std::vector<std::string> hands;
    std::vector<Word> words;
    std::optional<Claim> claim;
    /// While it is on its lease.
    Dollars stake = 0;
    /// What its old wells will pay at the next reckoning.
    Dollars royalty = 0;
    std::vector<Grudge> grudges;
    std::vector<SeasonRecord> seasons;
    /// In this auction it has already moved once, to be beside someone.
    bool has_moved = false;
    bool is_ruined = false;
    WILDCATTER_FIELDS(name, is_player, cash, debt, shares, upgrades, hands, words, claim, stake, royalty, grudges,
                      seasons, has_moved, is_ruined)

    Dollars earnings() const {
        Dollars sum = 0;
        for (const SeasonRecord& season : seasons) {
            sum += season.sums.total();
        }
        return sum;
    }

    bool has(const std::string& upgrade) const { return upgrade.empty() || std::ranges::count(upgrades, upgrade) > 0; }
    void check() const;
};

/// Some of the railway's shares, at auction. The best bid is paid at once, and comes back if it is beaten.
struct ShareLot {
    std::optional<CompanyId> leader;
    Dollars price = 0;
    WILDCATTER_FIELDS(leader, price)

    void check() const {
        require(leader.value_or(0) < career_companies, leader, "is no company");
        require_within(price, 0, 1e14);
    }
};

/// What a rival proposes in the saloon.
struct Proposal {
    enum class Kind : std::uint8_t { wager, truce, shares };

    Kind kind = Kind::wager;
    CompanyId from = 1;
    CompanyId to = 0;
    Dollars amount = 0;
    /// That the rival would buy.
    int shares = 0;
    bool is_accepted = false;
    WILDCATTER_FIELDS(kind, from, to, amount, shares, is_accepted)

    void check() const {
        require_within(from, 1, career_companies - 1);
        require_within(to, 0, career_companies - 1);
        require_within(amount, 0, 1e15);
        require_within(shares, 0, 1000);
    }
};

constexpr auto names_of(Proposal::Kind /*tag*/) {
    return std::to_array<std::string_view>({"wager", "truce", "shares"});
}

/// The last bid that beat another.
struct Outbidding {
    CompanyId winner = 0;
    CompanyId loser = 0;
    WILDCATTER_FIELDS(winner, loser)

    void check() const {
        require_within(winner, 0, career_companies - 1);
        require_within(loser, 0, career_companies - 1);
    }
};

struct CareerState {
    /// From 1. A visit to town belongs to the season before it.
    int season = 1;
    Phase phase = Phase::auction;
    Skill difficulty = Skill::normal;
    /// Shapes the county's picture, and tells nothing of its oil.
    std::uint64_t scenery = 0;
    std::vector<Firm> firms;
    std::vector<Worked> worked;
    std::vector<ShareLot> lots;
    /// Who can be hired on this visit.
    std::vector<std::string> idle_hands;
    std::optional<Proposal> proposal;
    std::optional<Outbidding> outbidding;
    /// The rival whom the trust has chosen.
    std::optional<CompanyId> backed;
    std::optional<CompanyId> winner;
    /// What the railway shared out after the last season.
    Dollars payout = 0;
    WILDCATTER_FIELDS(season, phase, difficulty, scenery, firms, worked, lots, idle_hands, proposal, outbidding, backed,
                      winner, payout)

    Outcome outcome_of(CompanyId company) const;
    void check() const;
};

/// What a company is judged by, and what the town's screens are drawn from.
struct CareerView {
    const CareerRules& rules;
    const CareerState& state;
    CompanyId self = 0;

    const Firm& firm() const { return state.firms[self]; }
    /// The season that is being paid for: in town, the next.
    int coming_season() const { return state.season + (state.phase == Phase::town ? 1 : 0); }
    bool is_last_visit() const { return coming_season() > rules.last_season(); }
    /// A share of that season's stake, in round dollars.
    Dollars priced(double share) const;
    /// What its upgrades and hands multiply one of the career's own figures by, such as "career.stake".
    double perk(std::string_view key) const;

    Dollars credit_limit() const { return is_last_visit() ? 0 : priced(rules.prices.credit * perk("career.credit")); }
    Dollars full_stake() const { return priced(perk("career.stake")); }
    /// Its cash, less a full stake and, until it has a lease, the least price of one.
    Dollars spare_cash() const;
    /// What it takes to its lease.
    Dollars stake() const {
        return std::clamp(firm().cash, priced(rules.prices.least_stake),
                          std::max(full_stake(), priced(rules.prices.least_stake)));
    }
    /// For meeting the season's goal on a lease that made this much, with its wells at their worth.
    Dollars bonus_on(Dollars made) const {
        const Dollars most = priced(rules.prices.reward);
        return std::round(std::clamp(rules.figures.bonus_share * made, (1 - rules.figures.earned_bonus) * most, most));
    }
    /// The next payment for wells of this worth.
    Dollars royalty_on(Dollars worth) const {
        return std::round(worth * rules.figures.royalty * perk("career.royalty"));
    }
    /// All the payments for them until the end.
    Dollars royalties_on(Dollars worth) const;
    /// What one share paid, or would have, after the last season.
    Dollars dividend_per_share() const;
    /// Cash less debt, with royalties to come and its shares at their last price.
    Dollars net_worth() const;

    /// Open, and never worked.
    bool is_for_sale(LeaseId lease) const;
    std::optional<CompanyId> claimant(LeaseId lease) const;
    bool has_truce_with(CompanyId other) const;
    /// Who would be on its map, if it held this lease.
    std::optional<CompanyId> neighbour_at(LeaseId lease) const;
    /// A broken quota is never forgotten.
    bool remembers(const Grudge& grudge) const;
    int grudges_against(CompanyId other) const;
};

/// A company's guess at a lease, from what has been struck and said around it.
struct Estimate {
    double richness = 1;
    /// From 0, for no evidence, to 1.
    double sureness = 0;
};

Estimate estimate_of(const CareerView& view, LeaseId lease);

/// Most shares first, and of two with as many, the richer. A ruined company comes last.
std::vector<CompanyId> firms_by_control(const CareerState& state);

} // namespace wildcatter
