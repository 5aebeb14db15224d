#include "support/earth.hpp"
#include "support/worlds.hpp"
#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/present/advice/alerts.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

TEST(Diagnosis, SaysWhyAWellIsSlowAndWhatWouldHelp) {
    sim::World world =
        flat_world({field_at({1000, 1000}, 1000)}, [](WorldSetup& setup) { setup.rules.company.camp_capacity = 50; });
    const SiteId id = sink_well(world, {1000, 1000});
    const auto after = [&](const Command& command, Seconds seconds) {
        must(world, command);
        run(world, seconds);
        return present::diagnose(world.view(), player(world).wells[0]);
    };
    // At -0.829 MPa the plateau takes (10 + 1.658) / 3 barrels a second, which leaves 6.1.
    const present::Diagnosis stalled = after(command::SetValve{id, true}, 1);
    EXPECT_EQ(stalled.reason,
              "The field is too weak to lift oil 1,000 m. Burning some as fuel, you would keep 6.1 \uE000/s.");
    EXPECT_TRUE(stalled.needs_attention);
    EXPECT_EQ(after(command::SetEnergy{id, 0.7}, 1).title, "Burning more than it lifts");
    EXPECT_FALSE(after(command::AutomateEnergy{id}, 1).needs_attention);
    EXPECT_EQ(after(command::AutomateEnergy{id}, 10).title, "Storage is full");
    EXPECT_EQ(present::next_hint(world.view()).control, "Sell");
}

TEST(Hints, StopAskingForAProbeOnceACompanyHasManyWells) {
    sim::World world = flat_world({field_at({1000, 1000}, 100)});
    must(world, command::SetValve{sink_well(world, {1000, 1000}), true});
    must(world, command::Survey{"handcart", {{900, 1000}, {1100, 1000}}});
    run(world, 2);
    must(world, command::Sell{1});
    for (int wells = 2; wells <= 8; ++wells) {
        must(world, command::Drill{"cable", 100.0 * wells, 300});
        EXPECT_EQ(present::next_hint(world.view()).control == "Scans", wells < 8) << wells;
    }
}

TEST(RiskAdvice, CallsThePressureUnknownOnlyWhereItCouldMatter) {
    const sim::World world = level_world();
    const RigType& rig = world.catalogue().rigs.front();
    const auto advice_at = [&](Place place) {
        const Risk risk = blowout_risk(world.view(), rig, place);
        return present::format_risk(risk) + ". " + present::explain_risk(risk, rig);
    };
    // The first seeps have at most 6.8 MPa, and other fields up to 10 or more.
    EXPECT_EQ(advice_at(world.stage->terrain.clearings.front()),
              "No blowout risk. This rig can hold the pressure here.");
    EXPECT_THAT(advice_at(open_country), testing::MatchesRegex("Blowout risk [0-9]+%. The pressure here is unknown."));
}

TEST(Alerts, TellOfARecurringConditionOnlyOnceInAWhile) {
    sim::World world = flat_world({});
    present::Alerts alerts;
    EXPECT_TRUE(alerts.notice(world.view(), {Event::Kind::storage_full}));
    EXPECT_FALSE(alerts.notice(world.view(), {Event::Kind::storage_full}));
    run(world, 60);
    EXPECT_TRUE(alerts.notice(world.view(), {Event::Kind::storage_full}));
    alerts.update(present::Alerts::lifetime + 1);
    EXPECT_TRUE(alerts.showing().empty());
}

} // namespace

} // namespace wildcatter::test
