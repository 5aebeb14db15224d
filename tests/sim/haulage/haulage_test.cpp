#include "support/haulage.hpp"
#include "wildcatter/rules/haulage/routes.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

constexpr SiteId first_well{1};

/// Runs until something holds, checking the books at every tick. Returns the seconds it took.
Seconds run_until(sim::World& world, const std::function<bool()>& holds, Seconds most = 400) {
    const Tick start = world.state.tick;
    while (!holds()) {
        sim::step(world);
        if (!conserves_oil(world.state) || to_seconds(world.state.tick - start) > most) {
            throw std::runtime_error("it never came about, or oil went missing");
        }
    }
    return to_seconds(world.state.tick - start);
}

TEST(Haulage, IsNeededToSellAndOneCommandGivesASaleWithinTwoMinutes) {
    sim::World world = world_with_a_well();
    sim::World cut_off = world;
    run(cut_off, 200);
    EXPECT_EQ(player(cut_off).wells[0].state, WellState::awaiting_haulage);
    EXPECT_EQ(player(cut_off).oil.stored, Oil::from(350));
    EXPECT_THAT(quote(cut_off.view(), command::Sell{1}).refusal, testing::HasSubstr("at this buyer"));

    must(world, command::Connect{first_well});
    run_until(world, [&] { return player(world).oil.in_transit > Oil{}; });
    EXPECT_EQ(first_truck(world).load, player(world).oil.in_transit);
    run_until(world, [&] { return player(world).held[0] > Oil{}; });
    EXPECT_LT(to_seconds(world.state.tick), 90);

    const std::vector<Market> before = world.state.markets;
    must(world, command::Sell{50});
    EXPECT_NEAR(world.state.markets[0].price, before[0].price * std::pow(1 + 0.2 * 50 / 2000, -5), 1e-9);
    EXPECT_EQ(world.state.markets[1].price, before[1].price);
}

TEST(Haulage, GoesToTheChosenBuyerThenToATankWhenItsYardIsFull) {
    sim::World world = world_with_a_well();
    must(world, command::Connect{first_well});
    must(world, command::Connect{.buyer = "railhead"});
    must(world, command::DeliverTo{"railhead"});
    run_until(world, [&] { return player(world).held[1] > Oil{}; });
    EXPECT_EQ(player(world).held[0], Oil{});

    const Oil filling = Oil::from(2000) - player(world).held[1];
    for (Oil* account : {&player(world).held[1], &player(world).oil.stored, &player(world).oil.extracted}) {
        *account += filling;
    }
    std::ranges::max_element(world.state.fields, {}, &sim::Field::volume)->volume -= filling;
    const Place spot = free_site_near(world.view(), world.view().camp(), 200).value_or(Place{});
    must(world, command::BuildTank{"stave", spot.x, spot.z});
    const Tank& tank = player(world).tanks[0];
    sim::execute(world, 0, command::Connect{tank.id});
    run_until(world, [&] { return tank.stock > Oil{}; });
    must(world, command::Sell{2000, "railhead"});
    must(world, command::SetValve{first_well, false});
    run_until(world, [&] { return tank.stock == Oil{}; });
}

TEST(Haulage, ATankByABuyerEnlargesItsYard) {
    sim::World world = world_with_a_well();
    const Place spot =
        free_site_near(world.view(), world.atlas.place(world.state.transport.town.gates[0]), 250).value_or(Place{});
    must(world, command::BuildTank{"stave", spot.x, spot.z});
    run(world, 5);
    EXPECT_EQ(yard_capacity(world.rules(), world.catalogue(), player(world), 0), Oil::from(3000));
    EXPECT_EQ(yard_capacity(world.rules(), world.catalogue(), player(world), 1), Oil::from(2000));
}

TEST(Pipeline, CostsMoreThanARoadNeedsNoTruckAndCanBeJoined) {
    sim::World world = world_with_a_well();
    must(world, command::SellTruck{first_truck(world).id});
    const Money first = quote(world.view(), command::LayPipe{first_well}).cost;
    EXPECT_GT(first.dollars(), 4 * quote(world.view(), command::Connect{first_well}).cost.dollars());
    must(world, command::LayPipe{first_well});
    run(world, 60);
    const Pipe pipe = world.state.transport.pipes[0];
    // In a steady flow it holds the debit times the time on the way.
    EXPECT_NEAR(pipe.content.barrels(), 3 * pipe.length / 120, 0.4);
    EXPECT_GT(player(world).held[0], Oil::from(90));

    const Place beside = free_site_near(world.view(), pipe.points.front(), 70).value_or(Place{});
    must(world, command::Drill{"cable", beside.x, beside.z});
    EXPECT_LT(quote(world.view(), command::LayPipe{SiteId{2}}).cost.dollars(), first.dollars() / 3);
    must(world, command::LayPipe{SiteId{2}});
    EXPECT_EQ(quote(world.view(), command::RemovePipe{pipe.id}).refusal, "Other pipelines feed into this one");
}

TEST(Removing, ARoadLosesNothingAndATruckPipeOrWellEntersItsOilAsLost) {
    sim::World world = world_with_a_well();
    must(world, command::Connect{first_well});
    const RoadId road = world.state.transport.roads.back().id;
    run_until(world, [&] { return first_truck(world).load > Oil{} && first_truck(world).speed > 20; });
    const Oil load = first_truck(world).load;
    sim::World sold = world;
    must(sold, command::SellTruck{first_truck(sold).id});
    EXPECT_EQ(player(sold).oil.lost, load);

    must(world, command::RemoveRoad{road});
    run_until(world, [&] { return player(world).held[0] == load; });
    EXPECT_EQ(player(world).oil.lost, Oil{});

    must(world, command::LayPipe{first_well});
    run(world, 0.5);
    const Oil doomed = world.state.transport.pipes[0].content + player(world).wells[0].stock;
    must(world, command::RemovePipe{world.state.transport.pipes[0].id});
    must(world, command::Demolish{first_well});
    EXPECT_EQ(player(world).oil.lost, doomed);
    EXPECT_TRUE(conserves_oil(world.state));
    EXPECT_EQ(sim::validate(world.stage->setup, world.state), std::nullopt);
}

/// The standard world, with the ground in a square around (1600, 1600) reshaped.
sim::World reshaped(const std::function<Metres(Place)>& height) {
    sim::World world = world_with_a_well();
    auto stage = std::make_shared<sim::Stage>(*world.stage);
    stage->terrain.water_level = 0;
    for (int row = 330; row < 470; ++row) {
        for (int column = 330; column < 470; ++column) {
            stage->terrain.heights[row * 513 + column] =
                static_cast<float>(height({column * 4.0 - 1600, row * 4.0 - 1600}));
        }
    }
    world.state.seeps.clear();
    return sim::restore_world(stage, world.state);
}

TEST(Road, CostsByLengthSlopeAndWater) {
    const auto cost = [](const std::function<Metres(Place)>& height) {
        return quote(reshaped(height).view(), command::BuildRoad{{{1440, 1600}, {1760, 1600}}}).cost.dollars();
    };
    EXPECT_NEAR(cost([](Place) { return 50; }), 320 * 0.4, 1);
    EXPECT_NEAR(cost([](Place at) { return 50 + at.x / 8; }), 320 * 0.4 * (1 + 8 * 0.125), 1);
    EXPECT_NEAR(cost([](Place) { return -5; }), 320 * 0.4 * 7, 1);
}

TEST(Road, IsRoutedRoundWhatADrawnOneCannotCrossAndSaysWhenThereIsNoWay) {
    sim::World mesa = reshaped([](Place at) { return distance(at, {}) < 90 ? 120 : 10; });
    const std::vector<Place> ends{{1440, 1600}, {1760, 1600}};
    EXPECT_EQ(quote(mesa.view(), command::BuildRoad{ends}).refusal, "Too steep");
    const Route routed = plan_route(mesa.view(), command::BuildRoad{ends, true});
    EXPECT_EQ(routed.refusal, "");
    EXPECT_GT(closest_approach(routed.points, {1600, 1600}).gap, 60);

    must(mesa, command::Drill{"cable", 1600, 1600});
    EXPECT_THAT(quote(mesa.view(), command::Connect{SiteId{2}}).refusal,
                testing::HasSubstr("closed in by steep ground"));
}

TEST(Road, ThatCrossesAnotherMeetsIt) {
    sim::World world = reshaped([](Place) { return 10; });
    must(world, command::BuildRoad{{{1472, 1472}, {1728, 1728}}});
    must(world, command::BuildRoad{{{1504, 1728}, {1728, 1504}}});
    EXPECT_LT(world.atlas.distances_to(world.atlas.tile_at({1472, 1472}))[world.atlas.tile_at({1728, 1504})], 420);
    EXPECT_EQ(site_refusal(world.view(), {1540, 1545}), "A road is in the way");
}

TEST(Town, GrowsWithTheOilSoldThereAndStaysInOnePiece) {
    sim::World world = standard_seven();
    const Town& town = world.state.transport.town;
    EXPECT_EQ(town.districts.size(), 2 + 3);
    world.state.markets[1].sold = Oil::from(1e5);
    run(world, 20);
    EXPECT_EQ(town.districts.size(), 5);
    // Growth is 400 barrels times n squared.
    world.state.markets[0].sold = Oil::from(400 * 36);
    run(world, 60);
    EXPECT_EQ(town.districts.size(), 5 + 6);
    for (const Tile customer : town.customers) {
        EXPECT_LT(world.atlas.distances_to(town.gates[0])[customer], 2000);
    }
    for (const Lot& lot : town.lots) {
        EXPECT_TRUE(lot.radius() == 0 || world.atlas.distance_to_road(lot.place) > 19);
    }
}

class StandardStart : public testing::TestWithParam<int> {};

TEST_P(StandardStart, HasATownAndSellsWithinTwoMinutesOnTheStartingCash) {
    for (int seed = GetParam(); seed < GetParam() + 25; ++seed) {
        game::Game game(load_setup(assets, {.seed = static_cast<std::uint64_t>(seed), .rivals = 0}));
        ASSERT_EQ(sim::validate(game.world().stage->setup, game.world().state), std::nullopt) << seed;
        EXPECT_EQ(game.view().transport.town.districts.size(), 5) << seed;
        EXPECT_GT(quote(game.view(), command::Connect{.buyer = "railhead"}).cost, Money{}) << seed;
        game.hand_to_bot(ai::BotKind::expert);
        while (game.tick() < to_ticks(120) && game.view().company.oil.sold == Oil{}) {
            game.step();
        }
        EXPECT_GT(game.view().company.oil.sold, Oil{}) << seed;
        const auto borrows = [](const game::RecordedCommand& recorded) {
            return std::holds_alternative<command::Borrow>(recorded.command);
        };
        EXPECT_TRUE(std::ranges::none_of(game.replay().commands, borrows)) << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(ManySeeds, StandardStart, testing::Range(1, 201, 25));

} // namespace

} // namespace wildcatter::test
