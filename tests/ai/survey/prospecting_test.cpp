#include "support/minds.hpp"

namespace wildcatter::test {

namespace {

TEST(BotSurveys, ScanNewGroundEachTime) {
    sim::World world = flat_world({});
    const auto first = as<command::Survey>(ai::next_survey(Thinker(world).mind));
    must(world, first);
    // The same dice draw the same lines, so only the first scan can change its choice.
    const auto second = as<command::Survey>(ai::next_survey(Thinker(world).mind));
    EXPECT_NE(second.path, first.path);
    EXPECT_TRUE(quote(world.view(), second).allowed());
}

TEST(BotSurveys, ProbeWhatAScanHasShown) {
    sim::World world = flat_world({field_at({900, 900}, 300, 200'000)});
    EXPECT_FALSE(ai::next_probe(Thinker(world).mind));
    must(world, command::Survey{world.catalogue().radars.front().id, {{650, 900}, {1150, 900}}});
    const auto probe = as<command::SinkProbe>(ai::next_probe(Thinker(world).mind));
    EXPECT_LT(distance(Place{probe.x, probe.z}, {900, 900}), 120);
}

} // namespace

} // namespace wildcatter::test
