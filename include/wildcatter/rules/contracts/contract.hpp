#pragma once

#include "wildcatter/rules/haulage/standard_rules.hpp"

namespace wildcatter {

/// docs/authors/match-rules.md explains each figure.
struct ContractRules {
    Seconds first = 0;
    /// Between offers, for each company that is in business.
    Range every;
    Seconds bidding = 0;
    /// From the award until it is due, and for how long before that the buyer takes oil.
    Range lead;
    Seconds loading = 0;
    /// So many seconds of the average company's output, and never less than `least`.
    Range size;
    Barrels least = 0;
    /// The most that the buyer will pay, in times the usual price.
    Range premium;
    /// For each barrel short, as a share of its price.
    double penalty = 0;
    /// Contracts and bids, for one company.
    int most_at_once = 0;
    WILDCATTER_FIELDS(first, every, bidding, lead, loading, size, least, premium, penalty, most_at_once)

    void check() const {
        require_within(first, 1, max_game_seconds);
        require_range(every, 60, 1e5);
        require_within(bidding, 5, 600);
        require_range(lead, 10, 3600);
        require_within(loading, 1, lead.low);
        require_range(size, 1, 3600);
        require_within(least, 100, 1e6);
        require_range(premium, 1, 10);
        require_within(penalty, 0, 10);
        require_within(most_at_once, 1, 8);
    }
};

enum class ContractId : std::uint32_t {};

/// So many barrels, at one buyer, by a date.
struct Contract {
    enum class State : std::uint8_t { offered, running, met, broken };

    ContractId id{};
    State state = State::offered;
    std::uint32_t buyer = 0;
    Oil wanted;
    Oil delivered;
    /// For a barrel. While it is offered, the most that the buyer will pay.
    Dollars price = 0;
    /// When the bids are opened.
    Tick closes = 0;
    Tick due = 0;
    std::optional<std::uint32_t> company;
    WILDCATTER_FIELDS(id, state, buyer, wanted, delivered, price, closes, due, company)

    Oil owed() const { return wanted - delivered; }
    bool is_settled() const { return state == State::met || state == State::broken; }

    void check() const {
        require(delivered <= wanted, delivered, "is more than was wanted");
        require_within(price, 0, 1e14);
        require_within(closes, 0, 2 * max_game_ticks);
        require_within(due, static_cast<double>(closes), 2 * max_game_ticks);
        require(company.has_value() == (state != State::offered), company, "does not match the contract's state");
    }
};

constexpr auto names_of(Contract::State /*tag*/) {
    return std::to_array<std::string_view>({"offered", "running", "met", "broken"});
}

/// A company's bid for a contract, which nobody else sees.
struct SealedBid {
    ContractId id{};
    Dollars price = 0;
    WILDCATTER_FIELDS(id, price)

    void check() const { require_within(price, 0, 1e14); }
};

} // namespace wildcatter
