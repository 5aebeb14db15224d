#pragma once

#include "wildcatter/rules/command_terms.hpp"

namespace wildcatter::command {

/// One block of a company, from the public or, if that has none, from the largest other holder.
struct BuyShares {
    static constexpr std::string_view name = "buy_shares";
    static constexpr Terms terms{.needs = System::shares, .account = &Books::shares};
    CompanyId of = 0;
    WILDCATTER_FIELDS(of)
};

/// One block, to the public.
struct SellShares {
    static constexpr std::string_view name = "sell_shares";
    static constexpr Terms terms{.needs = System::shares, .account = &Books::shares};
    CompanyId of = 0;
    WILDCATTER_FIELDS(of)
};

} // namespace wildcatter::command
