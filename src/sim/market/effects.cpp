#include "sim/market/effects.hpp"

#include "sim/market/systems.hpp"
#include "sim/sites.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::BuildTank& order) {
    const Place place{order.x, order.z};
    Tank& tank = place_site(world, company, &Company::tanks, world.catalogue().tanks, order.tank, place);
    tank.yard = yard_at(world.view(company), place);
}

void carry_out(World& world, CompanyId company, const command::Sell& order) {
    sell_oil(world, company, buyer_named(world.view(company), order.buyer).value_or(0), Oil::from(order.barrels),
             Event::Kind::sold);
}

void carry_out(World& world, CompanyId company, const command::PlaceOrder& order) {
    Company& seller = world.state.companies[company];
    // Highest price first, so that each order gets its turn as a sale pushes the price down.
    const auto later =
        std::ranges::find_if(seller.orders, [&](const StandingOrder& other) { return other.above < order.above; });
    seller.orders.insert(later, {next_id(seller.last_order), order.above, order.keep.value_or(0),
                                 buyer_named(world.view(company), order.buyer).value_or(0)});
}

void carry_out(World& world, CompanyId company, const command::CancelOrder& order) {
    std::erase_if(world.state.companies[company].orders,
                  [&](const StandingOrder& standing) { return standing.id == order.order; });
}

// Booking the price under the loan account is all that these two do.
void carry_out(World& /*world*/, CompanyId /*company*/, const command::Borrow& /*order*/) {}
void carry_out(World& /*world*/, CompanyId /*company*/, const command::Repay& /*order*/) {}

} // namespace wildcatter::sim
