#include "present/batching/ground_mesh.hpp"
#include "present/batching/model_batch.hpp"
#include "support/worlds.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <gtest/gtest.h>

#include <ranges>

namespace wildcatter::test {

namespace {

struct Batching : testing::Test {
    present::Look look{assets};
    const Terrain& terrain = seed_seven().stage->terrain;
    present::Scene scene{.camera = present::Camera({{1000, 40, 1000}, 800, 0.7F, 0.5F}, {1280, 720}),
                         .ground = std::make_shared<present::Ground>(present::make_ground(terrain, look.style))};
};

TEST_F(Batching, ASparseGroundHasTheSameVerticesAndBounds) {
    const present::Ground sparse = present::make_sparse_ground(terrain, look.style);
    EXPECT_TRUE(sparse.vertices.empty());
    for (std::size_t index = 0; index < scene.ground->vertices.size(); index += 37) {
        const std::size_t cell = index / present::Ground::cell_vertices;
        const present::GroundVertex vertex =
            sparse.vertex(cell, static_cast<int>(index % present::Ground::cell_vertices));
        ASSERT_EQ(vertex.position, scene.ground->vertices[index].position);
        ASSERT_EQ(vertex.skyline, scene.ground->vertices[index].skyline);
        ASSERT_EQ(sparse.cells[cell].heights, scene.ground->cells[cell].heights);
    }
}

TEST_F(Batching, APanelHidesOnlyGroundThatIsWhollyBehindIt) {
    scene.cells = present::choose_cells(*scene.ground, scene.camera, 34);
    const auto count_corners = [&](const auto& is_counted) {
        const present::GroundMesh mesh = present::mesh_ground(scene);
        std::size_t corners = 0;
        for (const std::vector<std::uint32_t>& indices : mesh.indices) {
            corners += std::ranges::count_if(indices, [&](std::uint32_t index) {
                return is_counted(scene.camera.project(mesh.vertices[index].position).value_or(glm::vec2(-1)));
            });
        }
        return corners;
    };
    const auto in_the_clear = [](glm::vec2 pixel) {
        return pixel.x > 640 && pixel.x < 1280 && pixel.y > 0 && pixel.y < 720;
    };
    const auto anywhere = [](glm::vec2) { return true; };
    const std::size_t all = count_corners(anywhere);
    const std::size_t clear = count_corners(in_the_clear);
    scene.blinds = {{0, 0, 640, 720}};
    EXPECT_EQ(count_corners(in_the_clear), clear);
    EXPECT_LT(count_corners(anywhere), 0.7 * static_cast<double>(all));
}

TEST_F(Batching, KeepsExactlyTheTrianglesInViewThatFaceTheEye) {
    Random dice;
    for (const present::Mesh& mesh : look.models.meshes()) {
        present::Instance copy =
            present::stand(*scene.ground, {900, 50, 1100}, static_cast<float>(dice.uniform(0, 6)), {1, 2, 1.5F});
        // Sheared, as a pipe on a slope is.
        copy.rows[1].x += 0.3F;
        // The volume from the eye to a triangle is negative if its back is turned.
        std::array<std::size_t, 2> surely_and_maybe{};
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto corner = [&](std::size_t which) {
                return present::locate(copy, mesh.vertices[mesh.indices[first + which]].position);
            };
            const float facing = glm::dot(glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0))),
                                          glm::normalize(scene.camera.eye() - corner(0)));
            const glm::vec2 pixel = scene.camera.project(corner(0)).value_or(glm::vec2(-1));
            const bool is_in_window = pixel == glm::clamp(pixel, glm::vec2(0), scene.camera.viewport());
            surely_and_maybe[0] += facing > 0.01F && is_in_window ? 1 : 0;
            surely_and_maybe[1] += facing < -0.01F ? 0 : 1;
        }
        present::TriangleBatch<present::PlacedVertex> batch;
        present::FacedMesh(mesh).add_seen(scene, {&copy, 1}, batch);
        ASSERT_GE(batch.indices.size() / 3, surely_and_maybe[0]);
        ASSERT_LE(batch.indices.size() / 3, surely_and_maybe[1]);
    }
}

TEST_F(Batching, SetsApartOnlyGroundThatTheSunCannotReach) {
    scene.cells = present::choose_cells(*scene.ground, scene.camera, 34);
    const auto sunless_at = [&](double hour) {
        scene.light = look.timeline.at(hour);
        const glm::vec3 sun = scene.light.direction;
        const present::GroundMesh mesh = present::mesh_ground(scene, true);
        for (const std::uint32_t index : mesh.sunless | std::views::join) {
            // As `sunlight_on` in shaders/common.glsl has it.
            const present::GroundVertex& vertex = mesh.vertices[index];
            const float over_hills = sun.y / glm::length(glm::vec2(sun.x, sun.z)) -
                                     glm::dot(vertex.skyline, present::skyline_weights(scene.light.azimuth));
            EXPECT_NEAR(std::max(glm::dot(vertex.normal * glm::vec3(1.5F, 1, 1.5F), sun), 0.0F) *
                            glm::smoothstep(-0.07F, 0.05F, over_hills),
                        0, 1e-6);
        }
        return mesh.sunless[0].size() + mesh.sunless[1].size();
    };
    EXPECT_EQ(sunless_at(12), 0);
    EXPECT_GT(sunless_at(20), 300);
}

} // namespace

} // namespace wildcatter::test
