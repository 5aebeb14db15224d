#include "support/player.hpp"

#include <glad/gl.h>

namespace wildcatter::test {

namespace {

TEST(Playing, PlacesARigAndSellsOilThroughRealInput) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    const Place seep = player.view().terrain.clearings.front();
    player.click("Rig");
    player.move(player.pixel_of(seep));
    EXPECT_THAT(player.text(), HasSubstr("$600 99% chance of oil"));
    player.click(player.pixel_of(seep));
    ASSERT_EQ(player.company().wells.size(), 1);
    EXPECT_EQ(player.company().cash.dollars(), 800);

    player.click("Fastest");
    player.wait(6);
    player.press(SDL_SCANCODE_SPACE);
    player.click("Log");
    EXPECT_THAT(player.text(), HasSubstr("struck oil!"));
    player.click("Close");
    const Oil stored = player.company().oil.stored;
    const Dollars price = player.view().market.price;
    ASSERT_GT(stored, Oil::from(50));

    player.click("Sell");
    EXPECT_EQ(player.company().oil.sold, stored);
    EXPECT_NEAR(player.view().market.price, std::max(1.0, price * 100 / (100 + stored.barrels())), 1e-9);
    EXPECT_GE(player.company().cash.dollars(), 800 + stored.barrels());
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

TEST(Playing, DrawsARadarLineAndProbesWhatIsClickedOnTheSlice) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    const std::vector<Place> seeps = player.view().terrain.clearings;
    player.click("Radar");
    player.drag(player.pixel_of(seeps[0]), player.pixel_of(seeps[1]));
    ASSERT_EQ(player.company().scans.size(), 1);
    EXPECT_NEAR(path_length(player.company().scans[0].path), distance(seeps[0], seeps[1]), 10);
    EXPECT_THAT(player.text(), AllOf(HasSubstr("1,000 m"), HasSubstr("Cable-tool rig")));

    player.click("Slice", 0.1F, 0.7F);
    EXPECT_EQ(player.desk().tools.tier(), 1) << "700 m needs the rotary rig";
    player.click("Probe first");
    player.click("Probe here");
    ASSERT_EQ(player.company().probes.size(), 1);
    EXPECT_LT(distance(player.company().probes[0].plot.ground.place(), seeps[0] + (seeps[1] - seeps[0]) * 0.1), 10);
}

TEST(Playing, RefusesCancelsAndUndoes) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    player.press(SDL_SCANCODE_SPACE);
    player.press(SDL_SCANCODE_R);
    player.click(player.pixel_of(player.view().camp()));
    EXPECT_THAT(player.text(), HasSubstr("Too close to the camp"));
    player.drag({640, 300}, {640, 300}, SDL_BUTTON_RIGHT);
    EXPECT_EQ(player.desk().tools.tool(), present::Tool::none);

    player.press(SDL_SCANCODE_R);
    player.click(player.pixel_of(player.view().terrain.clearings.front()));
    ASSERT_EQ(player.company().wells.size(), 1);
    player.click("Undo");
    EXPECT_TRUE(player.company().wells.empty());
    EXPECT_EQ(player.company().cash.dollars(), 1400);
}

TEST(Playing, SetsEnergyAndOrdersFromThePanels) {
    const Scratch home;
    game::Game game(seed_seven());
    const Place seep = game.view().terrain.clearings.front();
    game.submit(command::Drill{"cable", seep.x, seep.z});
    game.run_to(to_ticks(40));
    Player player(home, std::move(game));
    player.click(player.pixel_of(seep));
    player.click("Energy");
    EXPECT_NEAR(player.company().wells[0].manual_energy, 0.4, 0.03);
    player.click("Best");
    EXPECT_EQ(player.company().wells[0].manual_energy, 0) << "a fresh field needs none";
    player.click("Orders");
    player.click("Place order");
    EXPECT_EQ(player.company().orders.size(), 1);
}

TEST(Playing, EndsOnAClearScreen) {
    const Scratch home;
    game::Game game(load_setup(assets, {.seed = 7, .goal = Goal{100, 1}}));
    Player player(home, std::move(game));
    player.wait(1.5);
    EXPECT_THAT(player.text(), HasSubstr("After 0:01 You lost Time ran out"));
    player.click("Retry");
    EXPECT_EQ(player.view().outcome, Outcome::playing);
}

} // namespace

} // namespace wildcatter::test
