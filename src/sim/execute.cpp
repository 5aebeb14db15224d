#include "sim/contracts/effects.hpp"
#include "sim/earth/effects.hpp"
#include "sim/flight/effects.hpp"
#include "sim/geology/effects.hpp"
#include "sim/goals/effects.hpp"
#include "sim/haulage/effects.hpp"
#include "sim/market/effects.hpp"
#include "sim/market/systems.hpp"
#include "sim/rivalry/effects.hpp"
#include "sim/shares/effects.hpp"
#include "sim/survey/effects.hpp"
#include "sim/wells/effects.hpp"

namespace wildcatter::sim {

Quote execute(World& world, std::size_t company, const Command& command) {
    Quote result = quote(world.view(company), command);
    const auto run = [&, self = static_cast<CompanyId>(company)]<class Order>(const Order& order) {
        if constexpr (requires { carry_out(world, self, order, result.cost); }) {
            carry_out(world, self, order, result.cost);
        } else {
            carry_out(world, self, order);
        }
        if (const std::optional<Account> account = Order::terms.account) {
            move_cash(world.state.companies[company], -result.cost, *account);
        }
    };
    if (result.allowed()) {
        std::visit(run, command);
    }
    return result;
}

} // namespace wildcatter::sim
