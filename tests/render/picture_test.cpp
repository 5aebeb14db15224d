#include "support/earth.hpp"
#include "support/worlds.hpp"
#include "wildcatter/app/window.hpp"
#include "wildcatter/present/scene/diorama.hpp"
#include "wildcatter/render/renderer.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

using present::Quality;

constexpr glm::ivec2 picture_size{480, 270};
constexpr Place middle{1000, 1000};

glm::vec3 colour_at(const io::ColourImage& image, glm::ivec2 pixel) {
    const std::uint8_t* samples = image.at(pixel.x, pixel.y);
    return {samples[0], samples[1], samples[2]};
}

double brightness(const io::ColourImage& image) {
    double sum = 0;
    for (int pixel = 0; pixel < image.width * image.height; ++pixel) {
        sum += glm::dot(colour_at(image, {pixel % image.width, pixel / image.width}), {0.3F, 0.6F, 0.1F});
    }
    return sum / (image.width * image.height);
}

class Picture : public testing::TestWithParam<Quality> {
protected:
    present::Scene scene_of(const sim::World& world, double hour, const present::Orbit& orbit,
                            bool underground = false) {
        present::Diorama diorama(look_, world.stage->terrain);
        const present::Camera camera(orbit, picture_size);
        diorama.update(world.view(), camera, underground, 0, 2);
        return diorama.scene(world.view(), {camera, GetParam(), hour});
    }

    io::ColourImage draw(const present::Scene& scene, float share = 1) {
        renderer_.draw(scene, GetParam(), share);
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
        return render::read_pixels(picture_size);
    }

private:
    present::Look look_{assets};
    app::Window window_{picture_size, true};
    render::Renderer renderer_{source_folder / "shaders", look_};
};

TEST_P(Picture, AtNightIsDarkerThanNoonButReadableAndLit) {
    const sim::World world = expert_game(400).world();
    const present::Orbit orbit{present::top_at(world.stage->terrain, world.view().camp())};
    const present::Scene night = scene_of(world, 0, orbit);
    const double noon = brightness(draw(scene_of(world, 12, orbit)));
    EXPECT_LT(brightness(draw(night)), 0.65 * noon);
    EXPECT_GT(brightness(draw(night)), 45);

    present::Scene unlit = night;
    unlit.sprites.clear();
    unlit.pools.clear();
    EXPECT_GT(brightness(draw(night)), brightness(draw(unlit)) + 0.3);
}

TEST_P(Picture, DrawnSmallerIsTheSameViewUnderSharpPanels) {
    present::Scene scene = scene_of(seed_seven(), 12, {{1024, 40, 1024}, 420, 0.3F, 0.7F});
    scene.masks = {{{101, 51, 41, 31}, {1, 0, 1, 1}}};
    const io::ColourImage full = draw(scene);
    const io::ColourImage small = draw(scene, 0.5F);
    double difference = 0;
    int panel_pixels = 0;
    for (int index = 0; index < picture_size.x * picture_size.y; ++index) {
        const glm::ivec2 pixel{index % picture_size.x, index / picture_size.x};
        difference += glm::distance(colour_at(full, pixel), colour_at(small, pixel));
        panel_pixels += static_cast<int>(colour_at(small, pixel) == glm::vec3(255, 0, 255));
    }
    EXPECT_EQ(panel_pixels, 41 * 31);
    EXPECT_GT(difference, 0);
    EXPECT_LT(difference / (picture_size.x * picture_size.y), 15);
    EXPECT_TRUE(draw(scene).samples == full.samples);
}

TEST_P(Picture, ShowsAShadowOnTheSideOfARigAwayFromTheSun) {
    sim::World world = flat_world({});
    const present::Orbit above{{middle.x, 0, middle.z}, 400, 0, 1.4F};
    const io::ColourImage bare = draw(scene_of(world, 17.5, above));
    must(world, command::Drill{"titan", middle.x, middle.z});
    run(world, 11);
    const present::Scene scene = scene_of(world, 17.5, above);
    const io::ColourImage built = draw(scene);

    const auto darkening = [&](float side) {
        const glm::vec3 away = -side * glm::normalize(scene.light.direction * glm::vec3(1, 0, 1));
        double sum = 0;
        for (int metres = 50; metres < 120; ++metres) {
            const glm::ivec2 pixel =
                scene.camera.project(above.focus + away * static_cast<float>(metres)).value_or(glm::vec2(0));
            sum += colour_at(bare, pixel).g - colour_at(built, pixel).g;
        }
        return sum / 70;
    };
    EXPECT_GT(darkening(1), 10);
    EXPECT_NEAR(darkening(-1), 0, 1);
}

TEST_P(Picture, ShowsEachMaterialAndTheRawChannels) {
    sim::World world = level_world();
    const Place pool = open_country + Place{-70, 0};
    const Place berm = open_country + Place{70, 0};
    spill(world, pool, 25, 900);
    must(world, command::Reshape{command::Work::berm, {berm}});
    present::Scene scene = scene_of(world, 12, {present::top_at(world.land.terrain, open_country), 400, 0, 1.4F});
    const auto seen = [&](Place place) {
        return colour_at(draw(scene),
                         scene.camera.project(present::top_at(world.land.terrain, place)).value_or(glm::vec2(0)));
    };
    EXPECT_GT(seen(open_country).g, seen(berm).g + 40);
    EXPECT_GT(seen(berm).r, seen(berm).g + 30);
    EXPECT_LT(seen(pool).g, 70);
    scene.raw_map = true;
    // Soil is the third of eleven ids.
    EXPECT_LT(glm::distance(seen(berm), {0, 255 * 2 / 10, 0}), 6);
}

TEST_P(Picture, UndergroundShowsNoFieldUntilASurveyTouchesIt) {
    std::array worlds{flat_world({}), flat_world({field_at(middle, 400)})};
    const present::Orbit side{{middle.x, -400, middle.z}, 2200, 0, 0.2F};
    const auto below = [&](std::size_t world) { return draw(scene_of(worlds.at(world), 12, side, true)); };
    for (sim::World& world : worlds) {
        must(world, command::Survey{"handcart", {{600, 300}, {1400, 300}}});
    }
    EXPECT_TRUE(below(0).samples == below(1).samples);

    for (sim::World& world : worlds) {
        must(world, command::Survey{"handcart", {{600, 1000}, {1400, 1000}}});
    }
    const glm::ivec2 centre =
        present::Camera(side, picture_size).project({middle.x, -417, middle.z}).value_or(glm::vec2(0));
    EXPECT_GT(colour_at(below(1), centre).g, colour_at(below(0), centre).g + 100);
}

TEST_P(Picture, HasNoCrackForTheSkyToShowThrough) {
    for (const float yaw : {0.3F, 1.9F, 4.0F}) {
        present::Scene scene = scene_of(seed_seven(), 12, {{1024, 40, 1024}, 420, yaw, 0.7F});
        scene.light.haze = scene.light.zenith = {1, 0, 1};
        scene.light.fog = 0;
        // Without a slab to meet, the sky is drawn behind every pixel.
        auto ground = std::make_shared<present::Ground>(*scene.ground);
        ground->water_level = 1e5F;
        scene.ground = ground;
        const io::ColourImage image = draw(scene);
        for (int pixel = 0; pixel < image.width * image.height; ++pixel) {
            const glm::vec3 colour = colour_at(image, {pixel % image.width, pixel / image.width});
            ASSERT_LT(std::min(colour.r, colour.b) - colour.g, 60) << pixel;
            // Mesa blackens a `noperspective` triangle that two edges of the picture clip.
            ASSERT_GT(colour.r + colour.g + colour.b, 0) << pixel;
        }
    }
}

TEST_P(Picture, IsUnchangedAroundWhatTheHudCovers) {
    present::Scene scene = scene_of(seed_seven(), 12, {{200, 40, 200}, 1500, 0.8F, 0.4F});
    const io::ColourImage whole = draw(scene);
    scene.masks = {{{0, 0, picture_size.x, 30}, {0, 0, 1, 1}}, {{10, 10, 5, 5}, {1, 0, 0, 1}}};
    const io::ColourImage masked = draw(scene);
    EXPECT_TRUE(std::equal(whole.at(0, 42), whole.at(0, picture_size.y - 1), masked.at(0, 42)));
    EXPECT_EQ(colour_at(masked, {9, 12}), glm::vec3(0, 0, 255));
    EXPECT_EQ(colour_at(masked, {10, 12}), glm::vec3(255, 0, 0));
}

TEST_P(Picture, LosesNothingInViewWhenWhatPanelsHideIsNotSent) {
    const sim::World world = expert_game(400).world();
    const present::Look look(assets);
    present::Diorama diorama(look, world.stage->terrain);
    const std::vector<present::Mask> panels{
        {{8, 8, 130, 120}, glm::vec4(1)}, {{8, 136, 130, 126}, glm::vec4(1)}, {{250, 60, 150, 150}, glm::vec4(1)}};
    for (const auto& [hour, yaw] : {std::pair(8.0, 0.3F), {17.0, 2.4F}, {22.0, 4.5F}}) {
        const present::Camera camera({present::top_at(world.stage->terrain, world.view().camp()), 350, yaw, 0.45F},
                                     picture_size);
        diorama.update(world.view(), camera, false, 0, 2);
        present::Scene whole = diorama.scene(world.view(), {camera, GetParam(), hour});
        whole.masks = panels;
        const present::Scene cut_down =
            diorama.scene(world.view(), {.camera = camera, .quality = GetParam(), .hours = hour, .masks = panels});
        ASSERT_EQ(cut_down.blinds.size(), panels.size());
        EXPECT_TRUE(draw(cut_down).samples == draw(whole).samples) << hour;
    }
}

TEST_P(Picture, FromAStillCameraFollowsTheLightThePanelsAndTheLakes) {
    const present::Scene first = scene_of(seed_seven(), 12, {{1024, 40, 1024}, 1800, 0.3F, 0.7F});
    const auto changed = [&](const auto& change) {
        present::Scene scene = first;
        change(scene);
        return scene;
    };
    const present::Scene elsewhere = changed([](auto& scene) { scene.camera = present::Camera({}, picture_size); });
    for (const present::Scene& next :
         {first, changed([](auto& scene) { scene.time += 3; }), changed([](auto& scene) { scene.light.sun *= 0.5F; }),
          changed([](auto& scene) { scene.masks = {{{10, 10, 200, 90}, glm::vec4(1)}}; }),
          changed([](auto& scene) { scene.instances.assign(scene.instances.size(), {}); })}) {
        draw(elsewhere);
        const io::ColourImage afresh = draw(next);
        for (int frame = 0; frame < 3; ++frame) {
            draw(first);
        }
        for (int frame = 0; frame < 3; ++frame) {
            EXPECT_TRUE(draw(next).samples == afresh.samples) << frame;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Presets, Picture, testing::Values(Quality::low, Quality::medium, Quality::high),
                         [](const auto& preset) { return std::string(name_of(preset.param)); });

} // namespace

} // namespace wildcatter::test
