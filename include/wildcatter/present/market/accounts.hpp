#pragma once

#include "wildcatter/rules/view.hpp"

/// The company's figures on the top bar and in the ledger.
namespace wildcatter::present {

/// What has been booked, and what has become of the oil, since the first tally that is no older than this.
Tally ledger_for_last(const CompanyView& view, Seconds seconds);

/// All that came in less all that went out. Loans are neither.
Dollars cash_flow(const Books& books);

/// The same without what was bought or sold for good: equipment, surveys, land and shares.
Dollars running_cash_flow(const Books& books);

struct OilHoldings {
    /// In store and on its way: moving oil changes nothing.
    Barrels held = 0;
    /// What all the stores and trucks can hold, and what the pipelines do.
    Barrels room = 0;
};

OilHoldings oil_holdings(const CompanyView& view);

} // namespace wildcatter::present
