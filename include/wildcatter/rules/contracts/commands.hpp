#pragma once

#include "wildcatter/rules/command_terms.hpp"

namespace wildcatter::command {

/// Offers to supply a contract's oil at a price for each barrel. It replaces the company's earlier bid.
struct Tender {
    static constexpr std::string_view name = "tender";
    static constexpr Terms terms{.needs = System::contracts};
    ContractId contract{};
    Dollars price = 0;
    WILDCATTER_FIELDS(contract, price)
};

struct WithdrawTender {
    static constexpr std::string_view name = "withdraw_tender";
    static constexpr Terms terms{.needs = System::contracts};
    ContractId contract{};
    WILDCATTER_FIELDS(contract)
};

} // namespace wildcatter::command
