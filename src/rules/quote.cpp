#include "quotes.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/goals.hpp"

namespace wildcatter {

namespace {

template <class Order>
constexpr std::optional<Toolkit> toolkit_of() {
    using namespace command;
    constexpr std::array needs{std::is_same_v<Order, SinkProbe>,
                               std::is_same_v<Order, Survey>,
                               std::is_same_v<Order, BuildTank>,
                               is_among<Order, BuildRoad, Connect, BuyTruck>,
                               std::is_same_v<Order, LayPipe>,
                               is_among<Order, Reshape, Blast, Pour, BuildSump>,
                               OfFlight<Order>};
    const auto* need = std::ranges::find(needs, true);
    return need == needs.end() ? std::nullopt : std::optional(static_cast<Toolkit>(need - needs.begin()));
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
            if (command::OfEarth<Order> && !view.rules.earth) {
                return quotes::refuse("These rules have no earthworks, blowouts or helicopter");
            }
            if (command::OfRivalry<Order> && view.rivals.count() == 1) {
                return quotes::refuse("This game has no rivals: all the land is yours");
            }
            if (command::OfHaulage<Order> && !view.rules.haulage) {
                return quotes::refuse("These rules have no haulage: oil sells from anywhere");
            }
            if (constexpr std::optional<Toolkit> tool = toolkit_of<Order>(); tool && !view.offers(*tool)) {
                return quotes::refuse(fmt::format("This scenario has no {} tool", name_of(*tool)));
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
