#include "support/earth.hpp"
#include "wildcatter/present/camera/space.hpp"
#include "wildcatter/present/earth/earthscape.hpp"
#include "wildcatter/present/scene/diorama.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

TEST(Earthscape, RebuildsOnlyTheCellsThatACraterTouchesAndLeavesNoCrack) {
    const present::Look look(assets);
    sim::World world = level_world();
    present::Ground ground = present::make_ground(world.stage->terrain, look.style);
    present::Earthscape earthscape(ground);
    earthscape.follow(world.view());
    const std::vector<present::Ground::Cell> before = ground.cells;

    // Four cells meet here.
    const Place corner{1536, 512};
    must(world, command::Blast{corner.x, corner.z});
    EXPECT_EQ(earthscape.follow(world.view()).reshaped.size(), 4);
    int rebuilt = 0;
    for (std::size_t cell = 0; cell < before.size(); ++cell) {
        if (ground.cells[cell].mesh_revision == before[cell].mesh_revision) {
            EXPECT_EQ(ground.cells[cell].texel_revision, before[cell].texel_revision);
            continue;
        }
        ++rebuilt;
        EXPECT_NEAR(ground.cells[cell].bounds.low.y, -9, 0.02);
        for (const present::GroundVertex& vertex :
             std::span(ground.vertices)
                 .subspan(cell * present::Ground::cell_vertices, present::Ground::cell_vertices)) {
            EXPECT_EQ(vertex.position.y, world.land.terrain.height(present::to_place(vertex.position)));
        }
    }
    EXPECT_EQ(rebuilt, 4);
    EXPECT_TRUE(earthscape.follow(world.view()).scarred.empty());
}

TEST(Earthscape, ACraterFellsTheTreesInIt) {
    const present::Look look(assets);
    sim::World world = standard_seven();
    const Terrain& natural = world.stage->terrain;
    const Place tree =
        std::ranges::min(natural.trees, {}, [](const Tree& one) { return distance(one.place, open_country); }).place;
    present::Diorama diorama(look, natural);
    const present::Camera camera({present::top_at(natural, tree), 400}, {640, 360});
    const auto is_standing = [&] {
        diorama.update(world.view(), camera, false, 0, 0);
        return std::ranges::any_of(diorama.scene(world.view(), {camera}).instances, [&](const auto& copies) {
            return std::ranges::any_of(copies, [&](const present::Instance& copy) {
                return distance(present::to_place(present::locate(copy, {})), tree) < 0.1;
            });
        });
    };
    EXPECT_TRUE(is_standing());
    must(world, command::Blast{tree.x, tree.z});
    EXPECT_FALSE(is_standing());
}

} // namespace

} // namespace wildcatter::test
