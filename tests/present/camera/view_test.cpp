#include "support/worlds.hpp"
#include "wildcatter/present/camera/camera_rig.hpp"
#include "wildcatter/present/controls/clock.hpp"
#include "wildcatter/present/scene/diorama.hpp"

#include <gtest/gtest.h>

#include <map>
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

/// A vertex's column and row on the whole map.
std::pair<int, int> sample_of(const present::Ground& ground, std::uint32_t vertex) {
    const glm::vec3 at = ground.vertices[vertex].position * (cell_quads / ground.cell_size);
    return {std::lround(at.x), std::lround(at.z)};
}

TEST(Culling, NeverDropsAVisibleBlock) {
    const present::Ground& ground = ground_seven();
    Random dice{9};
    std::size_t culled = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const present::Camera camera = random_camera(dice);
        std::map<std::size_t, present::Blocks> drawn;
        for (const present::CellDraw& cell : present::choose_cells(ground, camera, 30)) {
            for (const present::BlockDraw& draw : cell.blocks) {
                drawn[cell.cell].set(draw.block);
            }
        }
        culled += ground.cells.size() - drawn.size();
        for (std::size_t vertex = trial % 13; vertex < ground.vertices.size(); vertex += 13) {
            const glm::vec4 clip = camera.view_projection() * glm::vec4(ground.vertices[vertex].position, 1);
            const bool visible = std::max({std::abs(clip.x), std::abs(clip.y), std::abs(clip.z)}) < clip.w;
            const Place place = present::to_place(ground.vertices[vertex].position);
            ASSERT_TRUE(!visible || drawn[ground.cell_at(place)][ground.block_at(place)]);
        }
    }
    EXPECT_GT(culled, 60 * 64);
}

/// Without a crack, each edge is also run the other way, unless no block is drawn beyond it.
void expect_no_cracks(const present::Ground& ground, const std::vector<present::CellDraw>& cells) {
    std::vector<std::uint32_t> indices;
    std::map<std::size_t, present::Blocks> drawn;
    for (const present::CellDraw& cell : cells) {
        for (const present::BlockDraw& draw : cell.blocks) {
            present::add_triangles(indices, cell.cell, draw);
            drawn[cell.cell].set(draw.block);
        }
    }
    std::set<std::pair<std::pair<int, int>, std::pair<int, int>>> edges;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        edges.emplace(sample_of(ground, indices[i]), sample_of(ground, indices[i % 3 == 2 ? i - 2 : i + 1]));
    }
    ASSERT_EQ(edges.size(), indices.size());
    const double spacing = ground.cell_size / cell_quads;
    for (const auto& [from, to] : edges) {
        const Place along{static_cast<double>(to.first - from.first), static_cast<double>(to.second - from.second)};
        const Place beyond =
            Place{from.first + along.x / 2 - along.z / 99, from.second + along.z / 2 + along.x / 99} * spacing;
        const bool is_on_map = std::min(beyond.x, beyond.z) > 0 && std::max(beyond.x, beyond.z) < 2048;
        ASSERT_EQ(edges.contains({to, from}), is_on_map && drawn[ground.cell_at(beyond)][ground.block_at(beyond)]);
    }
}

TEST(Detail, BlocksOfDifferentLevelsMeetWithoutCracks) {
    present::Ground ground = ground_seven();
    Random dice{10};
    for (int scar = 0; scar < 20; ++scar) {
        present::Ground::Cell& cell = ground.cells[dice.below(ground.cells.size())];
        cell.reshaped.set(dice.below(present::cell_blocks));
    }
    std::ptrdiff_t stitched = 0;
    for (int trial = 0; trial < 12; ++trial) {
        const std::vector<present::CellDraw> cells = present::choose_cells(ground, random_camera(dice), 20);
        expect_no_cracks(ground, cells);
        for (const present::CellDraw& cell : cells) {
            stitched += std::ranges::count_if(cell.blocks,
                                              [](const present::BlockDraw& draw) { return draw.coarser_sides != 0; });
        }
    }
    EXPECT_GT(stitched, 200);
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
