#include "support/worlds.hpp"
#include "wildcatter/rules/wells/flow.hpp"
#include "wildcatter/sim/geology/landscape.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

TEST(Terrain, UsesTheUniformCubicBSpline) {
    EXPECT_EQ(sim::b_spline_weights(0), (std::array{1.0 / 6, 4.0 / 6, 1.0 / 6, 0.0}));
    EXPECT_EQ(sim::b_spline_weights(0.5), (std::array{1.0 / 48, 23.0 / 48, 23.0 / 48, 1.0 / 48}));
}

TEST(Terrain, IsSmoothHillsWithLakesAndTreesOnDryLand) {
    const Terrain& terrain = seed_seven().stage->terrain;
    ASSERT_EQ(terrain.heights.size(), 513 * 513);
    EXPECT_EQ(terrain.extent(), 2048);
    const auto [lowest, highest] = std::ranges::minmax(terrain.heights);
    EXPECT_GT(highest - lowest, 40);
    EXPECT_GT(terrain.water_level, lowest);
    for (int row = 0; row < 513; ++row) {
        for (int column = 1; column < 512; ++column) {
            ASSERT_LT(std::abs(terrain.sample(column - 1, row) - 2 * terrain.sample(column, row) +
                               terrain.sample(column + 1, row)),
                      1);
        }
    }
    EXPECT_GT(terrain.trees.size(), 1000);
    EXPECT_TRUE(std::ranges::none_of(
        terrain.trees, [&](const Tree& tree) { return terrain.height(tree.place) < terrain.water_level; }));
}

TEST(Geology, GivesEachFieldTheVolumeAndPressureOfTheModel) {
    const sim::World& world = seed_seven();
    Metres deepest = 0;
    for (const sim::Field& field : world.state.fields) {
        EXPECT_NEAR(field.initial_volume.barrels(), 0.005 * sim::enclosed_volume(field.gaussians, 0.5), 1);
        EXPECT_GE(field.initial_pressure, 1);
        EXPECT_LE(field.initial_pressure, 10);
        deepest = std::max(deepest, -field.gaussians.front().centre.y);
    }
    EXPECT_GT(deepest, 2400);
    EXPECT_LT(deepest, 3100);
}

TEST(Geology, FollowsTheSeedAndTheOptions) {
    const auto gaussians = [](const sim::World& world) {
        std::size_t count = 0;
        for (const sim::Field& field : world.state.fields) {
            count += field.gaussians.size();
        }
        return static_cast<double>(count);
    };
    EXPECT_EQ(sim::new_world(classic()).hash(), seed_seven().hash());
    EXPECT_NE(sim::make_terrain(classic(8)).heights, seed_seven().stage->terrain.heights);
    EXPECT_NEAR(gaussians(sim::new_world(load_setup(assets, {.rules = "classic", .seed = 7, .richness = 2}))) /
                    gaussians(seed_seven()),
                2, 0.3);
}

/// What the first rig lifts in five minutes with no energy, by the well equation in steps of a second.
Barrels early_yield(const RigType& rig, const sim::Field& field, Metres lift) {
    Barrels left = field.initial_volume.barrels();
    for (int second = 0; second < 300; ++second) {
        left -= std::clamp(rig.f * (field.initial_pressure * left / field.initial_volume.barrels() - 0.008829 * lift),
                           0.0, rig.max_debit);
    }
    return field.initial_volume.barrels() - left;
}

class FairStart : public testing::TestWithParam<int> {};

TEST_P(FairStart, HasTwoSeepsThatRepayTheFirstRigAndNoneOverDeepOil) {
    for (int seed = GetParam(); seed < GetParam() + 25; ++seed) {
        const sim::World world = sim::new_world(classic(seed));
        const RigType& rig = world.catalogue().rigs.front();
        int repaying = 0;
        for (const Place seep : world.state.seeps) {
            const Point top = world.stage->terrain.surface(seep);
            const sim::Crossing first =
                sim::crossings(world.state.fields, 0.5, top, top - Point{0, rig.reach, 0}).at(0);
            EXPECT_LE(first.span.entry, world.rules().geology.seep_depth) << seed;
            // Even at the market's floor of a dollar a barrel.
            const bool repays = early_yield(rig, world.state.fields[first.field], first.span.entry) >= rig.cost;
            repaying += repays && quote(world.view(), command::Drill{rig.id, seep.x, seep.z}).allowed() ? 1 : 0;
        }
        EXPECT_GE(repaying, 2) << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(ManySeeds, FairStart, testing::Range(1, 201, 25));

} // namespace

} // namespace wildcatter::test
