#include "ai/market/decisions.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/goals/feats.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/market/worth.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter::ai {

namespace {

constexpr Barrels smallest_sale = 50;
/// Where oil sells from anywhere, it waits for this much before its first sale.
constexpr Barrels first_sale = 200;
constexpr Dollars lowest_price = 2;
constexpr double nearly_full = 0.9;
/// The share of its means that one tank may cost.
constexpr double tank_budget = 0.2;
/// At the bell it takes off this many times as much.
constexpr double last_discount = 1.3;
/// Of the usual price, the least that it takes to pay for something that can wait.
constexpr double least_hurried_price = 0.9;
/// A company that lifts less grows too fast to wait for any price.
constexpr BarrelsPerSecond infant_output = 8;
constexpr double good_rumour = 1.3;
constexpr double bad_rumour = 0.77;
constexpr double yard_worth_a_tank = 0.4;
constexpr int sales_to_empty_store = 12;

/// How long it waits for a price.
struct Patience {
    /// Of the usual price, with an empty store; and what a full one takes off that.
    double markup = 1;
    double discount = 0;
    /// The output that it builds room for.
    Seconds stored = 0;
};

Patience patience_of(const CompanyView& view) {
    constexpr Patience without_news{.markup = 1.25, .discount = 0.5, .stored = 120};
    constexpr Patience with_spare_cash{.markup = 1.42, .discount = 0.55, .stored = 360};
    // With no bell to cut growth short, one that borrows to grow earns more from a rig than from oil in a tank.
    constexpr Patience in_debt{.markup = 1.26, .discount = 0.45, .stored = 110};
    if (!view.rules.news) {
        return without_news;
    }
    return !view.bell && view.rules.trends && view.company.debt > Money{} ? in_debt : with_spare_cash;
}

Barrels room_at(const CompanyView& view, std::size_t buyer) {
    return saleable_capacity(view, buyer).barrels();
}

double fullness(const CompanyView& view, std::size_t buyer) {
    const Barrels promised = promised_to(view, buyer).barrels();
    return promised >= room_at(view, buyer) ? 1 : unpromised(view, buyer).barrels() / (room_at(view, buyer) - promised);
}

/// It keeps oil back for a contract only once the flow would no longer make up for a sale.
Barrels free_to_sell(const CompanyView& view, std::size_t buyer) {
    constexpr double flow_relied_on = 0.2;
    Barrels kept = 0;
    for (const Contract& contract : view.county.contracts) {
        if (is_running_for(contract, view.self) && contract.buyer == buyer) {
            const Seconds left = std::max(0.0, to_seconds(contract.due - view.tick) - view.rules.contracts->loading);
            kept += std::max(0.0, contract.owed().barrels() - flow_relied_on * flow_toward(view, buyer) * left);
        }
    }
    return std::max(0.0, saleable(view, buyer).barrels() - kept);
}

/// Whether it must have cash at any price. Otherwise a purchase can wait out a dip, where prices come back.
bool is_pressed(const CompanyView& view) {
    const Company& company = view.company;
    // A season is too short to wait in.
    return !view.rules.trends || view.briefing.season || company.overdrawn_for > 0 || company.standing.takeover ||
           company.net_production() < infant_output;
}

Barrels sold_without_loss(const Mind& mind, std::size_t buyer) {
    const Market& market = mind.view.markets[buyer];
    const Dollars least = least_hurried_price * mind.skill.timing * usual_price(market);
    return barrels_until(mind.view.rules.markets[buyer], market, std::max(price_floor, least));
}

/// From 0, until the last minutes of a match, to 1 at the bell. A hoard is marked down then, and no spike may come
/// first.
double nearness_of_bell(const CompanyView& view) {
    constexpr Seconds time_to_sell_up = 300;
    return view.bell ? std::max(0.0, 1 - to_seconds(*view.bell - view.tick) / time_to_sell_up) : 0;
}

/// It asks less as the store fills, and believes rumours.
Dollars oil_asking_price(const Mind& mind, std::size_t buyer) {
    const CompanyView& view = mind.view;
    const Market& market = view.markets[buyer];
    const Patience patience = patience_of(view);
    const double nerve = 0.5 + 0.5 * mind.skill.timing;
    if (!view.rules.news) {
        return market.recent_mean() * (patience.markup - patience.discount * fullness(view, buyer)) * nerve;
    }
    double outlook = 1;
    if (!market.bulletins.empty() && market.bulletins.back().kind == Bulletin::Kind::rumour) {
        outlook = is_good_news(view, market.bulletins.back()) ? good_rumour : bad_rumour;
    }
    return market.anchor * outlook *
           (patience.markup -
            patience.discount * std::max(fullness(view, buyer), last_discount * nearness_of_bell(view))) *
           nerve;
}

} // namespace

std::optional<Command> more_storage(const Mind& mind) {
    const CompanyView& view = mind.view;
    // With haulage only the buyers' yards count, and the fullest comes first.
    std::size_t buyer = 0;
    Barrels room = 0;
    for (std::size_t other = 0; other < view.markets.size(); ++other) {
        buyer = fullness(view, other) > fullness(view, buyer) ? other : buyer;
        room += room_at(view, other);
    }
    const bool building =
        std::ranges::any_of(view.company.tanks, [](const Tank& tank) { return tank.plot.building > 0; });
    const bool has_promised_more = promised_to(view, buyer).barrels() >= room_at(view, buyer);
    const Dollars budget = (has_promised_more ? 1 : tank_budget) * mind.means;
    const TankType& tank = best_within(view.catalogue.tanks, budget);
    const Seconds wanted = (nearness_of_bell(view) > 0 ? 0 : mind.skill.timing) * patience_of(view).stored;
    if (building || !view.offers(Toolkit::tank) ||
        (room > wanted * view.company.net_production() && !has_promised_more) || tank.cost > budget ||
        (view.rules.haulage && (!mind.has_turn(Turn::tanks) || fullness(view, buyer) < yard_worth_a_tank))) {
        return std::nullopt;
    }
    const auto site = view.rules.haulage ? free_site_near(view, view.atlas.place(view.transport.town.gates[buyer]),
                                                          view.haulage().yard_radius - 1)
                                         : free_site_near(view, view.camp() + Place{0, -60}, 300);
    const command::BuildTank order{tank.id, site.value_or(Place{}).x, site.value_or(Place{}).z};
    return site && quote(view, order).is_possible() ? std::optional<Command>(order) : std::nullopt;
}

void sell_wisely(const Mind& mind, std::size_t buyer, double needed, std::vector<Command>& commands) {
    const CompanyView& view = mind.view;
    const Barrels stored = free_to_sell(view, buyer);
    const bool ending = view.goal && !view.goal->net_worth && all_hold(view, view.goal->all) &&
                        (!view.goal->feat || standing_in(view, *view.goal->feat).is_met) &&
                        view.company.oil.stored.barrels() + view.company.oil.sold.barrels() >= view.goal->sell_barrels;
    Barrels amount = std::min(stored, barrels_until(view.rules.markets[buyer], view.markets[buyer],
                                                    std::max(oil_asking_price(mind, buyer), lowest_price)));
    if (ending || mind.skill.timing == 0) {
        amount = stored;
    } else if (needed > 0 && is_pressed(view)) {
        amount = std::max({amount, needed * stored, std::min(stored, smallest_sale)});
    } else if (const Barrels hurried = std::min(needed * stored, sold_without_loss(mind, buyer));
               hurried >= smallest_sale) {
        amount = std::max(amount, hurried);
    } else if (fullness(view, buyer) > nearly_full ||
               (view.company.oil.sold == Oil{} && stored > (view.rules.haulage ? smallest_sale : first_sale))) {
        amount = std::max({amount, stored / sales_to_empty_store, std::min(stored, smallest_sale)});
    }
    const bool more_coming = view.company.net_production() >= trickle && !ending;
    if (amount >= (more_coming ? smallest_sale : 1)) {
        commands.emplace_back(command::Sell{amount, view.rules.markets[buyer].id});
    }
}

void manage_money(const Mind& mind, bool is_saving, std::vector<Command>& commands) {
    const Company& company = mind.view.company;
    if (!is_saving && company.debt > Money{} && company.cash > company.debt + company.debt) {
        commands.emplace_back(command::Repay{company.debt.dollars()});
    }
}

} // namespace wildcatter::ai
