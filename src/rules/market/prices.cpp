#include "rules/market/prices.hpp"

#include "rules/earth/harm.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const command::Sell& sell) {
    const Oil amount = Oil::from(sell.barrels);
    const std::optional<std::uint32_t> buyer = buyer_named(view, sell.buyer);
    if (!buyer) {
        return refuse(no_such_buyer(view, sell.buyer.value_or("")));
    }
    const Oil stored = saleable(view, *buyer);
    if (amount == Oil{}) {
        return refuse(message("nothing_sell", "Nothing to sell: the amount must be above zero"));
    }
    if (amount > stored) {
        const std::string needs = format_count(std::ceil(amount.barrels()));
        const std::string has = format_count(std::floor(stored.barrels()));
        return refuse(view.rules.haulage
                          ? message("not_enough_oil_at_buyer",
                                    "Not enough oil at this buyer: needs {0} barrels, has {1}", needs, has)
                          : message("not_enough_oil", "Not enough oil: needs {0} barrels, has {1}", needs, has));
    }
    return {-Money::from(preview_sale(view.rules.markets[*buyer], view.markets[*buyer], amount.barrels()).revenue)};
}

Price price(const CompanyView& view, const command::PlaceOrder& order) {
    if (!(order.above >= price_floor && order.above <= price_ceiling)) {
        return refuse(message("order_price_out_of_range", "The price must be from {0} to {1}",
                              format_price(price_floor), format_price(price_ceiling)));
    }
    if (!buyer_named(view, order.buyer)) {
        return refuse(no_such_buyer(view, order.buyer.value_or("")));
    }
    const Barrels keep = order.keep.value_or(0);
    if (!(keep >= 0 && keep <= Oil::limit)) {
        return refuse(
            message("reserve_out_of_range", "The oil to keep must be from 0 to {0} barrels", format_count(Oil::limit)));
    }
    if (view.company.orders.size() >= max_orders) {
        return refuse(message("too_many_orders", "You already have {0} standing orders", max_orders));
    }
    return {};
}

Price price(const CompanyView& view, const command::CancelOrder& cancel) {
    const bool exists = find_id(view.company.orders, cancel.order) != nullptr;
    return exists ? Price{} : refuse(message("have_no_order", "You have no order {0}", number_of(cancel.order)));
}

Price price(const CompanyView& view, const command::Borrow& borrow) {
    const Money amount = Money::from(borrow.dollars);
    if (amount <= Money{}) {
        return refuse(message("nothing_borrow", "Nothing to borrow: the amount must be above zero"));
    }
    if (amount > unused_credit(view)) {
        return refuse(
            message("past_credit_limit", "The bank will lend only {0} more", format_money(unused_credit(view))));
    }
    return {-amount};
}

Price price(const CompanyView& view, const command::Repay& repay) {
    const Money amount = Money::from(repay.dollars);
    if (amount <= Money{}) {
        return refuse(message("nothing_repay", "Nothing to repay: the amount must be above zero"));
    }
    if (amount > view.company.debt) {
        return refuse(message("repays_too_much", "You owe only {0}", format_price(view.company.debt.dollars())));
    }
    return {amount};
}

Price price(const CompanyView& view, const command::BuildTank& tank) {
    Price result = price_site(view, "tank", view.catalogue.tanks, tank.tank, {tank.x, tank.z});
    // A buyer's yard is open to all, whoever leases the land around it.
    if (result.allowed() && !yard_at(view, {tank.x, tank.z})) {
        result.refusal = harm::of_trespass(view, {tank.x, tank.z});
    }
    return result;
}

} // namespace wildcatter::quotes
