#include "ai/contracts/decisions.hpp"
#include "ai/shares/decisions.hpp"
#include "support/match.hpp"
#include "support/minds.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

std::optional<Command> block_wanted(const sim::World& world) {
    return ai::next_block(Thinker(world).mind, [] { return true; });
}

TEST(Dealing, RaidsOnlyACompanyThatItCanAffordAndThatIsNotSafe) {
    sim::World world = open_match();
    give_cash(world, 1, 1e6);
    give_cash(world, 2, 5e5);
    // Long enough ago that the gifts no longer look like growth.
    run(world, 10);
    EXPECT_FALSE(block_wanted(world));
    give_cash(world, 0, 4e5);
    EXPECT_EQ(as<command::BuyShares>(block_wanted(world)).of, 2);
    buy_blocks(world, 2, 2, 3);
    EXPECT_FALSE(block_wanted(world));
}

TEST(Dealing, FightsOffATakeoverThatItCanAffordTo) {
    sim::World world = open_match();
    buy_blocks(world, 0, 1, 6);
    game::Game game(world);
    game.hand_to_bot(1, ai::BotKind::expert);
    game.run_to(to_ticks(30));
    EXPECT_FALSE(game.view(1).company.standing.takeover);
    EXPECT_EQ(blocks_held(game.view(), 1, 1), 5);
}

TEST(Dealing, SellsABlockRatherThanGoBankruptWithNoWells) {
    sim::World world = open_match(100'000, std::nullopt);
    buy_blocks(world, 0, 1, 3);
    Company& company = world.state.companies[0];
    give_cash(world, 0, -company.cash.dollars());
    company.debt = unused_credit(world.view()) + Money::from(2000);
    game::Game game(world);
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(90));
    EXPECT_EQ(game.view().outcome, Outcome::playing);
    EXPECT_LT(blocks_held(game.view(), 0, 1), 3);
}

TEST(Tendering, NeedsTheOilToMeetTheContract) {
    sim::World world = open_match();
    post_contract(world);
    EXPECT_FALSE(ai::next_tender(Thinker(world).mind));
    stock_yard(world, 0, 0, 1600);
    const Dollars price = as<command::Tender>(ai::next_tender(Thinker(world).mind)).price;
    EXPECT_GT(price, 1.35 * 5);
    EXPECT_LE(price, 10);
}

TEST(Abstention, LeavesOutWhatIsForbiddenAndOnlyForThatCompany) {
    using enum ai::Practice;
    game::Game game(load_setup(assets, {.seed = 7, .starting_cash = 9000, .rivals = 1, .skill = Skill::hard}));
    game.hand_to_bot(ai::BotKind::expert);
    game.forbid_bot(0, {radar, tank, pipeline, loan, rush, contract, slant, preventer, earthworks, helicopter});
    game.run_to(to_ticks(600));
    std::array<std::set<std::string_view>, 2> given;
    for (const game::RecordedCommand& recorded : game.replay().commands) {
        given.at(recorded.company).insert(std::visit([](const auto& order) { return order.name; }, recorded.command));
    }
    for (const char* name : {"scan", "borrow", "take_rush", "tender"}) {
        EXPECT_FALSE(given[0].contains(name)) << name;
        EXPECT_TRUE(given[1].contains(name)) << name;
    }
    EXPECT_TRUE(given[0].contains("probe")) << "it prospects as it still can";
    EXPECT_FALSE(game.view().company.any_well([](const Well& well) { return well.preventer || well.lean != Place{}; }));
    EXPECT_EQ(game::Game(game::save_from(game::save_document(game.save()))).save().bot.value().without.size(), 10);
}

} // namespace

} // namespace wildcatter::test
