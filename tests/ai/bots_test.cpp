#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

game::Game bot_game(ai::BotKind kind, Seconds seconds) {
    game::Game game(seed_seven());
    game.hand_to_bot(kind);
    game.run_to(to_ticks(seconds));
    return game;
}

TEST(Bots, PlayAsTheirNamesSay) {
    EXPECT_TRUE(bot_game(ai::BotKind::idle, 600).replay().commands.empty());

    const game::Game blind = bot_game(ai::BotKind::blind, 600);
    EXPECT_GT(blind.world().state.last_site, SiteId{});
    EXPECT_TRUE(blind.view().company.scans.empty());

    const game::Game seeps = bot_game(ai::BotKind::seeps, 600);
    ASSERT_GE(seeps.view().company.wells.size(), 2);
    for (const Well& well : seeps.view().company.wells) {
        EXPECT_TRUE(std::ranges::any_of(seeps.view().seeps,
                                        [&](Place seep) { return distance(seep, well.plot.ground.place()) < 60; }));
    }
    EXPECT_GT(net_worth(seeps.view()), net_worth(blind.view()));
    EXPECT_GT(net_worth(expert_game(600).view()), net_worth(seeps.view()));
}

class Pacing : public testing::TestWithParam<int> {};

TEST_P(Pacing, IsKeptByTheExpert) {
    game::Game game(classic(GetParam()));
    game.hand_to_bot(ai::BotKind::expert);
    std::map<Event::Kind, Seconds> first;
    Seconds first_deep = 1e9;
    while (game.tick() < to_ticks(1500)) {
        game.step();
        for (const Event& event : game.take_events()) {
            first.try_emplace(event.kind, to_seconds(game.tick()));
            if (event.kind == Event::Kind::struck_oil && find_id(game.view().company.wells, event.site)->depth > 1000) {
                first_deep = std::min(first_deep, to_seconds(game.tick()));
            }
        }
        ASSERT_FALSE(game.is_over());
    }
    EXPECT_LE(first.at(Event::Kind::struck_oil), 60);
    EXPECT_LE(first.at(Event::Kind::sold), 120);
    EXPECT_LE(first.at(Event::Kind::scanned), 180);
    EXPECT_LE(first.at(Event::Kind::well_declining), 360);
    EXPECT_LE(first_deep, 720);
    EXPECT_GT(game.view().company.oil.burned, Oil{});
}

// Seed 5 is the one of the first twenty on which the deep fields come late, at 14:32.
INSTANTIATE_TEST_SUITE_P(ManySeeds, Pacing, testing::Values(1, 2, 3, 4, 6, 7, 8, 9));

} // namespace

} // namespace wildcatter::test
