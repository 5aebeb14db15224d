#include "support/geology.hpp"

#include <gtest/gtest.h>

// The figures are the worked examples of docs/authors/models.md.
namespace wildcatter::test {

namespace {

sim::World with_oil_left(FieldKind kind, double share) {
    sim::World world = geology_world(kind);
    world.state.fields[0].volume = Oil::from(10'000 * share);
    return world;
}

TEST(Drives, GasAndBrineHoldThePressureUp) {
    EXPECT_NEAR(with_oil_left(FieldKind::oil, 0.6).state.fields[0].pressure(), 4.8, 1e-9);
    EXPECT_NEAR(with_oil_left(FieldKind::gas_cap, 0.6).state.fields[0].pressure(), 7.04, 1e-9);
    EXPECT_NEAR(with_oil_left(FieldKind::water_drive, 0.6).state.fields[0].pressure(), 7.36, 1e-9);
}

TEST(GasCaps, AStrikeInTheGasBleedsThePressureAndOneOnTheFlankDoesNot) {
    sim::World flank = with_oil_left(FieldKind::gas_cap, 0.6);
    sink_well(flank, field_flank);
    EXPECT_EQ(player(flank).wells[0].layer->gas, 0);
    EXPECT_NEAR(flank.state.fields[0].pressure(), 7.04, 1e-9);

    sim::World top = with_oil_left(FieldKind::gas_cap, 0.6);
    const SiteId well = sink_well(top, field_middle);
    EXPECT_GT(player(top).wells[0].layer->gas, 10);
    EXPECT_NEAR(top.state.fields[0].pressure(), 5.508, 1e-6);
    run(top, 10);
    EXPECT_NEAR(top.state.fields[0].drive->gas.barrels(), 2250, 1e-6) << "a shut well vents nothing";
    must(top, command::SetValve{well, true});
    run(top, 50);
    EXPECT_NEAR(top.state.fields[0].drive->gas.barrels(), 2250 - 18 * 50, 0.01);
}

TEST(GasCaps, GasThatIsBurnedSparesOilUntilItRunsOut) {
    sim::World world = geology_world(FieldKind::gas_cap, 1000);
    const SiteId well = sink_well(world, field_flank);
    must(world, command::SetValve{well, true});
    must(world, command::SetEnergy{well, 10});
    must(world, command::BurnGas{well});
    run(world, 20);
    EXPECT_NEAR(world.state.fields[0].drive->gas.barrels(), 300 - 10 * 20, 0.01);
    EXPECT_EQ(player(world).oil.burned, Oil{});
    run(world, 20);
    EXPECT_EQ(world.state.fields[0].drive->gas, Oil{});
    EXPECT_GT(player(world).oil.burned.barrels(), 50);
    EXPECT_TRUE(conserves_oil(world.state));
}

TEST(WaterDrive, PumpingAtTheLimitDrawsWaterForGoodAndAChokeDrawsNone) {
    sim::World hard = geology_world(FieldKind::water_drive, 1e6);
    const SiteId well = sink_well(hard, field_middle);
    must(hard, command::SetValve{well, true});
    sim::World gentle = hard;
    must(gentle, command::Choke{well});
    run(hard, 240);
    run(gentle, 240);
    EXPECT_NEAR(player(hard).wells[0].water_cut, 0.411, 0.001);
    EXPECT_NEAR(player(hard).wells[0].debit, 5.89, 0.01);
    EXPECT_EQ(player(gentle).wells[0].water_cut, 0);
    EXPECT_NEAR(player(gentle).wells[0].debit, 7.5, 1e-6);

    must(hard, command::Choke{well});
    run(hard, 100);
    EXPECT_NEAR(player(hard).wells[0].water_cut, 0.411, 0.001);
    EXPECT_TRUE(conserves_oil(hard.state));
}

TEST(Injection, ADryHoleNearAFieldRaisesItsPressureUpToACeiling) {
    sim::World world = geology_world(FieldKind::oil);
    sink_well(world, field_middle);
    const SiteId far = sink_well(world, field_middle + Place{0, 400});
    const SiteId near = sink_well(world, field_middle + Place{0, 200});
    EXPECT_FALSE(quote(world.view(), command::Inject{far}).allowed());
    EXPECT_EQ(quote(world.view(), command::Inject{near}).cost, Money::from(75));
    must(world, command::Inject{near});
    const Money cash = player(world).cash;
    run(world, 20);
    EXPECT_NEAR(world.state.fields[0].pressure(), 8.8, 1e-6);
    EXPECT_NEAR((cash - player(world).cash).dollars(), 100, 0.01);
    run(world, 200);
    EXPECT_NEAR(world.state.fields[0].pressure(), 12, 0.01);
    EXPECT_EQ(world.state.fields[0].volume, Oil::from(10'000));
    EXPECT_FALSE(quote(world.view(), command::Deepen{near}).allowed());
}

TEST(Drives, TheClassicRulesHaveNone) {
    const sim::World& world = seed_seven();
    EXPECT_TRUE(world.state.rock.empty() && world.state.brine.empty());
    EXPECT_TRUE(std::ranges::none_of(world.state.fields, &sim::Field::is_driven));
    sim::World flat = flat_world({field_at(field_middle, 300)});
    const SiteId well = sink_well(flat, field_middle);
    using namespace command;
    for (const Command& order : std::vector<Command>{FitBit{well}, BurnGas{well}, Choke{well}, Inject{well}}) {
        EXPECT_FALSE(quote(flat.view(), order).is_possible());
    }
}

} // namespace

} // namespace wildcatter::test
