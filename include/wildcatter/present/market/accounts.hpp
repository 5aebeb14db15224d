#pragma once

#include "wildcatter/rules/view.hpp"

/// The company's figures on the top bar.
namespace wildcatter::present {

/// How far cash has really moved since a minute ago, or since the first sample after that.
Money cash_change_in_last_minute(const Company& company);

struct OilHoldings {
    /// In store and on its way: moving oil changes nothing.
    Barrels held = 0;
    /// What all the stores and trucks can hold, and what the pipelines do.
    Barrels room = 0;
};

OilHoldings oil_holdings(const CompanyView& view);

} // namespace wildcatter::present
