#include "ai/geology/decisions.hpp"
#include "support/geology.hpp"
#include "support/minds.hpp"

namespace wildcatter::test {

namespace {

TEST(Heeding, ABotBuysADiamondBitOnceItsOwnIsWellIntoHardRock) {
    sim::World world = rocky_world();
    must(world, command::Drill{"example", field_middle.x, field_middle.z});
    run(world, 5);
    EXPECT_FALSE(ai::needed_bit(Thinker(world).mind));
    run(world, 12);
    EXPECT_EQ(as<command::FitBit>(ai::needed_bit(Thinker(world).mind)).well, player(world).wells[0].id);
}

TEST(Heeding, ABotWhoseCoreMetGasProbesForTheFlank) {
    sim::World world = geology_world(FieldKind::gas_cap);
    must(world, command::SinkProbe{world.catalogue().probes.front().id, field_middle.x, field_middle.z});
    run(world, 60);
    const auto probe = as<command::SinkProbe>(ai::flank_probe(Thinker(world).mind));
    EXPECT_GT(distance(Place{probe.x, probe.z}, field_middle), 30);
    EXPECT_LT(distance(Place{probe.x, probe.z}, field_middle), 190);
}

TEST(Heeding, ABotChokesALargeWaterDriveAndRushesASmallOne) {
    for (const auto& [volume, chokes] : {std::pair(100'000.0, 1U), {500.0, 0U}}) {
        sim::World world = geology_world(FieldKind::water_drive, volume);
        must(world, command::SetValve{sink_well(world, field_middle), true});
        run(world, 2);
        Thinker thinker(world);
        ai::manage_drives(thinker.mind, thinker.said);
        EXPECT_EQ(thinker.said.size(), chokes) << volume;
    }
}

TEST(Heeding, ABotFloodsAWeakFieldFromADryHoleButNotAStrongOne) {
    for (const auto& [pressure, floods] : {std::pair(5.0, true), {30.0, false}}) {
        sim::World world = geology_world(FieldKind::oil);
        world.state.fields[0].initial_pressure = pressure;
        const SiteId well = sink_well(world, field_middle);
        must(world, command::SetValve{well, true});
        sink_well(world, field_middle + Place{0, 200});
        run(world, 60);
        EXPECT_EQ(ai::best_injection(Thinker(world).mind).has_value(), floods) << pressure;
    }
}

} // namespace

} // namespace wildcatter::test
