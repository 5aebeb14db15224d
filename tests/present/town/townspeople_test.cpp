#include "support/haulage.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"
#include "wildcatter/present/town/townspeople.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

using Doing = present::Walker::Doing;

present::Camera looking_at(Place place) {
    return {{{place.x, 20, place.z}, 900, 0, 1.2F}, {1280, 720}};
}

TEST(Townspeople, KeepToTheStreetsAndMoveRarelyOutOfView) {
    const CompanyView view = standard_seven().view();
    present::Townspeople people;
    std::array<std::size_t, 2> moves{};
    for (int frame = 0; frame < 1200; ++frame) {
        moves.at(frame / 600) +=
            people.update(view, looking_at(frame < 600 ? view.terrain.buyers[0] : Place{2000, 2000}), 0.05F);
    }
    EXPECT_GT(moves[0], 10 * moves[1]);
    EXPECT_GT(moves[1], 0);
    for (const present::Walker& walker : people.walkers()) {
        EXPECT_LT(view.atlas.distance_to_road(walker.stance.place), 16);
        EXPECT_GT(walker.strides, 20);
    }
}

TEST(Townspeople, RunFromAVehicleAndGetUpAfterATumble) {
    sim::World world = standard_seven();
    const present::Camera camera = looking_at(world.stage->terrain.buyers[0]);
    present::Townspeople people;
    people.update(world.view(), camera, 1);
    const std::vector<present::Walker>& walkers = people.walkers();
    const present::Walker& walker = *std::ranges::min_element(walkers, {}, [&](const present::Walker& one) {
        return distance(one.stance.place, world.stage->terrain.buyers[0]);
    });
    Vehicle& truck = first_truck(world);
    const auto with_truck_behind = [&](Metres gap, float seconds) {
        truck.place = walker.stance.place - Place{gap, 0};
        people.update(world.view(), camera, seconds);
        return walker.doing;
    };
    truck.speed = 40;
    EXPECT_EQ(with_truck_behind(25, 0.02F), Doing::running);
    EXPECT_EQ(with_truck_behind(2, 0.02F), Doing::tumbling);
    EXPECT_EQ(with_truck_behind(500, 1.7F), Doing::rising);
    EXPECT_EQ(with_truck_behind(500, 0.6F), Doing::walking);
}

TEST(Diagnosis, NamesHaulageWhenItIsTheBottleneck) {
    sim::World world = world_with_a_well();
    const auto reason = [&] { return present::diagnose(world.view(), player(world).wells[0]).reason; };
    run(world, 30);
    EXPECT_THAT(reason(), testing::HasSubstr("No truck can reach it"));
    EXPECT_EQ(present::next_hint(world.view()).control, "Connect by road");
    must(world, command::Connect{SiteId{1}});
    must(world, command::SellTruck{first_truck(world).id});
    run(world, 150);
    EXPECT_THAT(reason(), testing::HasSubstr("You have no trucks"));
}

} // namespace

} // namespace wildcatter::test
