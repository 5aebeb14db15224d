#include "support/earth.hpp"
#include "support/naive_fluids.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

/// A map of 64 by 64 texels, with one fluid on it.
struct Basin {
    Terrain terrain{.samples = 33, .spacing = 4, .water_level = -1000};
    FluidRules rules;
    std::vector<Pool> pools;
    sim::Patches stirred;

    /// `height` is given the way from the middle.
    Basin(FluidRules EarthRules::* fluid, const std::function<Metres(Place)>& height)
        : rules((*load_setup(assets, {.rules = "standard"}).rules.earth).*fluid) {
        for (int z = -64; z <= 64; z += 4) {
            for (int x = -64; x <= 64; x += 4) {
                terrain.heights.push_back(static_cast<float>(height({static_cast<double>(x), static_cast<double>(z)})));
            }
        }
    }

    void pour(Place way, Metres radius, int drops) {
        const Grid grid = Grid::of(terrain);
        grid.near(way + Place{64, 64}, way + Place{64, 64}, radius, [&](Spot spot, Metres) {
            open_patch(pools, grid.patch_of(spot)).depth[spot] = static_cast<std::int16_t>(drops);
            stirred.insert(grid.patch_of(spot));
        });
    }

    void step(int steps = 1) {
        for (; steps > 0; --steps) {
            stirred = sim::flow(pools, stirred, rules, terrain, {});
        }
    }

    int depth(Spot spot) const {
        const Pool* pool = find_patch(pools, Grid::of(terrain).patch_of(spot));
        return pool == nullptr ? 0 : pool->depth[spot];
    }

    double share_east_of(int column) const {
        double east = 0;
        for (int index = 0; index < 64 * 64; ++index) {
            east += index % 64 >= column ? depth({index % 64, index / 64}) : 0;
        }
        return east / static_cast<double>(count_drops(pools));
    }
};

Metres bowl(Place way) {
    return dot(way, way) / 256;
}

TEST(Fluids, MatchAPlainSweepOfEveryTexelAndKeepEveryDrop) {
    for (const auto fluid : {&EarthRules::oil, &EarthRules::water}) {
        Random dice{4};
        Basin basin(fluid, [&](Place way) { return way.x / 9 + dice.uniform(0, 1.5); });
        basin.pour({40, 10}, 9, max_drops);
        basin.pour({-60, -60}, 8, 900);
        const std::int64_t drops = count_drops(basin.pools);
        NaiveFluid naive(basin.terrain, basin.pools);
        for (int step = 0; step < 150; ++step) {
            basin.step();
            naive.step(basin.rules);
            ASSERT_EQ(NaiveFluid(basin.terrain, basin.pools).depth, naive.depth) << step;
        }
        EXPECT_EQ(count_drops(basin.pools), drops);
        EXPECT_GE(std::ranges::min(naive.depth), 0);
    }
}

TEST(Fluids, FavourNoDirection) {
    Basin basin(&EarthRules::water, [](Place way) { return -bowl(way) / 4; });
    basin.pour({}, 9, 4321);
    basin.step(40);
    EXPECT_GT(basin.depth({48, 32}), 0);
    for (int index = 0; index < 64 * 64; ++index) {
        const Spot spot{index % 64, index / 64};
        ASSERT_EQ(basin.depth(spot), basin.depth({63 - spot.column, spot.row}));
        ASSERT_EQ(basin.depth(spot), basin.depth({spot.row, spot.column}));
    }
}

TEST(Fluids, RunDownhillAndOilMoreSlowly) {
    const auto steps_for_half_to_arrive = [](FluidRules EarthRules::* fluid) {
        Basin basin(fluid, [](Place way) { return -way.x / 10; });
        basin.pour({-40, 0}, 10, 2000);
        int steps = 0;
        for (; basin.share_east_of(40) < 0.5 && steps < 400; ++steps) {
            basin.step();
        }
        return steps;
    };
    const int oil = steps_for_half_to_arrive(&EarthRules::oil);
    EXPECT_LT(oil, 400);
    EXPECT_GT(oil, 1.5 * steps_for_half_to_arrive(&EarthRules::water));
}

TEST(Fluids, PoolLevelAtTheHeightThatTheirVolumeGivesAndThenCostNothing) {
    for (const auto fluid : {&EarthRules::oil, &EarthRules::water}) {
        Basin basin(fluid, bowl);
        basin.pour({6, -4}, 14, 3000);
        basin.step(1500);
        EXPECT_TRUE(basin.stirred.empty());
        // A paraboloid r²/256 filled to h holds 128 π h².
        const double volume = 4.0 * static_cast<double>(count_drops(basin.pools)) / 1000;
        for (const Spot spot : {Spot{32, 32}, {25, 32}, {36, 38}}) {
            EXPECT_NEAR(height_of(basin.terrain, spot) + basin.depth(spot) / 1000.0,
                        std::sqrt(volume / (128 * std::numbers::pi)), 0.06);
        }
    }
}

TEST(Fluids, OverflowARidgeOnlyOnceTheHollowIsFull) {
    const auto spilled_over = [](int drops) {
        Basin basin(&EarthRules::oil,
                    [](Place way) { return way.x < 0 ? std::max(0.0, 2 + way.x / 8) : 2 - way.x / 4; });
        basin.pour({-40, 0}, 23, drops);
        basin.step(900);
        return basin.share_east_of(33);
    };
    // The hollow holds (48 + 16 / 2) m × 2 m × 128 m, and the disc covers 1,662 m².
    EXPECT_LT(spilled_over(2000), 0.001);
    EXPECT_NEAR(spilled_over(20'000), 1 - 56.0 * 2 * 128 / (1662 * 20), 0.1);
}

TEST(Fluids, ASettledPoolFollowsANewTrench) {
    sim::World world = level_world();
    must(world, command::Reshape{command::Work::dig, {open_country}});
    spill(world, open_country, 8, 2500);
    ASSERT_LT(run_for_at_most(world, 120, [&] { return world.stirrings.oil.empty(); }), 120);
    const Place end = open_country + Place{60, 0};
    EXPECT_EQ(texel_at(world, end).matter, Matter::grass);
    must(world, command::Reshape{command::Work::dig, {open_country + Place{6, 0}, end}});
    must(world, command::Reshape{command::Work::dig, {open_country + Place{12, 0}, end}});
    run(world, 40);
    EXPECT_EQ(texel_at(world, end - Place{6, 0}).matter, Matter::oil);
    EXPECT_TRUE(conserves_oil(world.state));
}

TEST(Fluids, OilFloatsOnPouredWater) {
    sim::World world = shaped_world([](Place way) { return std::min(bowl(way), 20.0); });
    spill(world, open_country, 8, 1000);
    run(world, 30);
    const Spot middle = world.view().map().grid().spot_at(open_country);
    const int alone = world.view().map().oil(middle);
    must(world, command::Pour{open_country.x, open_country.z});
    EXPECT_EQ(count_drops(world.state.earth.water), 1200 / 4 * 1000);
    run(world, 60);
    EXPECT_GT(world.view().map().water(middle), 1500);
    EXPECT_LT(world.view().map().oil(middle), alone / 2);
    EXPECT_EQ(world.view().map().texel(middle).matter, Matter::oil);
}

TEST(Plane, IsSpelledInRunsAndRefusesAnyOtherCount) {
    Plane plane;
    plane.cells[250] = -7;
    EXPECT_EQ(plane.spelling(), "0*250 -7 0*5");
    EXPECT_EQ(Plane::parse("0*250 -7 0*5"), plane);
    for (const char* text : {"", "0*255", "0*257", "0*256 1", "40000*256", "0*-256", "0*", "1.5*256"}) {
        EXPECT_EQ(Plane::parse(text), std::nullopt) << text;
    }
}

} // namespace

} // namespace wildcatter::test
