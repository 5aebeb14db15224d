#include "support/haulage.hpp"
#include "wildcatter/game/script.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

game::Game after(const Scenario& scenario, std::string_view commands, Seconds seconds) {
    game::Game game(load_setup(assets, scenario));
    EXPECT_THAT(game::run_script(game, game::parse_script("test", commands), to_ticks(seconds)).refused,
                testing::IsEmpty());
    return game;
}

TEST(DeadEnds, OilBoundForABuyerWithNoRoadGoesToOneThatHasOne) {
    const game::Game game =
        after(load_scenario(assets, "tutorial"), R"({"at": 0, "do": "deliver_to", "buyer": "railhead"}
{"at": 1, "do": "drill", "rig": "cable", "x": 637, "z": 1281}
{"at": 30, "do": "connect", "site": 1})",
              120);
    EXPECT_GT(game.view().company.held[0].barrels(), 100);
}

TEST(DeadEnds, ATruckWhoseRoadIsCutBehindItIsTowedAndHaulsOn) {
    sim::World world = world_with_a_well();
    must(world, command::Connect{SiteId{1}});
    const Road road = world.state.transport.roads.back();
    while (first_truck(world).load == Oil{}) {
        sim::step(world);
    }
    // What is left at the well's end leads nowhere.
    must(world, command::Blast{road.points.at(4).x, road.points.at(4).z});
    run(world, 60);
    EXPECT_GT(player(world).held[0], Oil{});
    EXPECT_EQ(std::ranges::count(world.events, Event::Kind::towed, &Event::kind), 1);
    const Oil delivered = player(world).held[0];
    must(world, command::Connect{SiteId{1}});
    run(world, 60);
    EXPECT_GT(player(world).held[0], delivered);
}

TEST(DeadEnds, AWellWhoseOnlyRoadLeadsToTheRailheadGetsATruck) {
    sim::World world = world_with_a_well();
    const Place well = player(world).wells[0].plot.ground.place();
    must(world,
         command::BuildRoad{{well + Place{-28, 40}, world.atlas.place(world.state.transport.town.gates[1])}, true});
    ASSERT_FALSE(is_linked(world.view(), 1) || is_cut_off(world.view(), player(world).wells[0]));
    run(world, 200);
    EXPECT_GT(player(world).held[1], Oil{});
}

/// Gives legal commands at random, with time passing between them, and then hands the company to the expert.
void muddle(game::Game& game, Random dice, int commands) {
    for (int given = 0; given < commands && !game.is_over();) {
        if (game.submit(random_command(game.view(), dice)).allowed()) {
            ++given;
            game.run_to(game.tick() + static_cast<Tick>(dice.below(90)));
        }
    }
    game.hand_to_bot(ai::BotKind::expert);
}

class AfterAnyCommands : public testing::TestWithParam<int> {};

TEST_P(AfterAnyCommands, TheExpertGetsStoredOilSold) {
    sim::World world = standard_expert_game(100).world();
    // The property is about ways, not means: a company that has spent all it has may fairly be ruined.
    player(world).cash = Money::from(1e6);
    game::Game game(world);
    muddle(game, Random{derive_seed(GetParam(), "muddle")}, 150);
    const Company& company = game.view().company;
    const auto stock_at = [&](SiteId site) { return store_of(game.view(), site).value_or(Store{}).available; };
    std::map<SiteId, Oil> last_stock;
    for (const Store& store : stores_of(game.view())) {
        if (store.available >= Oil::from(10)) {
            last_stock[store.site] = store.available;
        }
    }
    const Oil owed = company.oil.sold + company.oil.stored + company.oil.in_transit;
    const Oil lost = company.oil.lost;
    const auto is_done = [&] { return last_stock.empty() && company.oil.sold + Oil::from(10) >= owed; };
    for (int second = 0; second < 900 && !is_done(); ++second) {
        game.run_to(game.tick() + ticks_per_second);
        std::erase_if(last_stock, [&](auto& entry) {
            const Oil now = stock_at(entry.first);
            return now < entry.second || game.view().transport.pipe_from(entry.first) != nullptr;
        });
    }
    EXPECT_THAT(last_stock, testing::IsEmpty()) << "oil has left every site that had some";
    EXPECT_GE((company.oil.sold + Oil::from(10)).barrels(), owed.barrels())
        << "lost since: " << (company.oil.lost - lost).barrels();
}

TEST_P(AfterAnyCommands, TheExpertFinishesTheTutorial) {
    game::Game game(load_setup(assets, load_scenario(assets, "tutorial")));
    muddle(game, Random{derive_seed(GetParam(), "muddle")}, 80);
    game.run_to(game.tick() + to_ticks(2400));
    EXPECT_EQ(game.view().outcome, Outcome::won) << game.view().company.oil.sold.barrels() << " barrels sold";
}

// Each of these once found a dead end.
INSTANTIATE_TEST_SUITE_P(ManySeeds, AfterAnyCommands, testing::Values(3, 11, 14, 79, 81));

} // namespace

} // namespace wildcatter::test
