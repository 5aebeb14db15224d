#include "support/match.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

using command::Tender;

TEST(SupplyContract, GoesToTheLowestBidAndOnATieToThePoorer) {
    sim::World world = open_match();
    give_cash(world, 1, 500);
    const ContractId id = post_contract(world);
    must(world, 0, Tender{id, 9});
    must(world, 1, Tender{id, 8});
    must(world, 2, Tender{id, 7});
    must(world, 2, Tender{id, 8});
    EXPECT_TRUE(world.view(0).rivals.seen(2).sealed_bids.empty());
    EXPECT_EQ(world.state.county.contracts.at(0).price, 10) << "bids are sealed";
    run(world, 10);
    EXPECT_EQ(world.state.county.contracts.at(0).company, 2);
    EXPECT_EQ(world.state.county.contracts.at(0).price, 8);
    EXPECT_EQ(fault_in(world), std::nullopt);
}

TEST(SupplyContract, TakesItsOilOnlyAsItFallsDueAndPaysItsOwnPrice) {
    sim::World world = open_match();
    stock_yard(world, 0, 0, 1500);
    must(world, Tender{post_contract(world), 8});
    run(world, 49);
    EXPECT_EQ(player(world).held[0].barrels(), 1500);
    run(world, 1);
    EXPECT_EQ(world.state.county.contracts.at(0).state, Contract::State::met);
    EXPECT_EQ(player(world).cash.dollars(), 100'000 + 8000);
    EXPECT_EQ(player(world).held[0].barrels(), 500);
    EXPECT_EQ(world.state.markets[0].sold, Oil{}) << "it passes the market by";
    EXPECT_TRUE(conserves_oil(world.state));
}

TEST(SupplyContract, ChargesForEachBarrelShort) {
    sim::World world = open_match();
    stock_yard(world, 0, 0, 300);
    stock_yard(world, 0, 1, 1000);
    must(world, Tender{post_contract(world), 8});
    run(world, 70);
    EXPECT_EQ(world.state.county.contracts.at(0).state, Contract::State::broken);
    EXPECT_EQ(player(world).cash.dollars(), 100'000 + 300 * 8 - 700 * 8 * 0.5);
}

TEST(SupplyContract, IsNotSoldFromUnderItByAStandingOrder) {
    sim::World world = open_match();
    must(world, Tender{post_contract(world), 8});
    run(world, 10);
    stock_yard(world, 0, 0, 1200);
    must(world, command::PlaceOrder{1});
    run(world, 5);
    EXPECT_EQ(player(world).held[0].barrels(), 1000);
}

TEST(SupplyContract, BadBidsAreRefusedAndChangeNothing) {
    sim::World world = open_match();
    const ContractId id = post_contract(world);
    for (const Dollars price : {10.01, 0.0, -3.0, std::numeric_limits<double>::quiet_NaN()}) {
        EXPECT_EQ(refusal_for(world, 0, Tender{id, price}), "tender_out_of_range");
    }
    EXPECT_EQ(refusal_for(world, 0, Tender{ContractId{9}, 5}), "contract_not_on_offer");
    EXPECT_EQ(refusal_for(world, 0, command::WithdrawTender{id}), "have_no_tender");
    must(world, Tender{id, 5});
    must(world, Tender{post_contract(world), 5});
    const ContractId third = post_contract(world);
    EXPECT_EQ(refusal_for(world, 0, Tender{third, 5}), "too_many_contracts");
    must(world, command::WithdrawTender{id});
    run(world, 10);
    EXPECT_EQ(world.state.county.contracts.size(), 1) << "those with no bid are dropped";
}

TEST(SupplyContracts, GrowWithTheGameAndAreAllDueByTheBell) {
    game::Game game(load_setup(assets, {.seed = 7, .rivals = 1, .skill = Skill::hard, .minutes = 18}));
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(1080));
    const std::vector<Contract>& contracts = game.view().county.contracts;
    ASSERT_GE(contracts.size(), 3);
    EXPECT_GT(contracts.back().wanted.barrels(), 2 * contracts.front().wanted.barrels());
    EXPECT_TRUE(std::ranges::all_of(contracts, &Contract::is_settled));
    EXPECT_GT(game.view(1).company.books.contracts, 0) << "rivals take them too";
}

} // namespace

} // namespace wildcatter::test
