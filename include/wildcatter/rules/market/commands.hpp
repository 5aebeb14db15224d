#pragma once

#include "wildcatter/rules/command_terms.hpp"

namespace wildcatter::command {

struct BuildTank {
    static constexpr std::string_view name = "tank";
    static constexpr Terms terms{.tool = Toolkit::tank, .account = &Books::equipment};
    std::string tank;
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(tank, x, z)
};

struct Sell {
    static constexpr std::string_view name = "sell";
    static constexpr Terms terms{};
    Barrels barrels = 0;
    /// The first if unset.
    std::optional<std::string> buyer;
    WILDCATTER_FIELDS(barrels, buyer)
};

struct PlaceOrder {
    static constexpr std::string_view name = "order";
    static constexpr Terms terms{};
    Dollars above = 0;
    std::optional<Barrels> keep;
    std::optional<std::string> buyer;
    WILDCATTER_FIELDS(above, keep, buyer)
};

struct CancelOrder {
    static constexpr std::string_view name = "cancel_order";
    static constexpr Terms terms{};
    OrderId order{};
    WILDCATTER_FIELDS(order)
};

struct Borrow {
    static constexpr std::string_view name = "borrow";
    static constexpr Terms terms{.account = loan_account};
    Dollars dollars = 0;
    WILDCATTER_FIELDS(dollars)
};

struct Repay {
    static constexpr std::string_view name = "repay";
    static constexpr Terms terms{.account = loan_account};
    Dollars dollars = 0;
    WILDCATTER_FIELDS(dollars)
};

} // namespace wildcatter::command
