#include "support/haulage.hpp"
#include "support/minds.hpp"

namespace wildcatter::test {

namespace {

TEST(BotHaulage, ConnectsAWellOnceItHasStruckAndOnlyOnce) {
    sim::World world = world_with_a_well();
    EXPECT_FALSE(ai::needed_road(world.view()));
    run(world, 60);
    const auto road = as<command::Connect>(ai::needed_road(world.view()));
    EXPECT_EQ(road.site, SiteId{1});
    must(world, road);
    EXPECT_FALSE(ai::needed_road(world.view()));
}

TEST(BotHaulage, BuysATruckForOilThatHasNoneButNotWhileOneIsIdle) {
    sim::World world = world_with_a_well();
    run(world, 200);
    EXPECT_FALSE(ai::needed_truck(world.view(), 1e6));
    must(world, command::Connect{SiteId{1}});
    must(world, command::SellTruck{first_truck(world).id});
    EXPECT_EQ(as<command::BuyTruck>(ai::needed_road(world.view())).truck, world.catalogue().trucks.front().id);
    EXPECT_EQ(as<command::BuyTruck>(ai::needed_truck(world.view(), 1e6)).truck, world.catalogue().trucks.back().id);
}

TEST(BotHaulage, PipesALargeWellIfItHasTheSkillAndTheMeans) {
    sim::World world = world_with_a_well();
    run(world, 60);
    player(world).wells.front().gauge = {30, 1e4};
    player(world).wells.front().plot.tier = 1;
    EXPECT_FALSE(ai::better_haulage(world.view(), 1e6, false));
    EXPECT_FALSE(ai::better_haulage(world.view(), 10, true));
    EXPECT_EQ(as<command::LayPipe>(ai::better_haulage(world.view(), 1e6, true)).site, SiteId{1});
}

} // namespace

} // namespace wildcatter::test
