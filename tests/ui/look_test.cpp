#include "support/careers.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"
#include "wildcatter/present/pictures/pictures.hpp"
#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/ui/canvas/theme.hpp"

#include <glm/gtc/color_space.hpp>
#include <gtest/gtest.h>

#include <filesystem>

namespace wildcatter::test {
namespace {

const present::Look& usual_look() {
    static const present::Look look(assets);
    return look;
}

glm::vec3 in_cielab(glm::vec3 linear) {
    const glm::mat3 to_xyz{0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505};
    glm::vec3 f = glm::clamp(linear, 0.0F, 1.0F) * to_xyz / glm::vec3(0.9505, 1, 1.089);
    for (int axis = 0; axis < 3; ++axis) {
        f[axis] = f[axis] > 0.008856F ? std::cbrt(f[axis]) : 7.787F * f[axis] + 16.0F / 116;
    }
    return {116 * f.y - 16, 500 * (f.x - f.y), 200 * (f.y - f.z)};
}

float least_difference(const std::vector<glm::vec3>& linear) {
    float least = 1e9;
    for (std::size_t one = 0; one < linear.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            least = std::min(least, glm::distance(in_cielab(linear[one]), in_cielab(linear[other])));
        }
    }
    return least;
}

TEST(Paints, CanBeChosenAndLastUntilTheNextPalette) {
    present::Look look(assets);
    const present::Style usual = look.style;
    look.repaint(std::vector<std::uint32_t>{2, 0, 3});
    EXPECT_EQ(look.style.paint_of(0).srgb, usual.paint_of(2).srgb);
    EXPECT_EQ(look.style.paint_of(1).srgb, usual.paint_of(0).srgb);
    look.wear("");
    EXPECT_EQ(look.style.paint_of(0).srgb, usual.paint_of(0).srgb);
}

TEST(Paints, StayApartInEachCommonKindOfColourBlindness) {
    // Machado, Oliveira and Fernandes (2009), at full severity: no red cones, no green, and no blue.
    for (const glm::mat3& eye :
         {glm::mat3(1),
          glm::mat3{0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998},
          glm::mat3{0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881},
          glm::mat3{1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039}}) {
        std::vector<glm::vec3> seen;
        for (CompanyId company = 0; company <= max_rivals; ++company) {
            seen.push_back(usual_look().style.paint_of(company).linear() * eye);
        }
        EXPECT_GT(least_difference(seen), 35);
    }
}

TEST(Theme, GivesAllTextTheContrastThatWcagAsksOnPaperAndOnInk) {
    const auto luminance = [](ui::Rgba colour) {
        return glm::dot(glm::convertSRGBToLinear(glm::vec3(colour)), {0.2126, 0.7152, 0.0722}) + 0.05F;
    };
    const auto roles = std::span(ui::colour::on_ink);
    for (const auto& [paper, ink] : roles.first(3)) {
        for (const auto& [on_paper, on_ink] : roles.subspan(4)) {
            EXPECT_GE(luminance(paper) / luminance(on_paper), 4.5);
            EXPECT_GE(luminance(on_ink) / luminance(ink), 4.5);
        }
    }
}

TEST(Pictures, StandForAllEquipmentUpgradesAndCrew) {
    const auto expect_pictures = [](const auto& things) {
        for (const auto& thing : things) {
            const present::StillLife* subject = usual_look().still_lifes.find(thing.id);
            ASSERT_NE(subject, nullptr) << thing.id;
            io::ColourImage picture = present::paint_still_life(usual_look(), *subject, {1, 0, 0}, {48, 48});
            int painted = 0;
            for (int pixel = 0; pixel < 48 * 48; ++pixel) {
                painted += picture.at(pixel % 48, pixel / 48)[3] > 127 ? 1 : 0;
            }
            EXPECT_THAT(painted, AllOf(testing::Gt(100), testing::Lt(46 * 46))) << thing.id;
        }
    };
    const Catalogue catalogue = load_setup(assets, {}).catalogue;
    for_each_field(catalogue, [&](std::string_view, const auto& types) { expect_pictures(types); });
    expect_pictures(career_rules().upgrades);
    expect_pictures(career_rules().hands);
}

TEST(Pictures, WithAnUnknownMaterialAreRefusedByLine) {
    const Scratch copy;
    std::filesystem::copy(assets, copy.path(), std::filesystem::copy_options::recursive);
    copy.write("pictures.toml", "[[pictures]]\nids = [\"a\"]\nparts = [{ material = \"gold\" }]\n");
    EXPECT_THAT(complaint([&] { const present::Look look(copy.path()); }),
                HasSubstr("pictures.toml:3: pictures[0].parts[0].material"));
}

TEST(Regions, DifferInTheMeanColourOfAThumbnail) {
    std::vector<glm::vec3> means;
    for (const Region& region : career_rules().regions) {
        io::ColourImage picture = present::paint_postcard(usual_look(), region.palette, 0, {64, 48});
        glm::vec4 sum(0);
        for (int pixel = 0; pixel < 64 * 48; ++pixel) {
            const std::uint8_t* sample = picture.at(pixel % 64, pixel / 64);
            sum += glm::vec4(sample[0], sample[1], sample[2], 255) * static_cast<float>(sample[3]);
        }
        means.push_back(glm::convertSRGBToLinear(glm::vec3(sum) / sum.a));
    }
    EXPECT_GT(least_difference(means), 15);
}

} // namespace
} // namespace wildcatter::test
