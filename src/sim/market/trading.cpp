#include "sim/market/systems.hpp"
#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::sim {

namespace {

constexpr Seconds market_step = 0.25;

/// Part of every move since the last step, be it a sale or news, is still to follow. So a dip is no sure bargain.
void follow_trend(Market& market, const TrendRules& rules) {
    const double moved = market.settled > 0 ? maths::log(market.price / market.settled) : 0;
    market.trend = std::clamp(market.trend + rules.follow_through * moved, -1.0, 1.0);
    const double now = market.trend * market_step / rules.lasts;
    market.trend -= now;
    market.price *= maths::exp(now);
}

} // namespace

int companies_in_business(const State& state) {
    const auto is_open = [](const Company& company) { return !company.standing.is_bankrupt; };
    return std::max(1, static_cast<int>(std::ranges::count_if(state.companies, is_open)));
}

BarrelsPerSecond average_output(const State& state) {
    BarrelsPerSecond output = 0;
    for (const Company& company : state.companies) {
        output += company.net_production();
    }
    return output / companies_in_business(state);
}

void count_as_sold(World& world, std::size_t company, Oil amount) {
    Oil& sold = world.state.companies[company].oil.sold;
    for (const Barrels milestone : world.rules().company.milestones) {
        if (sold.barrels() < milestone && milestone <= (sold + amount).barrels()) {
            world.events.push_back({Event::Kind::milestone, company, {}, {}, milestone});
        }
    }
    sold += amount;
}

void sell_oil(World& world, std::size_t company, std::size_t buyer, Oil amount, Event::Kind kind) {
    Company& seller = world.state.companies[company];
    Market& market = world.state.markets[buyer];
    const Sale sale = preview_sale(world.rules().markets[buyer], market, amount.barrels());
    market.price = sale.price_after;
    market.sold += amount;
    seller.oil.stored -= amount;
    credit(seller, sale.revenue, &Books::sales);

    const Terrain& terrain = world.land.terrain;
    Place counter = terrain.camps[company];
    if (world.rules().haulage) {
        seller.held[buyer] -= amount;
        counter = terrain.buyers[buyer];
    }
    world.events.push_back({kind, company, {}, terrain.surface(counter), amount.barrels(), sale.revenue});
    count_as_sold(world, company, amount);
}

void move_markets(World& world) {
    constexpr Seconds dt = market_step;
    const std::optional<TrendRules>& trends = world.rules().trends;
    for (std::size_t buyer = 0; buyer < world.state.markets.size(); ++buyer) {
        const MarketRules& rules = world.rules().markets[buyer];
        Market& market = world.state.markets[buyer];
        const double r = world.state.market_dice.uniform(0.6, 1);
        const double shock = world.state.market_dice.uniform(-3, 3);
        const Barrels counted = std::min(market.sold.barrels(), rules.growth_cap.value_or(Oil::limit));
        const double growth = maths::pow(r + counted / 100'000, dt / 1000);
        const bool has_news = world.rules().news && market.news_factor != 1;
        double sigma = has_news ? rules.sigma * world.rules().news->volatility : rules.sigma;
        if (trends) {
            follow_trend(market, *trends);
            sigma *= std::min(1.0, market.price / rules.anchor);
        }

        // Left to sink while little is sold, the anchor would drag the price to its floor within two hours.
        market.anchor = std::clamp(market.anchor * growth, rules.anchor, price_ceiling);
        market.price *= growth;
        market.price +=
            dt * (sigma * shock + rules.theta * (market.anchor * market.climate * market.news_factor - market.price));
        market.price = std::clamp(market.price, price_floor, price_ceiling);
        market.settled = trends ? market.price : 0;
    }
}

void fill_orders(World& world) {
    for (std::size_t index = 0; index < world.state.companies.size(); ++index) {
        for (const StandingOrder& order : world.state.companies[index].orders) {
            const Oil wanted = Oil::from(
                barrels_until(world.rules().markets[order.buyer], world.state.markets[order.buyer], order.above));
            const Oil amount = std::min(wanted, unpromised(world.view(index), order.buyer) - Oil::from(order.keep));
            if (amount >= Oil::from(1)) {
                sell_oil(world, index, order.buyer, amount, Event::Kind::order_filled);
            }
        }
    }
}

void pay_bills(World& world) {
    const CompanyRules& rules = world.rules().company;
    for (std::size_t index = 0; index < world.state.companies.size(); ++index) {
        Company& company = world.state.companies[index];
        const Money interest = Money::from(company.debt.dollars() * rules.interest_per_minute / 60);
        company.debt += interest;
        company.books.interest -= interest.dollars();

        pay_or_borrow(company, upkeep_per_minute(world.view(index)) / 60, &Books::upkeep);

        if (rules.bankrupt_after) {
            const Money excess = std::max(Money{}, company.debt - credit_limit(world.view(index)));
            const Money called_in = std::min(excess, company.cash);
            move_cash(company, -called_in, loan_account);
            company.overdrawn_for = excess > called_in ? company.overdrawn_for + 1 : 0;
            if (company.overdrawn_for == 1) {
                world.events.push_back({Event::Kind::overdrawn, index});
            }
        }
    }
}

} // namespace wildcatter::sim
