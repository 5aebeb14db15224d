#include "wildcatter/rules/market/worth.hpp"

#include "wildcatter/rules/shares/shares.hpp"

namespace wildcatter {

namespace {

constexpr int reserve_steps = 20;

Dollars proceeds(const CompanyView& view, std::size_t buyer, Oil amount) {
    const Market& now = view.markets[buyer];
    const Market priced{.price = view.rules.worth ? usual_price(now) : now.price, .sold = now.sold};
    return preview_sale(view.rules.markets[buyer], priced, amount.barrels()).revenue;
}

/// With all the oil that has reached no buyer yet taken to one.
Money stock_value_through(const CompanyView& view, std::size_t chosen) {
    const Company& company = view.company;
    Oil rest = company.oil.stored + company.oil.in_transit;
    Money value;
    for (std::size_t buyer = 0; buyer < company.held.size(); ++buyer) {
        if (buyer != chosen) {
            value += Money::from(proceeds(view, buyer, company.held[buyer]));
            rest -= company.held[buyer];
        }
    }
    return value + Money::from(proceeds(view, chosen, rest));
}

} // namespace

Money stock_value(const CompanyView& view) {
    Money best = stock_value_through(view, 0);
    for (std::size_t buyer = 1; buyer < view.markets.size() && view.rules.worth; ++buyer) {
        best = std::max(best, stock_value_through(view, buyer));
    }
    return best;
}

Money reserves_value(const CompanyView& view, const Holding& holding) {
    if (!view.rules.worth) {
        return {};
    }
    const WorthRules& rules = *view.rules.worth;
    const Barrels net =
        forecast_net(holding.gauge, best_taps(view.catalogue, holding), rules.horizon, reserve_steps, holding.others);
    // A shallow market would not pay its usual price for all that.
    Dollars best = 0;
    for (std::size_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        const bool recovers = view.rules.markets[buyer].theta > 0;
        best =
            std::max(best, recovers ? net * usual_price(view.markets[buyer]) : proceeds(view, buyer, Oil::from(net)));
    }
    return Money::from(rules.in_the_ground * best);
}

Money reserves_value(const CompanyView& view) {
    Money value;
    for (const Holding& holding : holdings_of(view.company)) {
        value += reserves_value(view, holding);
    }
    return value;
}

Money worth_without_shares(const CompanyView& view) {
    Money worth =
        view.company.cash - view.company.debt + salvage_value(view) + stock_value(view) + reserves_value(view);
    for (const Pledge& pledge : view.company.pledges) {
        worth += pledge.limit;
    }
    return worth;
}

Money business_worth(const CompanyView& view) {
    return worth_without_shares(view) - Money::from(view.company.books.shares);
}

Money net_worth(const CompanyView& view) {
    return worth_without_shares(view) + holdings_value(view);
}

} // namespace wildcatter
