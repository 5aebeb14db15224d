#include "support/worlds.hpp"
#include "wildcatter/present/camera_rig.hpp"
#include "wildcatter/present/clock.hpp"
#include "wildcatter/present/diorama.hpp"

#include <gtest/gtest.h>

#include <set>

namespace wildcatter::test {

namespace {

constexpr glm::vec2 viewport{1280, 720};

present::Camera random_camera(Random& dice) {
    const auto draw = [&](double low, double high) { return static_cast<float>(dice.uniform(low, high)); };
    return {{{draw(0, 2048), draw(0, 120), draw(0, 2048)}, draw(130, 3000), draw(0, 7), draw(-0.5, 1.45)}, viewport};
}

const present::Ground& ground_seven() {
    static const present::Ground ground =
        present::make_ground(seed_seven().stage->terrain, present::Look(assets).style);
    return ground;
}

TEST(Culling, NeverDropsAVisibleCell) {
    const present::Ground& ground = ground_seven();
    Random dice{9};
    std::size_t culled = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const present::Camera camera = random_camera(dice);
        std::set<std::size_t> drawn;
        for (const present::CellDraw& cell : present::choose_cells(ground, camera, 30)) {
            drawn.insert(cell.cell);
        }
        culled += ground.cells.size() - drawn.size();
        for (std::size_t vertex = trial % 13; vertex < ground.vertices.size(); vertex += 13) {
            const glm::vec4 clip = camera.view_projection() * glm::vec4(ground.vertices[vertex].position, 1);
            const bool visible = std::max({std::abs(clip.x), std::abs(clip.y), std::abs(clip.z)}) < clip.w;
            ASSERT_TRUE(!visible || drawn.contains(vertex / present::Ground::cell_vertices));
        }
    }
    EXPECT_GT(culled, 60 * 64);
}

/// Which steps along a row or a column of a cell its triangles touch.
std::set<int> border(const present::CellDraw& cell, bool is_column, int line) {
    std::set<int> steps;
    for (int block = 0; block < present::cell_blocks; ++block) {
        for (const int index : present::block_indices(block, cell.level, cell.coarser_sides)) {
            const auto [row, column] = std::div(index, present::Ground::cell_side);
            if ((is_column ? column : row) == line) {
                steps.insert(is_column ? row : column);
            }
        }
    }
    return steps;
}

TEST(Detail, NeighbouringCellsUseTheSameVerticesAlongTheirBorder) {
    const present::Ground& ground = ground_seven();
    constexpr int side = present::Ground::cell_side;
    Random dice{10};
    int steps_of_level = 0;
    for (int trial = 0; trial < 12; ++trial) {
        const std::vector<present::CellDraw> cells = present::choose_cells(ground, random_camera(dice), 20);
        for (const present::CellDraw& a : cells) {
            for (const present::CellDraw& b : cells) {
                const bool is_east = b.cell == a.cell + 1 && b.cell % ground.cells_across != 0;
                if (is_east || b.cell == a.cell + ground.cells_across) {
                    ASSERT_EQ(border(a, is_east, side - 1), border(b, is_east, 0));
                    steps_of_level += a.level != b.level ? 1 : 0;
                }
            }
        }
    }
    EXPECT_GT(steps_of_level, 20);
}

TEST(Camera, NeverEntersTheGround) {
    const Terrain& terrain = seed_seven().stage->terrain;
    present::CameraRig rig(terrain);
    Random dice{11};
    const auto draw = [&](double most) { return static_cast<float>(dice.uniform(-most, most)); };
    for (int move = 0; move < 2000; ++move) {
        rig.pan({draw(0.8), draw(0.8)});
        rig.rotate(draw(1), -0.2F);
        rig.zoom(0.9F + draw(0.3));
        rig.update(0.05F);
        const glm::vec3 eye = rig.camera(viewport).eye();
        ASSERT_GT(eye.y, terrain.height(present::to_place(eye)) + 5);
    }
    rig.go_underground(1000);
    rig.rotate(0, -1);
    rig.settle();
    EXPECT_LT(rig.camera(viewport).eye().y, -200);
}

TEST(Camera, ZoomsAboutWhatIsUnderTheCursor) {
    const Terrain& terrain = seed_seven().stage->terrain;
    present::CameraRig rig(terrain);
    const glm::vec2 cursor{300, 500};
    const glm::vec3 picked = rig.camera(viewport).pick(terrain, cursor).value_or(glm::vec3(0));
    EXPECT_NEAR(picked.y, present::top_at(terrain, present::to_place(picked)).y, 0.2);
    rig.zoom(0.5F, picked);
    rig.settle();
    EXPECT_LT(glm::distance(rig.camera(viewport).project(picked).value_or(glm::vec2(0)), cursor), 1);
}

TEST(Clock, RunsSixtyTicksASecondAtAnyFrameRate) {
    for (const int frames : {7, 60, 144}) {
        present::Clock clock;
        clock.speed = 1;
        int ticks = 0;
        for (int frame = 0; frame < 10 * frames; ++frame) {
            ticks += clock.advance(1.0 / frames);
        }
        EXPECT_NEAR(ticks + clock.between(), 10 * 60 * 3, 1e-3);
        clock.paused = true;
        EXPECT_EQ(clock.advance(1), 0);
    }
}

TEST(Daylight, ChangesWithoutAJumpAllRoundTheClock) {
    const present::Timeline timeline = present::Look(assets).timeline;
    for (int minute = 0; minute < 48 * 60; ++minute) {
        const present::Daylight now = timeline.at(minute / 60.0);
        const present::Daylight next = timeline.at((minute + 1) / 60.0);
        ASSERT_LT(glm::distance(now.sun.r * now.direction, next.sun.r * next.direction), 0.06) << minute;
        ASSERT_LT(glm::distance(now.haze, next.haze), 0.03) << minute;
    }
    EXPECT_GT(timeline.at(6).direction.x, 0.5) << "it rises in the east";
    EXPECT_LT(timeline.at(19).direction.x, -0.5);
}

TEST(Particles, TakeAColourAndGravityAndNeverOutgrowTheirPool) {
    const present::Effect effect{.life = {5, 5}};
    present::Particles particles;
    particles.emit(effect, {.position = {1, 100, 3}, .colour = present::Colour{{1, 0, 0}}, .gravity = 10});
    for (int frame = 0; frame < 200; ++frame) {
        particles.update(0.01F);
    }
    ASSERT_EQ(particles.alive().size(), 1);
    EXPECT_NEAR(particles.alive()[0].position.y, 100 - 10 * 2 * 2 / 2.0, 0.3);
    EXPECT_EQ(glm::round(particles.alive()[0].colour), glm::vec3(1, 0, 0));

    particles.emit(effect, {.amount = 1e5F});
    EXPECT_EQ(particles.alive().size(), present::Particles::capacity);
    particles.update(6);
    EXPECT_TRUE(particles.alive().empty());
}

TEST(Particles, OfAStrikeRiseWithThePressure) {
    const present::Look look(assets);
    const auto highest = [&](Megapascals pressure) {
        sim::World world = flat_world({field_at({1000, 1000}, 100, 1e4, pressure)});
        sink_well(world, {1000, 1000});
        present::Diorama diorama(look, world.stage->terrain);
        for (const Event& event : world.events) {
            diorama.notice(event);
        }
        for (int frame = 0; frame < 90; ++frame) {
            diorama.update(world.view(), {{{1000, 0, 1000}}, viewport}, false, 1.0F / 30, 1.0F / 30);
        }
        return std::ranges::max(diorama.works().particles().alive(), {},
                                [](const present::Particle& particle) { return particle.position.y; })
            .position.y;
    };
    EXPECT_GT(highest(10), 1.7 * highest(2));
}

} // namespace

} // namespace wildcatter::test
