#include "rules/contracts/prices.hpp"
#include "rules/earth/prices.hpp"
#include "rules/flight/prices.hpp"
#include "rules/geology/prices.hpp"
#include "rules/goals/prices.hpp"
#include "rules/haulage/prices.hpp"
#include "rules/market/prices.hpp"
#include "rules/rivalry/prices.hpp"
#include "rules/shares/prices.hpp"
#include "rules/survey/prices.hpp"
#include "rules/wells/prices.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/goals/goals.hpp"
#include "wildcatter/rules/shares/shares.hpp"

namespace wildcatter {

namespace {

/// Why this game has no place for a command on such terms; empty if it has.
Message terms_refusal(const CompanyView& view, const command::Terms& terms) {
    using command::System;
    if (terms.needs == System::earth && !view.rules.earth) {
        return message("rules_have_no_earth", "These rules have no earthworks, blowouts or helicopter");
    }
    if (terms.needs == System::rivalry && view.rivals.count() == 1) {
        return message("game_has_no_rivals", "This game has no rivals: all the land is yours");
    }
    if (terms.needs == System::haulage && !view.rules.haulage) {
        return message("rules_have_no_haulage", "These rules have no haulage: oil sells from anywhere");
    }
    if (terms.needs == System::contracts && !view.rules.contracts) {
        return message("rules_have_no_contracts", "These rules have no supply contracts");
    }
    if (terms.needs == System::shares && !has_exchange(view)) {
        return message("game_has_no_exchange", "This game has no share exchange");
    }
    if (terms.needs == System::hard_rock && !view.rules.hard_rock) {
        return quotes::no_hard_rock();
    }
    if (terms.needs == System::gas_caps && !view.rules.gas_caps) {
        return message("rules_have_no_gas", "These rules have no gas caps");
    }
    if (terms.needs == System::water_drive && !view.rules.water_drive) {
        return message("rules_have_no_water_drive", "These rules have no water under the oil");
    }
    if (terms.needs == System::injection && !view.rules.injection) {
        return message("rules_have_no_injection", "These rules have no water injection");
    }
    if (terms.tool && !view.offers(*terms.tool)) {
        return message("scenario_has_no_tool", "This scenario has no {0} tool", name_of(*terms.tool));
    }
    return {};
}

bool may_play_on(const CompanyView& view) {
    return view.outcome != Outcome::playing && !view.company.standing.is_bankrupt && (view.goal || view.bell) &&
           !view.has_retired && ruin_of(view) == Defeat::none && to_seconds(view.tick) < max_game_seconds;
}

quotes::Price price_of(const CompanyView& view, const Command& command) {
    if (std::holds_alternative<command::PlayOn>(command) && may_play_on(view)) {
        return {};
    }
    if (view.company.standing.bought_by) {
        return quotes::refuse(message("company_taken_over", "The company has been taken over"));
    }
    if (view.company.standing.is_bankrupt) {
        return quotes::refuse(message("company_bankrupt", "The company is bankrupt"));
    }
    if (view.outcome != Outcome::playing) {
        return quotes::refuse(message("game_over", "The game is over"));
    }
    return std::visit(
        [&]<class Order>(const Order& order) {
            if (auto refusal = terms_refusal(view, Order::terms); !refusal.empty()) {
                return quotes::refuse(std::move(refusal));
            }
            if constexpr (requires { order.well; }) {
                const Well* well = find_id(view.company.wells, order.well);
                return well ? quotes::price(view, *well, order)
                            : quotes::refuse(message("have_no_well", "You have no well {0}", number_of(order.well)));
            } else {
                return quotes::price(view, order);
            }
        },
        command);
}

} // namespace

Quote Quote::refused(Message reason, Money cost) {
    std::string english = reason.english();
    return {cost, std::move(english), false, std::move(reason)};
}

Quote quote(const CompanyView& view, const Command& command) {
    quotes::Price price = price_of(view, command);
    if (!price.allowed()) {
        return Quote::refused(std::move(price.refusal), price.cost);
    }
    if (price.cost <= view.company.cash) {
        return {price.cost};
    }
    const Money needed = Money::from(std::ceil(price.cost.dollars()));
    Quote result = Quote::refused(message("not_enough_cash", "Not enough cash: needs {0}, has {1}",
                                          format_money(needed), format_money(view.company.cash)),
                                  price.cost);
    result.lacks_only_cash = true;
    return result;
}

} // namespace wildcatter
