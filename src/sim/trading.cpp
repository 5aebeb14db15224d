#include "systems.hpp"
#include "wildcatter/core/maths.hpp"

#include <algorithm>
#include <cmath>

namespace wildcatter::sim {
void credit(Company& company, Dollars dollars) {
    const double cents = company.loose_change + dollars * 100;
    const double whole = std::floor(cents);
    company.cash = std::max(Money{}, company.cash + Money::from(whole / 100));
    company.loose_change = cents - whole;
}

void sell_oil(World& world, std::size_t company, Oil amount, Event::Kind kind) {
    Company& seller = world.state.companies[company];
    Market& market = world.state.market;
    const Sale sale = preview_sale(world.rules().market, market, amount.barrels());
    const Barrels sold_before = seller.oil.sold.barrels();
    market.price = sale.price_after;
    market.sold += amount;
    seller.oil.stored -= amount;
    seller.oil.sold += amount;
    credit(seller, sale.revenue);

    const Point camp = world.stage->terrain.surface(world.stage->terrain.camp);
    world.events.push_back({kind, company, {}, camp, amount.barrels(), sale.revenue});
    for (const Barrels milestone : world.rules().company.milestones) {
        if (sold_before < milestone && milestone <= seller.oil.sold.barrels()) {
            world.events.push_back({Event::Kind::milestone, company, {}, camp, milestone});
        }
    }
}

void move_market(World& world) {
    constexpr Seconds dt = 0.25;
    const MarketRules& rules = world.rules().market;
    Market& market = world.state.market;
    const double r = world.state.market_dice.uniform(0.6, 1);
    const double shock = world.state.market_dice.uniform(-3, 3);
    const Barrels counted = std::min(market.sold.barrels(), rules.growth_cap.value_or(Oil::limit));
    const double growth = maths::pow(r + counted / 100'000, dt / 1000);
    market.anchor = std::clamp(market.anchor * growth, price_floor, price_ceiling);
    market.price *= growth;
    market.price += dt * (rules.sigma * shock + rules.theta * (market.anchor - market.price));
    market.price = std::clamp(market.price, price_floor, price_ceiling);
}

void fill_orders(World& world) {
    for (std::size_t index = 0; index < world.state.companies.size(); ++index) {
        const Company& company = world.state.companies[index];
        for (const StandingOrder& order : company.orders) {
            const Oil wanted = Oil::from(barrels_until(world.rules().market, world.state.market, order.above));
            const Oil amount = std::min(wanted, company.oil.stored - Oil::from(order.keep));
            if (amount >= Oil::from(1)) {
                sell_oil(world, index, amount, Event::Kind::order_filled);
            }
        }
    }
}

void charge_interest(World& world) {
    for (Company& company : world.state.companies) {
        company.debt += Money::from(company.debt.dollars() * world.rules().company.interest_per_minute / 60);
    }
}

} // namespace wildcatter::sim
