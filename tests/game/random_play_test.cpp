#include "support/earth.hpp"
#include "support/haulage.hpp"
#include "support/worlds.hpp"
#include "wildcatter/io/archive.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <set>

namespace wildcatter::test {

namespace {

/// The parameter is whether the rules are the standard ones.
class RandomCommands : public testing::TestWithParam<bool> {};

game::Game wealthy_game(Seconds played) {
    sim::World world = (RandomCommands::GetParam() ? standard_expert_game : expert_game)(played).world();
    player(world).cash = Money::from(3e6);
    if (RandomCommands::GetParam()) {
        blow_out(world, free_site_near(world.view(), open_country, 200).value());
    }
    // Once roads and trucks have been removed at random, no contract can be taken.
    while (RandomCommands::GetParam() && !quote(world.view(), command::TakeRush{}).allowed()) {
        sim::step(world);
    }
    if (RandomCommands::GetParam()) {
        player(world).wells.back().gusher->burns = false;
    }
    return game::Game(world);
}

TEST_P(RandomCommands, ThousandsConserveOilAndTheRefusedOnesChangeNothing) {
    game::Game game = wealthy_game(120);
    Random dice{6};
    std::set<std::size_t> kinds_allowed;
    // Alone, it can give all that come before bids for land, and also tender, withdraw, fit a bit and inject.
    const std::size_t kinds = GetParam() ? Command(command::Bid{}).index() + 4 : Command(command::BuildRoad{}).index();
    for (int count = 0; count < 3000; ++count) {
        // The chance to cap the gusher is soon gone, since it may catch fire.
        const bool caps = GetParam() && count == 0;
        const Command command =
            caps ? command::Cap{game.view().company.wells.back().id} : random_command(game.view(), dice);
        const Hash before = game.world().hash();
        const Quote quoted = quote(game.view(), command);
        const Money cash = game.view().company.cash;
        ASSERT_EQ(game.submit(command).refusal, quoted.refusal);
        if (quoted.allowed()) {
            kinds_allowed.insert(command.index());
            ASSERT_NEAR((cash - game.view().company.cash).cents, quoted.cost.cents, 1);
        } else {
            ASSERT_EQ(game.world().hash(), before);
        }
        // A tender stands too briefly for chance to withdraw it.
        if (const auto* tender = std::get_if<command::Tender>(&command); tender != nullptr && quoted.allowed()) {
            const Command withdrawal = command::WithdrawTender{tender->contract};
            ASSERT_TRUE(game.submit(withdrawal).allowed());
            kinds_allowed.insert(withdrawal.index());
        }
        for (std::size_t ticks = dice.below(30); ticks > 0; --ticks) {
            game.step();
            ASSERT_TRUE(conserves_oil(game.world().state));
        }
        ASSERT_EQ(sim::validate(game.world().stage->setup, game.world().state), std::nullopt);
    }
    // Gas and water can be managed only where a well has happened to strike them.
    kinds_allowed.erase(Command(command::BurnGas{}).index());
    kinds_allowed.erase(Command(command::Choke{}).index());
    EXPECT_EQ(kinds_allowed.size(), kinds) << fmt::to_string(fmt::join(kinds_allowed, " "));
    EXPECT_EQ(game::Game(game::save_from(io::unpack(io::pack(game::save_document(game.save()))))).world().hash(),
              game.world().hash());
}

TEST_P(RandomCommands, NoCycleWithinOneTickMakesAProfit) {
    game::Game game = wealthy_game(200);
    Random dice{7};
    const Money worth = net_worth(game.view());
    for (int count = 0; count < 1500; ++count) {
        game.submit(random_command(game.view(), dice));
        ASSERT_LE(net_worth(game.view()).cents, worth.cents + 1);
    }
    EXPECT_LT(net_worth(game.view()), worth);
}

TEST(RandomCommandsOfFourCompanies, ConserveOilAndLeaveTheCountysRecordsSound) {
    game::Game game(load_setup(assets, {.seed = 7, .rivals = 3}));
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(60));
    sim::World world = game.world();
    for (Company& company : world.state.companies) {
        company.cash = Money::from(1e6);
    }
    Random dice{8};
    std::set<Deed::Kind> deeds;
    // A well changes hands only now and then.
    for (int count = 0; count < 6000 || (count < 60'000 && !deeds.contains(Deed::Kind::bought_well)); ++count) {
        const auto company = static_cast<CompanyId>(dice.below(4));
        const Command command = random_command(world.view(company), dice);
        const Hash before = count % 8 == 0 ? world.hash() : Hash{};
        if (!sim::execute(world, company, command).allowed() && count % 8 == 0) {
            ASSERT_EQ(world.hash(), before);
        }
        run(world, 0.05);
        ASSERT_TRUE(conserves_oil(world.state));
        ASSERT_EQ(sim::validate(world.stage->setup, world.state), std::nullopt);
        deeds.insert(world.state.county.deeds.back().kind);
    }
    for (const Deed::Kind kind : {Deed::Kind::leased, Deed::Kind::bought_well, Deed::Kind::bought_lease}) {
        EXPECT_TRUE(deeds.contains(kind)) << name_of(kind);
    }
}

INSTANTIATE_TEST_SUITE_P(Rules, RandomCommands, testing::Bool());

} // namespace

} // namespace wildcatter::test
