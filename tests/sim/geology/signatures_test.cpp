#include "support/calibration.hpp"
#include "support/geology.hpp"
#include "wildcatter/rules/geology/hard_rock.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

struct Descent {
    Seconds time = 0;
    Dollars spent = 0;
};

Descent drill_through(sim::World world, bool has_bit) {
    const Money cash = player(world).cash;
    must(world, command::Drill{.rig = "example", .x = field_middle.x, .z = field_middle.z, .bit = has_bit});
    while (!player(world).wells[0].layer) {
        sim::step(world);
    }
    return {to_seconds(world.state.tick), (cash - player(world).cash).dollars()};
}

TEST(HardRock, SlowsAndWearsASteelBitAsInTheWorkedExample) {
    const Descent clear = drill_through(geology_world(FieldKind::oil), false);
    const Descent steel = drill_through(rocky_world(), false);
    const Descent diamond = drill_through(rocky_world(), true);
    // A bit goes up to a metre into the rock in the tick that takes it there.
    EXPECT_NEAR(steel.time - clear.time, 56.5 - 3.5, 0.9);
    EXPECT_NEAR(steel.spent - clear.spent, 318, 5);
    EXPECT_NEAR(diamond.time - clear.time, 7.1 - 3.5, 0.2);
    EXPECT_EQ(diamond.spent - clear.spent, 150);
}

/// From west to east, with the field's middle under its middle.
const Slice& scan_across(sim::World& world, const std::string& radar) {
    must(world, command::Survey{radar, {field_middle - Place{400, 0}, field_middle + Place{400, 0}}});
    return *world.slices[0].rbegin()->second;
}

int row_at(const sim::World& world, Metres depth) {
    return static_cast<int>(depth / world.view().type_of(world.view().company.scans.back()).reach * Slice::rows);
}

TEST(HardRock, ShowsOnAScanShadowsTheOilAndCanBeGoneRound) {
    sim::World open = geology_world(FieldKind::oil);
    sim::World rocky = rocky_world();
    const Slice& plain = scan_across(open, "handcart");
    const Slice& shadowed = scan_across(rocky, "handcart");
    EXPECT_EQ(shadowed.mark(256, row_at(rocky, 150)), Substance::rock);
    EXPECT_EQ(shadowed.mark(20, row_at(rocky, 150)), Substance::none);
    EXPECT_NEAR(shadowed.influence(256, row_at(rocky, 318)) / plain.influence(256, row_at(open, 318)), 0.4, 0.1);

    EXPECT_NEAR(known_rock(rocky.view(), field_middle, {}, 300), 70.6, 5);
    must(rocky, plan_detour(rocky.view(), rocky.catalogue().rigs[0], field_middle, 318).value());
    run(rocky, 30);
    EXPECT_TRUE(player(rocky).wells[0].layer);
    EXPECT_TRUE(player(rocky).wells[0].traces.empty());
}

TEST(Signatures, GasIsADomeOverTheMiddleOfItsField) {
    sim::World world = geology_world(FieldKind::gas_cap);
    const Slice& slice = scan_across(world, "handcart");
    EXPECT_EQ(slice.mark(256, row_at(world, 293)), Substance::gas);
    EXPECT_EQ(slice.mark(256, row_at(world, 318)), Substance::none);
    EXPECT_EQ(slice.mark(256 + 110 * Slice::columns / 800, row_at(world, 293)), Substance::none);
}

TEST(Signatures, BrinePassesForOilOnACheapRadarButNotOnAGoodOneOrInACore) {
    sim::World world = geology_world(FieldKind::oil);
    world.state.brine.push_back(lens(field_middle, 600));
    const Slice& cheap = scan_across(world, "handcart");
    EXPECT_EQ(cheap.mark(256, row_at(world, 600)), Substance::none);
    EXPECT_GT(cheap.influence(256, row_at(world, 600)), 0.6);
    run(world, 10);
    const Slice& good = scan_across(world, world.catalogue().radars.back().id);
    EXPECT_EQ(good.mark(256, row_at(world, 600)), Substance::brine);

    must(world, command::SinkProbe{world.catalogue().probes.back().id, field_middle.x, field_middle.z});
    run(world, 60);
    EXPECT_EQ(player(world).probes[0].layers.size(), 1);
    EXPECT_EQ(player(world).probes[0].traces.at(0).substance, Substance::brine);
}

TEST(Geology, UnderTheStandardRulesABlindHoleToFullDepthUsuallyMisses) {
    constexpr int seeds = 40;
    double hits = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        hits += blind_hit_share(sim::new_world(load_setup(assets, {.seed = seed})), 3100, 500) / seeds;
    }
    EXPECT_LT(hits, 0.4);
    EXPECT_GT(hits, 0.3);
}

} // namespace

} // namespace wildcatter::test
