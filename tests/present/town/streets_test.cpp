#include "support/haulage.hpp"
#include "wildcatter/present/camera/space.hpp"
#include "wildcatter/present/scene/ground.hpp"
#include "wildcatter/present/town/streets.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

TEST(Streets, RunADriveToASiteOnlyWhileItHasARoad) {
    const present::Look look(assets);
    sim::World world = world_with_a_well();
    const present::Ground ground = present::make_ground(world.stage->terrain, look.style);
    const auto well = player(world).wells.front().plot.ground;
    present::Streets streets(look, ground);
    const auto gap = [&] {
        streets.follow(world.view());
        present::Scene scene{.camera = {{present::to_vec(well), 900, 0, 1.2F}, {1280, 720}}};
        scene.instances.resize(look.models.meshes().size());
        streets.draw(scene);
        Metres least = 1e9;
        for (const present::SpriteVertex& corner : scene.roads) {
            least = std::min(least, distance(present::to_place(corner.position), well.place()));
        }
        return least;
    };
    EXPECT_GT(gap(), 40);
    must(world, command::Connect{SiteId{1}});
    EXPECT_LT(gap(), 10);
    must(world, command::Demolish{SiteId{1}});
    EXPECT_GT(gap(), 15);
}

} // namespace

} // namespace wildcatter::test
