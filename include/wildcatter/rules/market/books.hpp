#pragma once

#include "wildcatter/rules/rivalry/county.hpp"

namespace wildcatter {

/// Always, exactly: extracted = stored + in_transit + sold + burned + spilled + lost.
struct OilLedger {
    Oil extracted;
    Oil stored;
    Oil sold;
    Oil burned;
    /// In trucks and pipes.
    Oil in_transit;
    /// To fire, to lakes and drains, over the edge, or with what was demolished or sold while it held oil.
    Oil lost;
    /// On the ground.
    Oil spilled;
    WILDCATTER_FIELDS(extracted, stored, sold, burned, in_transit, lost, spilled)

    void check() const;
};

/// Dollars in, or below zero out, over the whole game.
struct Books {
    Dollars sales = 0;
    Dollars contracts = 0;
    Dollars equipment = 0;
    Dollars surveys = 0;
    Dollars haulage = 0;
    Dollars energy = 0;
    Dollars upkeep = 0;
    Dollars interest = 0;
    Dollars earthworks = 0;
    Dollars fines = 0;
    /// Leases, and wells bought from or sold to rivals.
    Dollars land = 0;
    /// A scenario's gifts and bills.
    Dollars telegrams = 0;
    Dollars penalties = 0;
    /// For keeping to quotas.
    Dollars bounties = 0;
    Dollars shares = 0;
    /// The cash and debts of companies that it has bought, less what its blocks of them were worth.
    Dollars takeovers = 0;
    WILDCATTER_FIELDS(sales, contracts, equipment, surveys, haulage, energy, upkeep, interest, earthworks, fines, land,
                      telegrams, penalties, bounties, shares, takeovers)
    static constexpr std::string_view added_from = "telegrams";

    void check() const {
        for_each_field(*this, [](std::string_view, const Dollars& line) { require_within(line, -1e30, 1e30); });
    }
};

/// The line of the books that a payment goes under.
using Account = Dollars Books::*;
/// Neither income nor expense: the debt moves with the cash.
inline constexpr Account loan_account = nullptr;

/// Money put down on an auction that the company leads.
struct Pledge {
    /// The parcel.
    ParcelId id = 0;
    Money limit;
    WILDCATTER_FIELDS(id, limit)
};

/// The books and the oil ledger as they stood at some tick.
struct Tally {
    Tick tick = 0;
    Books books;
    OilLedger oil;
    WILDCATTER_FIELDS(tick, books, oil)

    static constexpr Tick period = 5 * ticks_per_second;
    /// After a minute only one in four is kept, and after five minutes none.
    static constexpr std::size_t kept = 26;

    void check() const { require_within(tick, 0, max_game_ticks); }
};

} // namespace wildcatter
