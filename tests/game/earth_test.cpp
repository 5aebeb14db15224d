#include "support/earth.hpp"
#include "support/files.hpp"
#include "wildcatter/game/playback.hpp"
#include "wildcatter/game/save.hpp"
#include "wildcatter/io/archive.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace wildcatter::test {

namespace {

/// On seed 7's own hills: a gusher, a fresh berm and crater, poured water, burning oil and a charge in the air.
game::Game calamity() {
    sim::World world = standard_seven();
    player(world).cash = Money::from(1e6);
    const Place site = world.stage->terrain.clearings.front();
    for (sim::Field& field : world.state.fields) {
        field.initial_pressure = 12;
    }
    blow_out(world, site);
    game::Game game(world);
    const auto order = [&](const Command& command) { EXPECT_EQ(game.submit(command).refusal, ""); };
    order(command::TakeStick{});
    order(command::MoveStick{1, 0.2, 0});
    game.run_to(world.state.tick + to_ticks(12));
    order(command::Reshape{command::Work::berm, {site + Place{60, -50}, site + Place{60, 50}}});
    order(command::Pour{site.x - 50, site.z});
    order(command::Blast{site.x, site.z + 30});
    order(command::FireCharge{ChargeUse::crater});
    game.run_to(game.view().tick + 9);
    return game;
}

TEST(Twin, SavedInTheMiddleOfASpillAFireAndAFlightMatchesAtEveryTick) {
    game::Game unbroken = calamity();
    for_each_field(unbroken.view().earth,
                   [](std::string_view name, const auto& patches) { EXPECT_FALSE(patches.empty()) << name; });
    // A load wakes every patch, so each of these also checks that no sleeping one had anything left to do.
    for (int load = 0; load < 4; ++load) {
        game::Game loaded(game::save_from(io::unpack(io::pack(game::save_document(unbroken.save())))));
        for (int tick = 0; tick < 8 * 60; ++tick) {
            ASSERT_EQ(loaded.world().hash(), unbroken.world().hash())
                << game::first_difference(unbroken.world().state, loaded.world().state).value_or("");
            unbroken.step();
            loaded.step();
        }
        EXPECT_EQ(loaded.view().terrain.heights, unbroken.view().terrain.heights);
        EXPECT_TRUE(conserves_oil(loaded.world().state));
    }
}

TEST(Replay, OfASpillAFireAndAFlightHolds) {
    game::Game game = calamity();
    game.run_to(game.view().tick + to_ticks(10));
    game::Playback playback(game::replay_from(io::unpack(io::pack(game::replay_document(game.replay())))));
    while (!playback.finished()) {
        playback.step();
    }
    EXPECT_FALSE(playback.divergence());
    EXPECT_EQ(playback.world().hash(), game.world().hash());
}

TEST(Save, WhoseGroundOrHelicopterMakesNoSenseIsRefused) {
    const game::Save save = calamity().save();
    const std::string earth = "/state/earth";
    const std::string helicopter = "/state/companies/0/helicopter";
    const std::vector<std::pair<std::string, io::Json>> edits{{earth + "/scars/0/id", 4096},
                                                              {earth + "/scars/1/id", 0},
                                                              {earth + "/scars/0/rise", "30000*256"},
                                                              {earth + "/scars/0/matter", "99*256"},
                                                              {earth + "/oil/0/depth", "1*256"},
                                                              {earth + "/water/0/depth", "-1*256"},
                                                              {earth + "/water/0/east", "9000*256"},
                                                              {earth + "/fires/0/age", "1*300"},
                                                              {"/setup/rules/earth", nullptr},
                                                              {"/state/companies/0/wells/0/layer", nullptr},
                                                              {helicopter + "/position/0", 9000},
                                                              {helicopter + "/facing", {0, 0}},
                                                              {helicopter + "/is_airborne", false},
                                                              {helicopter + "/stick/turn", 2},
                                                              {helicopter + "/charges/0/position/2", -50}};
    for (const auto& [path, value] : edits) {
        io::Document document = game::save_document(save);
        document.json().at(io::Json::json_pointer(path)) = value;
        EXPECT_NE(complaint([&] { game::save_from(std::move(document)); }), "(accepted)") << path;
    }
}

TEST(Bots, TheExpertBuysPreventersAndCapsAGusher) {
    sim::World world = standard_seven();
    const Place site = free_site_near(world.view(), open_country, 200).value();
    player(world).cash = Money::from(6000);
    blow_out(world, site);
    game::Game game(world);
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(150));
    EXPECT_FALSE(game.view().company.wells.front().gusher);
    EXPECT_GT(std::ranges::count(standard_expert_game(900).view().company.wells, true, &Well::preventer), 0);
}

TEST(Bots, TheBlindOneSuffersABlowout) {
    game::Game game(standard_seven());
    game.hand_to_bot(ai::BotKind::blind);
    while (game.view().earth.oil.empty() && game.view().tick < to_ticks(1500)) {
        game.step();
    }
    EXPECT_GT(game.view().company.oil.spilled, Oil{});
}

} // namespace

} // namespace wildcatter::test
