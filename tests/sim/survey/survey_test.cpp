#include "support/naive_radar.hpp"
#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

TEST(Radar, FastKernelIsWithinHalfAPercentOfOneExpPerPixel) {
    const sim::World& world = seed_seven();
    const std::vector<Place> path{{100, 200}, world.state.seeps[0], world.state.seeps[1], {1800, 1500}};
    for (const Metres reach : {1000.0, 3100.0}) {
        const sim::Curtain curtain(world.stage->terrain, path, reach);
        const std::vector<float> exact = naive_influence(curtain, world.state.fields);
        const std::vector<float> fast = sim::influence_on(curtain, world.state.fields);
        const float peak = std::ranges::max(exact);
        ASSERT_GT(peak, 0.8F);
        for (std::size_t pixel = 0; pixel < exact.size(); ++pixel) {
            ASSERT_NEAR(fast.at(pixel), exact[pixel], 0.005F * peak);
        }
    }
}

TEST(Radar, ShowsAFieldWhereItIsUnderAPathOfManyPoints) {
    sim::World world = flat_world({field_at({1000, 700}, 282.339)});
    must(world, command::Survey{"handcart", {{600, 500}, {1000, 500}, {1000, 1100}}});
    const Slice& slice = *world.slices[0].begin()->second;
    // The centre is 600 m along a 1,000 m line and 300 m down a 1,000 m picture.
    EXPECT_NEAR(slice.influence(307, 76), 1, 0.35);
    EXPECT_LT(slice.influence(60, 76), 0.45);
    EXPECT_LT(slice.influence(307, 20), 0.45);
}

TEST(Radar, NoiseGrowsWithDepthAndRepeatingAScanTeachesNothing) {
    sim::World world = flat_world({});
    must(world, command::Survey{"handcart", {{500, 500}, {1400, 800}}});
    run(world, 3);
    must(world, command::Survey{"handcart", {{1400, 800}, {500, 500}}});
    const Slice& there = *world.slices[0].at(ScanId{1});
    const Slice& back = *world.slices[0].at(ScanId{2});
    std::array<double, 2> noise{};
    for (int column = 0; column < Slice::columns; ++column) {
        for (int row = 0; row < Slice::rows; ++row) {
            ASSERT_NEAR(there.level(column, row), back.level(Slice::columns - 1 - column, row), 1);
            noise.at(row < Slice::rows / 2 ? 0 : 1) += there.level(column, row);
        }
    }
    EXPECT_GT(noise[1], 1.4 * noise[0]);
    EXPECT_GT(noise[0], 0);
}

TEST(Probe, TakesTimeAndLogsEachFieldWithinItsReach) {
    sim::World world =
        flat_world({field_at({900, 900}, 700, 5000, 3), field_at({900, 900}, 200), field_at({900, 900}, 1500)});
    must(world, command::SinkProbe{"auger", 900, 900});
    const Probe& probe = player(world).probes.front();
    run(world, 5);
    EXPECT_TRUE(probe.layers.empty());
    run(world, 17);
    ASSERT_TRUE(probe.finished);
    ASSERT_EQ(probe.layers.size(), 2);
    EXPECT_NEAR(probe.layers[0].entry, 200, 0.01);
    EXPECT_NEAR(probe.layers[0].exit, 235.322, 0.01);
    EXPECT_EQ(probe.layers[1].pressure, 3);
    // Numbered as found, so that a number tells nothing of the hidden ones.
    EXPECT_EQ(probe.layers[0].field, FindId{1});
}

TEST(View, IsTheSameOverDifferentHiddenOilUntilASurveyTouchesIt) {
    std::array worlds{flat_world({field_at({500, 500}, 100)}),
                      flat_world({field_at({1500, 1500}, 300), field_at({500, 500}, 100)})};
    const auto known = [](const sim::World& world) {
        Hash hash = Hash{}.add(world.view().company).add(world.view().market);
        for (const auto& entry : world.view().slices) {
            hash.add(entry.second->levels);
        }
        return hash;
    };
    for (sim::World& world : worlds) {
        must(world, command::SetValve{sink_well(world, {500, 500}), true});
        must(world, command::Survey{"handcart", {{200, 500}, {800, 500}}});
        run(world, 30);
    }
    EXPECT_EQ(known(worlds[0]), known(worlds[1]));
    for (sim::World& world : worlds) {
        must(world, command::Survey{"handcart", {{1200, 1500}, {1800, 1500}}});
    }
    EXPECT_NE(known(worlds[0]), known(worlds[1]));
}

} // namespace

} // namespace wildcatter::test
