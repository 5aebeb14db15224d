#include "rules/market/prices.hpp"

#include "rules/earth/harm.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter {

Quote quotes::price(const CompanyView& view, const command::Sell& sell) {
    const Oil amount = Oil::from(sell.barrels);
    const std::optional<std::uint32_t> buyer = buyer_named(view, sell.buyer);
    if (!buyer) {
        return refuse(unknown_buyer(view, sell.buyer.value_or("")));
    }
    const Oil stored = saleable(view, *buyer);
    if (amount == Oil{}) {
        return refuse("Nothing to sell: the amount must be above zero");
    }
    if (amount > stored) {
        return refuse(fmt::format("Not enough oil{}: needs {}, has {}", view.rules.haulage ? " at this buyer" : "",
                                  format_barrels(std::ceil(amount.barrels())), format_barrels(stored.barrels())));
    }
    return {-Money::from(preview_sale(view.rules.markets[*buyer], view.markets[*buyer], amount.barrels()).revenue), ""};
}

Quote quotes::price(const CompanyView& view, const command::PlaceOrder& order) {
    if (!(order.above >= price_floor && order.above <= price_ceiling)) {
        return refuse(
            fmt::format("The price must be from {} to {}", format_price(price_floor), format_price(price_ceiling)));
    }
    if (!buyer_named(view, order.buyer)) {
        return refuse(unknown_buyer(view, order.buyer.value_or("")));
    }
    const Barrels keep = order.keep.value_or(0);
    if (!(keep >= 0 && keep <= Oil::limit)) {
        return refuse(fmt::format("The oil to keep must be from 0 to {}", format_barrels(Oil::limit)));
    }
    if (view.company.orders.size() >= max_orders) {
        return refuse(fmt::format("You already have {} standing orders", max_orders));
    }
    return {};
}

Quote quotes::price(const CompanyView& view, const command::CancelOrder& cancel) {
    const bool exists = find_id(view.company.orders, cancel.order) != nullptr;
    return exists ? Quote{} : refuse(fmt::format("You have no order {}", number_of(cancel.order)));
}

Quote quotes::price(const CompanyView& view, const command::Borrow& borrow) {
    const Money amount = Money::from(borrow.dollars);
    if (amount <= Money{}) {
        return refuse("Nothing to borrow: the amount must be above zero");
    }
    if (amount > unused_credit(view)) {
        return refuse(fmt::format("The bank will lend only {} more", format_money(unused_credit(view))));
    }
    return {-amount, ""};
}

Quote quotes::price(const CompanyView& view, const command::Repay& repay) {
    const Money amount = Money::from(repay.dollars);
    if (amount <= Money{}) {
        return refuse("Nothing to repay: the amount must be above zero");
    }
    if (amount > view.company.debt) {
        return refuse(fmt::format("You owe only {}", format_price(view.company.debt.dollars())));
    }
    return {amount, ""};
}

Quote quotes::price(const CompanyView& view, const command::BuildTank& tank) {
    Quote result = price_site(view, "tank", view.catalogue.tanks, tank.tank, {tank.x, tank.z});
    // A buyer's yard is open to all, whoever leases the land around it.
    if (result.allowed() && !yard_at(view, {tank.x, tank.z})) {
        result.refusal = harm::of_trespass(view, {tank.x, tank.z});
    }
    return result;
}

} // namespace wildcatter
