#include "support/earth.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

/// Sets one texel alight.
void light(sim::World& world, Place place) {
    const Grid grid = Grid::of(world.land.terrain);
    open_patch(world.state.earth.fires, grid.patch_of(grid.spot_at(place))).age[grid.spot_at(place)] = 1;
}

TEST(Blowout, HappensAsOftenAsTheRiskThatAProbeShows) {
    sim::World world = level_world();
    world.state.fields = {field_at(open_country, 20, 40'000, 8)};
    const RigType& rig = world.catalogue().rigs.front();
    EXPECT_EQ(blowout_chance(world.rules().earth->blowouts, rig, 7), 0);
    const Risk guess = blowout_risk(world.view(), rig, open_country);
    EXPECT_EQ(guess.pressure, std::nullopt);
    EXPECT_EQ(guess.chance, blowout_risk(level_world().view(), rig, open_country).chance);

    must(world, command::SinkProbe{world.catalogue().probes.front().id, open_country.x, open_country.z});
    run_for_at_most(world, 100, [&] { return player(world).probes.front().finished; });
    EXPECT_DOUBLE_EQ(blowout_risk(world.view(), rig, open_country).chance, 0.3 + 0.25 * (8 - 7));

    must(world, command::Drill{"cable", open_country.x, open_country.z});
    run_for_at_most(world, 100, [&] { return player(world).wells.front().depth > 19.5; });
    const sim::State before = world.state;
    int blowouts = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        world.state = before;
        world.state.hazard_dice = Random{seed};
        run_for_at_most(world, 1, [&] { return player(world).wells.front().layer.has_value(); });
        blowouts += player(world).wells.front().gusher ? 1 : 0;
    }
    // Three standard deviations of 400 trials at 55%.
    EXPECT_NEAR(blowouts, 220, 30);
}

TEST(Blowout, APreventerCostsAFifthOfTheRigAndHoldsAnyPressure) {
    sim::World world = level_world();
    blow_out(world, open_country, true);
    EXPECT_EQ(player(world).books.equipment, -1.2 * world.catalogue().rigs.front().cost);
    run(world, 2);
    EXPECT_GT(player(world).wells.front().debit, 0);
    EXPECT_TRUE(world.state.earth.oil.empty());
}

TEST(Blowout, DrainsItsFieldOntoTheGroundUntilItIsCapped) {
    sim::World world = level_world();
    const SiteId well = blow_out(world);
    EXPECT_EQ(quote(world.view(), command::Demolish{well}).refusal, "Cap it first");
    run(world, 10);
    must(world, command::Cap{well});
    EXPECT_NEAR(run_for_at_most(world, 99, [&] { return !player(world).wells.front().gusher; }), 50, 0.2);
    // dV/dt = -2.6 P, and P = 12 V / 40,000.
    EXPECT_NEAR(player(world).oil.spilled.barrels(), 40'000 * (1 - std::exp(-2.6 * 12 / 40'000 * 60)), 5);
    const Oil spilled = player(world).oil.spilled;
    run(world, 3);
    EXPECT_EQ(player(world).oil.spilled, spilled);
    EXPECT_GT(player(world).wells.front().debit, 0);
    EXPECT_TRUE(conserves_oil(world.state));
}

TEST(Blowout, OilThatReachesALakeIsLostAndFinedTwoDollarsABarrel) {
    sim::World world = shaped_world(valley);
    blow_out(world, open_country + Place{300, 0});
    run(world, 45);
    EXPECT_GT(player(world).oil.lost.barrels(), 300);
    EXPECT_NEAR(player(world).books.fines, -2 * player(world).oil.lost.barrels(), 0.02);
    EXPECT_TRUE(conserves_oil(world.state));
}

TEST(Blowout, TheWayShownCrossesALowDamAndEndsAtAHighOne) {
    sim::World world = shaped_world(valley);
    const auto raise_dam = [&] {
        must(world, command::Reshape{
                        command::Work::berm,
                        {open_country + Place{160, -90}, open_country + Place{210, 0}, open_country + Place{160, 90}}});
        return way_downhill(world.land.terrain, open_country + Place{100, 30}).back();
    };
    EXPECT_TRUE(world.land.terrain.is_wet(raise_dam()));
    EXPECT_LT(distance(raise_dam(), open_country + Place{190, 0}), 15);
}

TEST(Blowout, OilInTheTownIsFinedFourDollarsABarrel) {
    sim::World world = level_world();
    spill(world, world.atlas.place(world.state.transport.town.customers.front()), 6, 100);
    const Barrels spilled = player(world).oil.spilled.barrels();
    run(world, 20);
    EXPECT_GT(player(world).oil.lost.barrels(), spilled / 2);
    EXPECT_NEAR(player(world).books.fines, -4 * player(world).oil.lost.barrels(), 0.02);
}

TEST(Blowout, ADamKeepsItOutOfTheLakeAndThePondIsPumpedUpHauledAndSold) {
    sim::World world = shaped_world(valley);
    const SiteId well = blow_out(world, open_country + Place{200, 0});
    // One pass would hold about 5,000 m³, which is 1,250 barrels.
    for (int pass = 0; pass < 2; ++pass) {
        must(world, command::Reshape{
                        command::Work::berm,
                        {open_country + Place{270, -70}, open_country + Place{330, 0}, open_country + Place{270, 70}}});
    }
    must(world, command::Cap{well});
    must(world, command::SetValve{well, false});
    run(world, 80);
    EXPECT_EQ(player(world).books.fines, 0);
    const Barrels pond = player(world).oil.spilled.barrels();
    ASSERT_GT(pond, 1400);

    const Place bank = free_site_near(world.view(), deepest_pool(world.view()).value(), 70).value();
    must(world, command::BuildSump{bank.x, bank.z});
    must(world, command::Connect{player(world).tanks.back().id});
    must(world, command::PlaceOrder{1});
    run_for_at_most(world, 600, [&] { return player(world).oil.sold.barrels() > 500; });
    EXPECT_GT(player(world).oil.sold.barrels(), 500);
    EXPECT_LT(player(world).oil.spilled.barrels(), pond - 500);
    EXPECT_TRUE(conserves_oil(world.state));
}

TEST(Fire, BurnsAllOfAPoolAndStopsAtBareSoil) {
    sim::World world = level_world(Matter::soil);
    spill(world, open_country, 20, 14);
    spill(world, open_country + Place{48, 0}, 20, 14);
    const Oil both = player(world).oil.spilled;
    light(world, open_country);
    EXPECT_EQ(texel_at(world, open_country).blocks, 255);
    EXPECT_LT(run_for_at_most(world, 60, [&] { return world.state.earth.fires.empty(); }), 60);
    EXPECT_NEAR(player(world).oil.lost.barrels(), both.barrels() / 2, both.barrels() / 20);
    EXPECT_EQ(texel_at(world, open_country + Place{48, 0}).matter, Matter::oil);
    EXPECT_TRUE(conserves_oil(world.state));
}

TEST(Fire, RunsThroughAWoodAndStopsAtATrenchOrAStream) {
    sim::World world = shaped_world([](Place way) { return std::abs(way.x + 24) < 5 ? -45 : 0; }, Matter::wood);
    must(world, command::Reshape{command::Work::dig, {open_country + Place{30, -290}, open_country + Place{30, 290}}});
    light(world, open_country);
    run(world, 70);
    EXPECT_EQ(texel_at(world, open_country + Place{0, 36}).matter, Matter::ash);
    EXPECT_EQ(texel_at(world, open_country + Place{47, 0}).matter, Matter::wood);
    EXPECT_EQ(texel_at(world, open_country + Place{-34, 0}).matter, Matter::wood);
}

TEST(Fire, ABurningGusherCannotBeCappedUntilAChargeSnuffsIt) {
    sim::World world = level_world(Matter::grass, [](EarthRules& rules) { rules.blowouts.ignition = 0.2; });
    const SiteId well = blow_out(world);
    const Gusher& gusher = *player(world).wells.front().gusher;
    ASSERT_LT(run_for_at_most(world, 60, [&] { return gusher.burns; }), 60);
    EXPECT_THAT(quote(world.view(), command::Cap{well}).refusal, testing::HasSubstr("snuff"));
    must(world, command::SendCharge{ChargeUse::snuff, open_country.x, open_country.z});
    EXPECT_LT(run_for_at_most(world, 60, [&] { return !gusher.burns; }), 60);
    EXPECT_TRUE(world.state.earth.fires.empty());
    EXPECT_TRUE(quote(world.view(), command::Cap{well}).allowed());
    EXPECT_GT(player(world).oil.lost.barrels(), 100);
    EXPECT_TRUE(conserves_oil(world.state));
}

} // namespace

} // namespace wildcatter::test
