#include "ai/wells/decisions.hpp"
#include "support/minds.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter::test {

namespace {

TEST(BotWells, DemolishesADryHoleAndOpensAShutWell) {
    sim::World world = flat_world({field_at({500, 500}, 200)});
    const SiteId shut = sink_well(world, {500, 500});
    const SiteId dry = sink_well(world, {1500, 1500});
    run(world, 1);
    Thinker thinker(world);
    ai::manage_wells(thinker.mind, thinker.said);
    for (const Command& command : thinker.said) {
        must(world, command);
    }
    EXPECT_EQ(find_id(player(world).wells, dry), nullptr);
    EXPECT_TRUE(find_id(player(world).wells, shut)->open);
}

TEST(BotWells, GivesAWeakWellTheEnergyThatNetsMostAndThenLeavesItAlone) {
    sim::World world = flat_world({field_at({500, 500}, 200, 100'000, 2)});
    must(world, command::SetValve{sink_well(world, {500, 500}), true});
    const auto net_at = [&](BarrelsPerSecond rate) {
        sim::World trial = world;
        must(trial, command::SetEnergy{SiteId{1}, rate});
        run(trial, 0.1);
        return player(trial).net_production();
    };
    std::vector<Command> said;
    ai::tend_energy(world.view(), said);
    const auto order = only<command::SetEnergy>(said);
    EXPECT_GE(net_at(order.rate), net_at(0.8 * order.rate));
    EXPECT_GT(net_at(order.rate), net_at(0));

    must(world, order);
    ai::tend_energy(world.view(), said);
    EXPECT_EQ(said.size(), 1);
}

TEST(BotWells, DrillsWhereACoreShowsOilAndNotWithoutEvidenceOrMeans) {
    sim::World world = flat_world({field_at({500, 500}, 100, 200'000)});
    EXPECT_FALSE(ai::best_investment(Thinker(world).mind, 1e6));
    must(world, command::SinkProbe{world.catalogue().probes.back().id, 500, 500});
    run(world, 60);
    const auto drill = as<command::Drill>(ai::best_investment(Thinker(world).mind, 1e6));
    EXPECT_LT(distance(drill.toward.value_or(Place{drill.x, drill.z}), {500, 500}), 100);
    EXPECT_FALSE(ai::best_investment(Thinker(world).mind, 1));
}

TEST(BotWells, TriesEachSeepOnce) {
    const sim::World& world = seed_seven();
    ai::Memory memory;
    const ai::Seep first = ai::next_seep(world.view(), memory).value();
    sim::World drilled = world;
    must(drilled, first.next_step);
    memory.note(first.next_step);
    EXPECT_GT(distance(ai::next_seep(drilled.view(), memory).value().place, first.place), 30);
}

} // namespace

} // namespace wildcatter::test
