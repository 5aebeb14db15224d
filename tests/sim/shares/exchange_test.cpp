#include "support/match.hpp"
#include "wildcatter/game/game.hpp"
#include "wildcatter/rules/goals/ending.hpp"
#include "wildcatter/rules/market/worth.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

using command::BuyShares;
using command::SellShares;

// In `open_match` a business is $100,000 and a $500 tanker at 40%, so a block is $10,020.

TEST(Shares, CostMoreWithDemandAndSellForTheirValue) {
    sim::World world = open_match();
    EXPECT_EQ(sim::execute(world, 0, BuyShares{1}).cost.dollars(), 10'020);
    EXPECT_EQ(sim::execute(world, 2, BuyShares{1}).cost.dollars(), std::round(10'020 * 1.06));
    EXPECT_EQ(sim::execute(world, 2, SellShares{1}).cost.dollars(), -10'020);
    EXPECT_EQ(public_blocks(world.view(), 1), 7);
}

TEST(Shares, FollowTheBusinessThatTheyAreOf) {
    sim::World world = open_match();
    must(world, 0, BuyShares{1});
    give_cash(world, 1, 50'000);
    run(world, 1);
    EXPECT_EQ(net_worth(world.view(0)).dollars(), 100'200 + 5000);
}

TEST(Shares, OfItsOwnNeverRaiseACompanysWorthByBeingTraded) {
    sim::World world = open_match(1e6);
    Random dice{3};
    for (int trade = 0; trade < 60; ++trade) {
        const Money before = net_worth(world.view());
        sim::execute(world, 0, dice.chance(0.5) ? Command(BuyShares{0}) : SellShares{0});
        run(world, 1);
        ASSERT_LE(net_worth(world.view()), before);
        ASSERT_EQ(block_value(world.view(), 0).dollars(), 100'020);
    }
}

TEST(Shares, AreTakenFromTheLargestOtherHolderOnceThePublicHasNone) {
    sim::World world = open_match(1e6);
    buy_blocks(world, 0, 1, 3);
    buy_blocks(world, 2, 1, 5);
    const Money before = world.state.companies[2].cash;
    const Money paid = sim::execute(world, 1, BuyShares{1}).cost;
    EXPECT_EQ(paid.dollars(), std::round(100'020 * (1 + 8 * 0.06) * 1.3));
    EXPECT_EQ(world.state.companies[2].cash, before + paid);
    EXPECT_EQ(blocks_held(world.view(), 2, 1), 4);
    EXPECT_EQ(blocks_held(world.view(), 0, 1), 3);
}

TEST(Shares, BadOrdersAreRefusedAndChangeNothing) {
    sim::World world = open_match();
    give_cash(world, 0, 1e6);
    buy_blocks(world, 0, 1, 8);
    EXPECT_EQ(refusal_for(world, 0, BuyShares{1}), "keeps_own_blocks");
    EXPECT_EQ(refusal_for(world, 0, BuyShares{3}), "no_such_company");
    EXPECT_EQ(refusal_for(world, 0, SellShares{2}), "hold_no_block");
    run(world, 1);
    EXPECT_EQ(refusal_for(world, 2, BuyShares{0}), "not_enough_cash");

    sim::World early = sim::new_world(load_setup(assets, {.minutes = 30}));
    EXPECT_EQ(refusal_for(early, 0, BuyShares{0}), "exchange_not_open");
    sim::World alone = seed_seven();
    EXPECT_EQ(refusal_for(alone, 0, BuyShares{0}), "game_has_no_exchange");
}

TEST(Takeover, IsStoppedByBuyingBackTheMajority) {
    sim::World world = open_match();
    give_cash(world, 0, 1e5);
    buy_blocks(world, 0, 1, 5);
    EXPECT_FALSE(world.view(1).company.standing.takeover);
    buy_blocks(world, 0, 1, 1);
    EXPECT_EQ(world.view(1).company.standing.takeover.value().ends, to_ticks(120));
    run(world, 119);
    buy_blocks(world, 1, 1, 2);
    EXPECT_TRUE(world.view(1).company.standing.takeover) << "those were the public's";
    buy_blocks(world, 1, 1, 1);
    run(world, 5);
    EXPECT_FALSE(world.view(1).company.standing.takeover);
    EXPECT_FALSE(world.view(1).company.standing.is_bankrupt);
    EXPECT_EQ(cost_of_blocks(world.view(0), 1, 1), std::nullopt) << "with five of its own it is safe";
}

TEST(Takeover, NeverHappensInAnEndlessGame) {
    sim::World world = open_match(1e5, std::nullopt);
    give_cash(world, 0, 1e5);
    buy_blocks(world, 0, 1, 8);
    run(world, 130);
    EXPECT_FALSE(world.view(1).company.standing.takeover);
    EXPECT_FALSE(world.view(1).company.standing.bought_by);
}

TEST(Takeover, GivesTheBuyerEverythingAndLosesNoOil) {
    game::Game game(open_match(20'000));
    game.hand_to_bot(1, ai::BotKind::expert);
    game.forbid_bot(1, {ai::Practice::shares});
    game.run_to(to_ticks(330));
    sim::World world = game.world();
    give_cash(world, 0, 1e7);
    give_cash(world, 2, 1e6);
    must(world, 2, BuyShares{1});
    buy_blocks(world, 0, 1, 6);
    run(world, 119);
    sim::execute(world, 1, command::Borrow{100});
    const Company target = world.state.companies[1];
    const std::size_t leases = count_leases(world.state.county, 1);
    const Dollars block = block_value(world.view(), 1).dollars();
    const Money third_party = world.state.companies[2].cash;
    ASSERT_GT(std::min({target.wells.size(), target.scans.size(), target.probes.size()}), 1);
    ASSERT_GT(target.debt, Money{});
    run(world, 1);

    const CompanyView buyer = world.view(0);
    EXPECT_EQ(world.view(1).company.standing.bought_by, 0);
    EXPECT_EQ(ending_of(world.view(1)), Ending::takeover);
    EXPECT_EQ(buyer.company.wells.size(), target.wells.size());
    EXPECT_EQ(buyer.company.probes.size(), target.probes.size());
    EXPECT_EQ(buyer.slices.size(), target.scans.size());
    EXPECT_EQ(count_leases(buyer.county, 0), leases + 1);
    EXPECT_NEAR(buyer.company.debt.dollars(), target.debt.dollars(), 0.001 * target.debt.dollars() + 0.01);
    EXPECT_EQ((world.state.companies[2].cash - third_party).dollars(), block);
    EXPECT_EQ(world.state.companies[1].cash.dollars(), 2 * block) << "for the founder's blocks";
    EXPECT_EQ(rank_of(buyer, 1), 3);
    EXPECT_FALSE(world.is_over());

    sim::World loaded = sim::restore_world(world.stage, world.state);
    run(world, 60);
    run(loaded, 60);
    EXPECT_EQ(loaded.hash(), world.hash());
    EXPECT_GT(world.view().company.net_production(), 1);
    EXPECT_EQ(fault_in(world), std::nullopt);
    EXPECT_TRUE(conserves_oil(world.state));
    for (const Company& company : world.state.companies) {
        Dollars booked = 20'000;
        for_each_field(company.books, [&](std::string_view, Dollars line) { booked += line; });
        EXPECT_NEAR(booked, (company.cash - company.debt).dollars(), 0.05) << company.name;
    }
}

TEST(Takeover, OfTheLastRivalWinsTheMatch) {
    sim::World world = open_match();
    give_cash(world, 2, 1e6);
    buy_blocks(world, 2, 0, 6);
    buy_blocks(world, 2, 1, 6);
    run(world, 120);
    EXPECT_TRUE(world.is_over());
    EXPECT_EQ(world.winner(), 2);
    EXPECT_EQ(ending_of(world.view(2)), Ending::takeover);
}

TEST(Takeover, OfTwoCompaniesByEachOtherLeavesOne) {
    sim::World world = open_match();
    buy_blocks(world, 0, 1, 6);
    buy_blocks(world, 1, 0, 6);
    run(world, 121);
    EXPECT_NE(world.view(0).company.standing.is_bankrupt, world.view(1).company.standing.is_bankrupt);
    EXPECT_EQ(fault_in(world), std::nullopt);
}

TEST(Match, StaysSoundUnderAnyCommands) {
    sim::World world = open_match(30'000);
    give_cash(world, 1, 3e5);
    Random dice{11};
    bool was_bought = false;
    for (int second = 0; second < 500 && !world.is_over(); ++second) {
        for (CompanyId company = 0; company < 3; ++company) {
            sim::execute(world, company, random_command(world.view(company), dice));
        }
        sim::execute(world, 1, BuyShares{second > 250 && second % 5 == 0 ? 2U : 9U});
        run(world, 1);
        ASSERT_EQ(fault_in(world), std::nullopt) << second;
        ASSERT_TRUE(conserves_oil(world.state)) << second;
        was_bought = was_bought || world.view(2).company.standing.bought_by;
    }
    EXPECT_TRUE(was_bought);
}

TEST(Shares, ThatDoNotAddUpAreRefusedOnLoading) {
    sim::World world = open_match();
    world.state.companies[0].standing.blocks[1] = 9;
    EXPECT_EQ(fault_in(world), "more blocks of a company are held than there are");
    world.state.companies[0].standing.blocks[1] = 0;
    world.state.companies[0].standing.takeover = Takeover{7, 0};
    EXPECT_EQ(fault_in(world), "a takeover is not by another company");
}

} // namespace

} // namespace wildcatter::test
