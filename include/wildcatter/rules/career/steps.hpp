#pragma once

#include "wildcatter/rules/career/career_state.hpp"
#include "wildcatter/rules/quote.hpp"

/// What a company can do between games. Only these, and a season's end, change a career.

namespace wildcatter {

namespace career_step {

struct BuyUpgrade {
    std::string id;
};
struct Hire {
    std::string id;
};
struct Borrow {
    Dollars dollars = 0;
};
struct Repay {
    Dollars dollars = 0;
};
struct BuyRumour {};
struct Accept {};
struct BidForLot {
    std::size_t lot = 0;
};
struct LeaveTown {};
struct BuySurvey {
    LeaseId lease = 0;
};
/// Gives up any other lease that it leads for.
struct BidForLease {
    LeaseId lease = 0;
};
/// Ends the auction, and begins the season.
struct Sign {};
/// Ends the reckoning.
struct SettleWells {
    bool keeps = false;
};

} // namespace career_step

using CareerStep =
    std::variant<career_step::BuyUpgrade, career_step::Hire, career_step::Borrow, career_step::Repay,
                 career_step::BuyRumour, career_step::Accept, career_step::BidForLot, career_step::LeaveTown,
                 career_step::BuySurvey, career_step::BidForLease, career_step::Sign, career_step::SettleWells>;

/// Its price, or why it is refused. It serves the buttons, the bots and execution alike.
Quote quote(const CareerView& view, const CareerStep& step);

} // namespace wildcatter
