#include "present/controls/habit_keeping.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::present {

namespace {

/// Nobody asked for it just now, so a refusal is not worth a word.
bool order_quietly(const CompanyView& view, const Command& command, Desk& desk) {
    const bool is_allowed = desk.ask(view, command).allowed();
    if (is_allowed) {
        desk.outbox.push_back(command);
    }
    return is_allowed;
}

} // namespace

void take_up(const Habits& habits, Tools& tools) {
    tools.repeats = habits.builds_several;
    tools.wants_preventer = habits.fits_valves;
    tools.lays_roads = habits.lays_roads;
    tools.goes_gently = habits.goes_gently;
    tools.burns_gas = habits.burns_gas;
}

void note_habits(const Tools& tools, Habits& habits) {
    habits.builds_several = tools.repeats;
    habits.fits_valves = tools.wants_preventer;
    habits.lays_roads = tools.lays_roads;
    habits.goes_gently = tools.goes_gently;
    habits.burns_gas = tools.burns_gas;
}

void look_after_strike(const CompanyView& view, SiteId well, Desk& desk) {
    const Well* struck = find_id(view.company.wells, well);
    if (struck != nullptr && desk.tools.lays_roads && is_cut_off(view, *struck)) {
        order_quietly(view, command::Connect{well}, desk);
    }
    if (struck != nullptr && desk.tools.goes_gently && struck->choke == 0) {
        order_quietly(view, command::Choke{well, true}, desk);
    }
    if (struck != nullptr && desk.tools.burns_gas && !struck->burns_gas) {
        order_quietly(view, command::BurnGas{well, true}, desk);
    }
}

std::vector<OrderHabit> order_habits(const CompanyView& view) {
    std::vector<OrderHabit> orders;
    orders.reserve(view.company.orders.size());
    for (const StandingOrder& order : view.company.orders) {
        const MarketRules& buyer = view.rules.markets[order.buyer];
        orders.push_back({buyer.id, std::min(order.above / buyer.anchor, 1000.0)});
    }
    return orders;
}

void renew_orders(const CompanyView& view, std::span<const OrderHabit> orders, Desk& desk) {
    std::size_t placed = 0;
    for (const OrderHabit& order : orders) {
        if (const MarketRules* buyer = find_id(view.rules.markets, order.buyer);
            buyer != nullptr && placed < max_orders) {
            const command::PlaceOrder renewed{std::round(100 * order.above * buyer->anchor) / 100, 0, buyer->id};
            placed += static_cast<std::size_t>(order_quietly(view, renewed, desk));
        }
    }
    if (placed > 0) {
        desk.alerts.say(tr("Your standing orders from last season are in place again."), Tone::plain);
    }
}

} // namespace wildcatter::present
