#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

TEST(Cash, IsAlwaysWhatTheBooksAndTheDebtSay) {
    game::Game game(load_setup(assets, {.seed = 4, .rivals = 2}));
    game.hand_to_bot(ai::BotKind::expert);
    const Dollars start = game.world().rules().company.starting_cash;
    for (int minute = 1; minute <= 10; ++minute) {
        game.run_to(to_ticks(60 * minute));
        for (const Company& company : game.world().state.companies) {
            Dollars profit = 0;
            for_each_field(company.books, [&](std::string_view, Dollars line) { profit += line; });
            EXPECT_NEAR((company.cash - company.debt).dollars(), start + profit, 0.011) << minute;
        }
    }
}

} // namespace

} // namespace wildcatter::test
