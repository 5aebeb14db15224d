#include "support/earth.hpp"
#include "support/minds.hpp"

namespace wildcatter::test {

namespace {

TEST(BotSafety, SnuffsAGusherThatBurnsAndCapsOneThatDoesNot) {
    sim::World world = level_world();
    const SiteId well = blow_out(world);
    player(world).wells.front().gusher->burns = true;
    EXPECT_EQ(as<command::SendCharge>(ai::needed_rescue(world.view())).use, ChargeUse::snuff);
    player(world).wells.front().gusher->burns = false;
    EXPECT_EQ(as<command::Cap>(ai::needed_rescue(world.view())).well, well);
    must(world, command::Cap{well});
    EXPECT_FALSE(ai::needed_rescue(world.view()));
}

TEST(BotSafety, FitsAPreventerOnlyWhereACoreShowsTooMuchPressure) {
    for (const Megapascals pressure : {3.0, 12.0}) {
        sim::World world = level_world();
        world.state.fields = {field_at(open_country, 20, 40'000, pressure)};
        must(world, command::SinkProbe{world.catalogue().probes.front().id, open_country.x, open_country.z});
        run_for_at_most(world, 100, [&] { return player(world).probes.front().finished; });
        const Command drill = ai::made_safe(world.view(), command::Drill{"cable", open_country.x, open_country.z});
        EXPECT_EQ(as<command::Drill>(drill).preventer, pressure > world.catalogue().rigs.front().rated);
    }
}

TEST(BotSafety, BuildsOneSumpBesideALargePool) {
    sim::World world = level_world();
    EXPECT_FALSE(ai::needed_sump(world.view()));
    spill(world, open_country, 16, 30'000);
    const auto sump = as<command::BuildSump>(ai::needed_sump(world.view()));
    EXPECT_LT(distance({sump.x, sump.z}, open_country), 16 + world.rules().earth->blowouts.sump_reach);
    must(world, sump);
    EXPECT_FALSE(ai::needed_sump(world.view()));
}

} // namespace

} // namespace wildcatter::test
