#include "support/files.hpp"
#include "support/player.hpp"
#include "support/rivalry.hpp"
#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

/// All that company 2 is shown of a world, as it opens every panel and a second goes by.
std::string all_shown_to_company_two(const sim::World& world) {
    const Scratch home;
    home.write("settings.toml", "hints = true");
    Player player(home, game::Game(world), {1280, 720}, true, 2);
    player.wait(1);
    player.click("Pause");
    player.wait(1);
    std::string shown = player.text();
    for (const char* control :
         {"Wells", "Trucks", "Charts", "Scans", "Bank", "Orders", "Land", "Odds", "Heli", "Below"}) {
        player.click(control);
        player.desk().camera.settle();
        player.frames();
        shown += "\n" + player.text();
    }
    player.desk().selected = world.state.companies[0].wells.at(0).id;
    player.frames();
    return shown + "\n" + player.text();
}

TEST(AnotherSeat, IsShownNothingOfCompanyZerosPrivateState) {
    game::Game game(load_setup(assets, {.seed = 7, .rivals = 0, .players = 3}));
    game.hand_to_bot(0, ai::BotKind::expert);
    game.hand_to_bot(2, ai::BotKind::expert);
    game.run_to(to_ticks(150));
    sim::World other = game.world();
    Company& secret = other.state.companies[0];
    secret.cash += Money::from(777'000);
    secret.books.sales += 12'345;
    secret.wells[0].manual_energy = 0.123;
    must(other, 0, command::Borrow{321});
    must(other, 0, command::PlaceOrder{987});
    must(other, 0, command::Survey{"wagon", {{300, 300}, {900, 900}}});
    must(other, 0, command::TakeWheel{std::ranges::find_if(other.state.transport.vehicles, [](const Vehicle& vehicle) {
                                          return vehicle.is_truck_of(0);
                                      })->id});
    other.state.transport.rush_of(0) = Rush{.barrels = 77, .pay = Money::from(4321), .ends = to_ticks(190)};

    const std::string shown = all_shown_to_company_two(game.world());
    EXPECT_EQ(all_shown_to_company_two(other), shown);
    EXPECT_THAT(shown, HasSubstr("Cable-tool rig 2"));
}

TEST(AnotherSeat, OpensOnItsOwnSeepsGivesItsOwnOrdersAndIsKeptByItsSaves) {
    const Scratch home;
    Player player(home, game::Game(load_setup(assets, {.seed = 7, .rivals = 0, .players = 3})), {1280, 720}, true, 2);
    player.click("Rig");
    player.click(player.pixel_of(player.view().terrain.clearings.at(4)));
    player.press(SDL_SCANCODE_F5);
    player.press(SDL_SCANCODE_F9);
    const std::vector<Company>& companies = player.application().match().world().state.companies;
    EXPECT_EQ(companies[2].wells.size(), 1);
    EXPECT_TRUE(companies[0].wells.empty());
    EXPECT_EQ(player.view().self, 2);
}

} // namespace

} // namespace wildcatter::test
