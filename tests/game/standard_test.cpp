#include "support/files.hpp"
#include "support/haulage.hpp"
#include "wildcatter/game/playback.hpp"
#include "wildcatter/io/archive.hpp"

#include <nlohmann/json.hpp>

namespace wildcatter::test {

namespace {

TEST(Twin, SavedInMidDeliveryAndAtTheWheelMatchesAtEveryTick) {
    game::Game unbroken = standard_expert_game(720);
    const Transport& transport = unbroken.view().transport;
    while (unbroken.view().tick < to_ticks(1500) &&
           (transport.pipes.empty() ||
            std::ranges::none_of(
                transport.vehicles, [](const Vehicle& truck) { return truck.load > Oil{} && truck.speed > 0; }))) {
        unbroken.step();
    }
    const VehicleId truck =
        std::ranges::find_if(transport.vehicles, [](const Vehicle& vehicle) { return vehicle.truck.has_value(); })->id;
    ASSERT_TRUE(unbroken.submit(command::TakeWheel{truck}).allowed() &&
                unbroken.submit(command::Steer{1, 0.1}).allowed());
    ASSERT_FALSE(transport.pipes.empty());

    game::Game loaded(game::save_from(io::unpack(io::pack(game::save_document(unbroken.save())))));
    loaded.hand_to_bot(ai::BotKind::expert);
    for (int tick = 0; tick < 60 * 60; ++tick) {
        ASSERT_EQ(game::first_difference(unbroken.world().state, loaded.world().state), std::nullopt);
        unbroken.step();
        loaded.step();
    }
}

TEST(Save, WhoseTransportMakesNoSenseIsRefused) {
    const game::Save save = standard_expert_game(300).save();
    const std::string transport = "/state/transport";
    const std::vector<std::pair<std::string, io::Json>> edits{{"/state/markets", io::Json::array()},
                                                              {"/state/stories/0/headline", 99},
                                                              {"/setup/districts", io::Json::array()},
                                                              {"/state/companies/0/held", io::Json::array()},
                                                              {"/state/companies/0/wells/0/stock/microbarrels", 1},
                                                              {transport + "/roads", io::Json::array()},
                                                              {transport + "/roads/0/points/0/0", 5},
                                                              {transport + "/town/gates/0", 99'999},
                                                              {transport + "/town/customers", io::Json::array()},
                                                              {transport + "/last_id", 1},
                                                              {transport + "/vehicles/0/tile", 99'999},
                                                              {transport + "/vehicles/0/leg", 500},
                                                              {transport + "/vehicles/0/path", {1, 900, 3}},
                                                              {transport + "/vehicles/0/facing", {0, 0}},
                                                              {transport + "/vehicles/0/load/microbarrels", 5}};
    for (const auto& [path, value] : edits) {
        io::Document document = game::save_document(save);
        document.json().at(io::Json::json_pointer(path)) = value;
        EXPECT_NE(complaint([&] { game::save_from(std::move(document)); }), "(accepted)") << path;
    }
}

TEST(Bots, PlayTheStandardRules) {
    const auto worth = [](ai::BotKind kind) {
        game::Game game(standard_seven());
        game.hand_to_bot(kind);
        game.run_to(to_ticks(1500));
        EXPECT_FALSE(game.is_over());
        return net_worth(game.view()).dollars();
    };
    EXPECT_GT(worth(ai::BotKind::seeps), 4 * 2200);
    EXPECT_LT(worth(ai::BotKind::blind), worth(ai::BotKind::seeps));
    EXPECT_GT(worth(ai::BotKind::expert), 2 * worth(ai::BotKind::seeps));
}

} // namespace

} // namespace wildcatter::test
