#include "quotes.hpp"
#include "wildcatter/core/format.hpp"

namespace wildcatter {

Quote quote(const CompanyView& view, const Command& command) {
    if (view.outcome != Outcome::playing) {
        return quotes::refuse("The game is over");
    }
    if (view.company.standing.is_bankrupt) {
        return quotes::refuse("The company is bankrupt");
    }
    Quote result = std::visit(
        [&]<class Order>(const Order& order) {
            if (command::OfEarth<Order> && !view.rules.earth) {
                return quotes::refuse("These rules have no earthworks, blowouts or helicopter");
            }
            if (command::OfRivalry<Order> && view.rivals.count() == 1) {
                return quotes::refuse("This game has no rivals: all the land is yours");
            }
            if constexpr (command::OfHaulage<Order>) {
                return view.rules.haulage ? quotes::price(view, order)
                                          : quotes::refuse("These rules have no haulage: oil sells from anywhere");
            } else if constexpr (requires { order.well; }) {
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
