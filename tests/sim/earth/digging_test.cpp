#include "support/earth.hpp"
#include "wildcatter/rules/haulage/routes.hpp"

#include <gmock/gmock.h>

#include <numeric>

namespace wildcatter::test {

namespace {

using command::Reshape;
using command::Work;

Metres height_at(const sim::World& world, Place way = {}) {
    return world.land.terrain.height(open_country + way);
}

double moved_m3(const sim::World& world) {
    return 16 * std::accumulate(world.land.terrain.heights.begin(), world.land.terrain.heights.end(), 0.0);
}

TEST(MaterialMap, Is1024TexelsOfFourBytesAndShowsWhatLiesOnTheGround) {
    const sim::World& world = standard_seven();
    const MaterialMap map = world.view().map();
    EXPECT_EQ(map.grid().side, 1024);
    static_assert(sizeof(Texel) == 4);
    std::set<Matter> found;
    for (int index = 0; index < 256 * 256; ++index) {
        const Texel texel = map.texel({index % 256 * 4, index / 256 * 4});
        found.insert(texel.matter);
        ASSERT_EQ(texel.blocks != 0, texel.matter == Matter::water);
    }
    EXPECT_THAT(found, testing::IsSupersetOf(
                           {Matter::grass, Matter::wood, Matter::soil, Matter::sand, Matter::water, Matter::town}));
}

TEST(MaterialMap, DeepOilBlocksBuildingAndAFilmDoesNot) {
    sim::World world = level_world();
    spill(world, open_country, 10, 900);
    spill(world, open_country + Place{100, 0}, 10, 4);
    EXPECT_EQ(texel_at(world, open_country).fluid, 4 * 30);
    EXPECT_THAT(quote(world.view(), command::Drill{"cable", open_country.x, open_country.z}).refusal,
                testing::HasSubstr("pool"));
    EXPECT_TRUE(quote(world.view(), command::Drill{"cable", open_country.x + 100, open_country.z}).allowed());
}

TEST(Digging, ATrenchAndABermMoveOnePassOfGroundAndCostByVolume) {
    for (const auto& [work, lift] : {std::pair(Work::dig, -5.0), {Work::berm, 5.0}}) {
        sim::World world = level_world();
        const Reshape stroke{work, {open_country, open_country + Place{200, 0}}};
        const Money cost = quote(world.view(), stroke).cost;
        must(world, stroke);
        EXPECT_NEAR(height_at(world, {100, 0}), lift, 0.02);
        EXPECT_EQ(height_at(world, {100, 16}), 0);
        EXPECT_EQ(texel_at(world, open_country).matter, Matter::soil);
        EXPECT_NEAR(cost.dollars(), 0.009 * std::abs(moved_m3(world)), 2);
        EXPECT_EQ(player(world).books.earthworks, -cost.dollars());
    }
}

TEST(Digging, RockCostsThreeTimesAsMuchAndCracksTwiceBeforeItGives) {
    sim::World world = level_world(Matter::rock);
    const Reshape stroke{Work::dig, {open_country, open_country + Place{200, 0}}};
    EXPECT_NEAR(quote(world.view(), stroke).cost.dollars(), 3 * quote(level_world().view(), stroke).cost.dollars(), 3);
    for (const int damage : {85, 170}) {
        must(world, stroke);
        EXPECT_EQ(height_at(world), 0);
        EXPECT_EQ(texel_at(world, open_country).damage, damage);
    }
    must(world, stroke);
    EXPECT_NEAR(height_at(world), -5, 0.02);
    EXPECT_EQ(texel_at(world, open_country).damage, 0);
}

TEST(Digging, LooseSoilSlumpsToItsAngleOfReposeAndNoneIsLost) {
    sim::World world = level_world();
    for (int pass = 0; pass < 3; ++pass) {
        must(world, Reshape{Work::berm, {open_country}});
    }
    const auto steepest = [&] {
        double most = 0;
        for (int out = 0; out < 60; out += 4) {
            most = std::max(most, (height_at(world, {out + 0.0, 0}) - height_at(world, {out + 4.0, 0})) / 4);
        }
        return most;
    };
    const double heaped = moved_m3(world);
    ASSERT_GT(steepest(), 1.5);
    EXPECT_LT(run_for_at_most(world, 60, [&] { return world.stirrings.soil.empty(); }), 60);
    EXPECT_NEAR(steepest(), 0.85, 0.03);
    EXPECT_NEAR(moved_m3(world), heaped, 0.1);
}

TEST(Digging, ARigNeedsALevelPadAndOneTouchOfTheLevellerMakesIt) {
    sim::World world = shaped_world([](Place way) { return std::clamp(0.36 * way.x, -30.0, 30.0); });
    const command::Drill drill{"cable", open_country.x, open_country.z};
    EXPECT_THAT(quote(world.view(), drill).refusal, testing::HasSubstr("level pad"));
    must(world, Reshape{Work::level, {open_country}});
    EXPECT_LT(relief_of_pad(world.land.terrain, open_country), 0.1);
    must(world, drill);
    // Nothing can undermine it afterwards.
    const Metres footing = height_at(world);
    must(world, command::Blast{open_country.x + 10, open_country.z});
    run(world, 5);
    EXPECT_EQ(height_at(world), footing);
}

TEST(Digging, RoutesAndTheAtlasFollowTheNewGround) {
    sim::World world = level_world();
    const command::BuildRoad road{{open_country - Place{150, 0}, open_country + Place{150, 0}}};
    const Route before = plan_route(world.view(), road);
    ASSERT_EQ(before.refusal, "");
    const Tile tile = world.atlas.tile_at(open_country);
    const Place middle = world.atlas.centre(tile);
    must(world, Reshape{Work::berm, {middle - Place{0, 100}, middle + Place{0, 100}}});
    EXPECT_NEAR(world.atlas.height(tile), 5, 0.1);
    EXPECT_GT(plan_route(world.view(), road).cost, before.cost);
}

TEST(Digging, ACraterHasALipCutsARoadAndTouchesOnlyItsOwnPatches) {
    sim::World world = level_world();
    const std::size_t streets = world.state.transport.roads.size();
    must(world, command::BuildRoad{{open_country - Place{150, 0}, open_country + Place{150, 0}}});
    must(world, command::Blast{open_country.x, open_country.z});
    EXPECT_NEAR(height_at(world), -9, 0.02);
    EXPECT_GT(height_at(world, {0, 28}), 1);
    EXPECT_EQ(height_at(world, {0, 36}), 0);
    EXPECT_EQ(world.state.transport.roads.size(), streets + 2);
    EXPECT_FALSE(world.atlas.has_road(world.atlas.tile_at(open_country)));
    // It is 70 m across, and a patch is 32 m.
    EXPECT_LE(world.state.earth.scars.size(), 16);
    EXPECT_EQ(sim::restore_world(world.stage, world.state).land.terrain.heights, world.land.terrain.heights);
}

TEST(Digging, ABankStopsATruckThatWouldCrossLevelGround) {
    const auto driven = [](bool is_banked) {
        sim::World world = level_world();
        for (int pass = 0; pass < (is_banked ? 2 : 0); ++pass) {
            must(world, Reshape{Work::berm, {open_country + Place{60, -200}, open_country + Place{60, 200}}});
        }
        must(world, command::TakeWheel{first_truck(world).id});
        first_truck(world).place = open_country;
        first_truck(world).facing = {1, 0};
        must(world, command::Steer{1, 0});
        run(world, 8);
        return first_truck(world).place.x - open_country.x;
    };
    EXPECT_GT(driven(false), 100);
    EXPECT_LT(driven(true), 60);
}

TEST(Strata, TheBitTakesEachBedsThicknessTimesItsHardness) {
    sim::World world = level_world();
    const EarthRules& rules = *world.rules().earth;
    const double stretch = stratum_at(rules, open_country, 0).bottom / 9;
    world.state.fields = {field_at(open_country, (9 + 38 + 11 + 20) * stretch, 1000, 5)};
    must(world, command::Drill{"cable", open_country.x, open_country.z});
    const Seconds took = run_for_at_most(world, 60, [&] { return player(world).wells.front().layer.has_value(); });
    EXPECT_NEAR(took, 5 + (9 + 38 * 0.6 + 11 * 3 + 20) * stretch / 7, 0.15);
}

TEST(Digging, ClassicRulesRefuseAllOfIt) {
    Random dice{3};
    int tried = 0;
    for (int count = 0; count < 200; ++count) {
        const Command command = random_command(seed_seven().view(), dice);
        if (command.index() >= Command(Reshape{}).index() && command.index() <= Command(command::GoHome{}).index()) {
            ++tried;
            EXPECT_THAT(quote(seed_seven().view(), command).refusal,
                        testing::StartsWith("These rules have no earthworks"));
        }
    }
    EXPECT_GT(tried, 30);
}

} // namespace

} // namespace wildcatter::test
