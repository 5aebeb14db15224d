#include "support/haulage.hpp"
#include "support/player.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wildcatter::test {
namespace {

void run_to_the_strike(Player& player) {
    while (player.desk().moments.showing() == nullptr && player.view().tick < to_ticks(90)) {
        player.application().match().advance(0.1, true, player.application().pixels());
    }
    player.wait(1.5);
}

TEST(Staging, LeansTheCameraUnlessMotionIsReducedAndGivesTheViewBack) {
    for (const bool is_reduced : {false, true}) {
        const Scratch home;
        home.write("settings.toml", is_reduced ? "reduced_motion = true" : "hints = true");
        Player player(home, game::Game(world_with_a_well()));
        const auto eye = [&] { return player.application().scene().camera.eye(); };
        const glm::vec3 before = eye();
        run_to_the_strike(player);
        EXPECT_THAT(player.text(), HasSubstr("Oil! "));
        EXPECT_EQ(glm::distance(eye(), before) > 100, !is_reduced);
        player.press(SDL_SCANCODE_LSHIFT);
        EXPECT_EQ(player.desk().moments.showing(), nullptr) << "any key skips it";
        player.wait(1.5);
        EXPECT_LT(glm::distance(eye(), before), 1);
    }
}

TEST(Tools, AppearAsTheyBecomeUsefulAndTheirKeysWorkAllAlong) {
    const Scratch home;
    Player player(home, game::Game(standard_seven()));
    const auto toolbar = [&] {
        std::vector<std::string> names;
        for (const ui::Landmark& mark : player.application().canvas().landmarks()) {
            if (mark.kind == ui::Landmark::Kind::control && mark.panel == "Toolbar") {
                names.push_back(mark.name);
            }
        }
        return names;
    };
    EXPECT_THAT(toolbar(), testing::UnorderedElementsAre("Rig", "More"));
    player.press(SDL_SCANCODE_T);
    EXPECT_EQ(player.desk().tools.tool(), present::Tool::tank);
    player.press(SDL_SCANCODE_ESCAPE);
    const Place seep = player.view().terrain.clearings.front();
    player.desk().order(player.view(), command::Drill{"cable", seep.x, seep.z});
    run_to_the_strike(player);
    EXPECT_THAT(toolbar(), testing::UnorderedElementsAre("Rig", "Radar", "Below", "More"));
    player.click("More");
    EXPECT_EQ(toolbar().size(), 12);
}

} // namespace
} // namespace wildcatter::test
