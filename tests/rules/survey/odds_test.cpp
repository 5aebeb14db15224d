#include "support/calibration.hpp"
#include "support/rivalry.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

Chance chance_under(const sim::World& world, Place place, Metres reach = 1000) {
    Odds odds;
    odds.update(world.view());
    return odds.along(place, {}, 0, reach);
}

Hash hash_of(const Odds& odds) {
    Hash hash;
    for (int cell = 0; cell < odds.side() * odds.side() * odds.bands(); ++cell) {
        hash.add(odds.in_cell(cell % odds.side(), cell / odds.side() % odds.side(), cell / odds.side() / odds.side()));
    }
    return hash;
}

TEST(TheOdds, RiseOverAnEchoAndFallOverSilenceAndNotOnARepeat) {
    sim::World world = flat_world({field_at({1000, 700}, 420)});
    const double prior = chance_under(world, {1000, 700}).of_oil;
    must(world, command::Survey{"handcart", {{500, 700}, {1400, 700}}});
    const Chance scanned = chance_under(world, {1000, 700});
    EXPECT_GT(scanned.of_oil, 0.9);
    EXPECT_EQ(scanned.depth, 450);
    EXPECT_LT(chance_under(world, {600, 700}, 400).of_oil, 0.03);
    EXPECT_EQ(chance_under(world, {1000, 1400}).of_oil, prior);
    must(world, command::Survey{"handcart", {{500, 700}, {1400, 700}}});
    EXPECT_EQ(chance_under(world, {1000, 700}).of_oil, scanned.of_oil);

    Odds odds;
    odds.update(world.view());
    EXPECT_NEAR(odds.prospects().at(0).place.x, 1000, 70);
    EXPECT_NEAR(odds.prospects().at(0).place.z, 700, 40);
}

TEST(TheOdds, HeedARivalsStrikesAndDryHolesButNotItsCores) {
    sim::World world = shared_world({field_at({992, 512}, 220), field_at({992, 736}, 620)});
    const Place dry{1152, 640};
    const double prior = chance_under(world, {992, 736}).of_oil;
    must(world, 1, command::SinkProbe{"auger", 992, 736});
    run(world, 30);
    EXPECT_EQ(chance_under(world, {992, 736}).of_oil, prior);
    must(world, 1, command::Drill{"example", 992, 512});
    must(world, 1, command::Drill{"example", dry.x, dry.z});
    run(world, 5);
    must(world, 1, command::Demolish{SiteId{3}});
    EXPECT_GT(chance_under(world, {992, 512}).of_oil, 0.98);
    EXPECT_LT(chance_under(world, dry).of_oil, prior / 4);
}

TEST(TheOdds, KeptUpToDateAreTheSameAsWorkedOutAfresh) {
    game::Game game(load_setup(assets, {.seed = 3}));
    game.hand_to_bot(ai::BotKind::expert);
    Odds kept;
    while (game.tick() < to_ticks(400)) {
        game.run_to(game.tick() + to_ticks(20));
        kept.update(game.view(), 1);
    }
    ASSERT_TRUE(game.submit(command::Demolish{game.view().company.probes.at(0).id}).allowed());
    EXPECT_FALSE(kept.update(game.view(), 1));
    EXPECT_TRUE(kept.update(game.view()));
    Odds fresh;
    fresh.update(game.view());
    EXPECT_EQ(hash_of(kept), hash_of(fresh));
}

TEST(TheOdds, ListTheSameProspectsHoweverOftenTheyAreAsked) {
    const auto listed = [](const Odds& odds) {
        std::vector<std::array<double, 4>> rows;
        for (const Prospect& prospect : odds.prospects()) {
            rows.push_back({prospect.place.x, prospect.place.z, prospect.depth, prospect.chance});
        }
        return rows;
    };
    game::Game game(load_setup(assets, {.rules = "classic", .seed = 3}));
    game.hand_to_bot(ai::BotKind::expert);
    Odds kept;
    while (game.tick() < to_ticks(600)) {
        game.run_to(game.tick() + to_ticks(30));
        if (game.tick() == to_ticks(450)) {
            ASSERT_TRUE(game.submit(command::Demolish{game.view().company.probes.at(0).id}).allowed());
        }
        kept.update(game.view());
        Odds fresh;
        fresh.update(game.view());
        ASSERT_EQ(listed(kept), listed(fresh)) << "at tick " << game.tick();
    }
    EXPECT_GT(kept.prospects().size(), 10);
}

class OddsOf200 : public testing::TestWithParam<int> {};

// scripts/tournament measures the same under the standard rules, whose games take longer.
TEST_P(OddsOf200, AreCalibratedWithinTenPoints) {
    Calibration tally;
    for (int seed = 1; seed <= GetParam(); ++seed) {
        game::Game game(
            load_setup(assets, {.rules = "classic", .seed = static_cast<std::uint64_t>(seed), .rivals = seed % 2}));
        game.hand_to_bot(ai::BotKind::expert);
        game.run_to(to_ticks(120 + seed % 8 * 50));
        tally.add(Calibration::of(game.world()));
    }
    for (std::size_t index = 0; index < 9; ++index) {
        const Calibration::Count count = tally.counts.at(index / 3).at(index % 3);
        EXPECT_GT(count.marked, 200);
        EXPECT_NEAR(count.share(), Calibration::marks.at(index % 3), 0.1) << Calibration::kinds.at(index / 3);
    }
}

INSTANTIATE_TEST_SUITE_P(ManySeeds, OddsOf200, testing::Values(200));

TEST(TheOdds, AreTheSameFromSharedTablesAsFromTheirOwn) {
    sim::World world = flat_world({field_at({1000, 700}, 420)});
    must(world, command::Survey{"handcart", {{500, 700}, {1400, 700}}});
    CompanyView alone = world.view();
    alone.radar_tables = nullptr;
    Odds own;
    own.update(alone);
    for (int company = 0; company < 2; ++company) {
        Odds shared;
        shared.update(world.view());
        EXPECT_EQ(hash_of(shared), hash_of(own));
        EXPECT_EQ(world.radar_tables.size(), 1);
    }
}

} // namespace

} // namespace wildcatter::test
