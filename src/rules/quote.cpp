#include "rules/earth/prices.hpp"
#include "rules/flight/prices.hpp"
#include "rules/goals/prices.hpp"
#include "rules/haulage/prices.hpp"
#include "rules/market/prices.hpp"
#include "rules/rivalry/prices.hpp"
#include "rules/survey/prices.hpp"
#include "rules/wells/prices.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/goals/goals.hpp"

namespace wildcatter {

namespace {

/// Why this game has no place for a command on such terms; empty if it has.
std::string terms_refusal(const CompanyView& view, const command::Terms& terms) {
    using command::System;
    if (terms.needs == System::earth && !view.rules.earth) {
        return "These rules have no earthworks, blowouts or helicopter";
    }
    if (terms.needs == System::rivalry && view.rivals.count() == 1) {
        return "This game has no rivals: all the land is yours";
    }
    if (terms.needs == System::haulage && !view.rules.haulage) {
        return "These rules have no haulage: oil sells from anywhere";
    }
    if (terms.tool && !view.offers(*terms.tool)) {
        return fmt::format("This scenario has no {} tool", name_of(*terms.tool));
    }
    return {};
}

bool may_play_on(const CompanyView& view) {
    return view.outcome != Outcome::playing && !view.company.standing.is_bankrupt && view.goal && !view.has_retired &&
           ruin_of(view) == Defeat::none && to_seconds(view.tick) < max_game_seconds;
}

} // namespace

Quote quote(const CompanyView& view, const Command& command) {
    if (std::holds_alternative<command::PlayOn>(command) && may_play_on(view)) {
        return {};
    }
    if (view.company.standing.is_bankrupt) {
        return quotes::refuse("The company is bankrupt");
    }
    if (view.outcome != Outcome::playing) {
        return quotes::refuse("The game is over");
    }
    Quote result = std::visit(
        [&]<class Order>(const Order& order) {
            if (auto refusal = terms_refusal(view, Order::terms); !refusal.empty()) {
                return quotes::refuse(std::move(refusal));
            }
            if constexpr (requires { order.well; }) {
                const Well* well = find_id(view.company.wells, order.well);
                return well ? quotes::price(view, *well, order)
                            : quotes::refuse(fmt::format("You have no well {}", number_of(order.well)));
            } else {
                return quotes::price(view, order);
            }
        },
        command);
    if (result.allowed() && result.cost > view.company.cash) {
        result.lacks_only_cash = true;
        const Money needed = Money::from(std::ceil(result.cost.dollars()));
        result.refusal =
            fmt::format("Not enough cash: needs {}, has {}", format_money(needed), format_money(view.company.cash));
    }
    return result;
}

} // namespace wildcatter
