#include "support/rivalry.hpp"
#include "wildcatter/game/playback.hpp"
#include "wildcatter/game/save.hpp"
#include "wildcatter/io/codec.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

/// All that a view gives, and what some orders around a place would be told.
Hash hash_of(const CompanyView& view, Place place) {
    Hash hash = Hash{}
                    .add(view.company)
                    .add(view.county)
                    .add(view.markets)
                    .add(view.transport)
                    .add(view.seeps)
                    .add(view.earth)
                    .add(view.outcome);
    for (CompanyId other = 0; other < view.rivals.count(); ++other) {
        hash.add(view.rivals.seen(other)).add(view.rivals.standing(other));
    }
    for (const Command& command :
         std::vector<Command>{command::Drill{"titan", place.x, place.z}, command::SinkProbe{"core", place.x, place.z},
                              command::Bid{plat_of(view).name(plat_of(view).parcel_at(place)), 900}}) {
        hash.add(quote(view, command).cost).add(quote(view, command).refusal);
    }
    return hash;
}

TEST(Rivals, CannotTellTwoWorldsApartUntilASurveyTouchesTheDifference) {
    const Place place{1000, 400};
    sim::World world = sim::new_world(load_setup(assets, {.seed = 5, .rivals = 3, .skill = Skill::hard}));
    game::Game plain(world);
    // Below the reach of the first radar. Every other field's index changes too.
    world.state.fields.insert(world.state.fields.begin(), field_at(place, 1500, 90'000));
    game::Game richer(world);
    const auto touches = [&] {
        for (CompanyId company = 0; company < 4; ++company) {
            for (const auto& [id, slice] : plain.world().slices[company]) {
                if (slice->levels != richer.world().slices[company].at(id)->levels) {
                    return true;
                }
            }
        }
        return false;
    };
    plain.hand_to_bot(ai::BotKind::expert);
    richer.hand_to_bot(ai::BotKind::expert);
    for (; !touches(); plain.run_to(plain.tick() + 60), richer.run_to(richer.tick() + 60)) {
        for (CompanyId company = 0; company < 4; ++company) {
            ASSERT_EQ(hash_of(plain.world().view(company), place), hash_of(richer.world().view(company), place))
                << plain.tick();
        }
        ASSERT_LT(plain.tick(), to_ticks(1200)) << "no survey ever found it";
    }
    const auto told = [](const game::Game& game) {
        game::Replay replay = game.replay();
        std::erase_if(replay.commands,
                      [&](const game::RecordedCommand& given) { return given.tick >= game.tick() - 60; });
        return io::to_document(replay.commands).text();
    };
    EXPECT_GT(plain.replay().commands.size(), 50);
    EXPECT_EQ(told(plain), told(richer));
}

TEST(Rivals, ShowOnlyWhatStandsInPlainView) {
    game::Game game(load_setup(assets, {.seed = 7, .skill = Skill::hard}));
    game.run_to(to_ticks(300));
    const Company& whole = game.world().state.companies[1];
    ASSERT_FALSE(whole.scans.empty());
    const Company seen = game.view().rivals.seen(1);
    EXPECT_EQ(seen.cash, Money{});
    EXPECT_TRUE(seen.scans.empty());
    EXPECT_TRUE(std::ranges::all_of(seen.probes, [](const Probe& probe) { return probe.layers.empty(); }));
    EXPECT_EQ(seen.wells.at(0).layer->entry, whole.wells[0].layer->entry);
    EXPECT_EQ(seen.wells[0].layer->pressure + seen.wells[0].gauge.pressure, 0);
}

TEST(Rivals, ThinkOnDifferentTicksAndCarryOnTheSameFromASaveOrInAReplay) {
    game::Game unbroken(load_setup(assets, {.seed = 2, .rivals = 3, .skill = Skill::hard}));
    unbroken.hand_to_bot(ai::BotKind::expert);
    unbroken.run_to(to_ticks(333.3));
    game::Game loaded(game::save_from(game::save_document(unbroken.save())));
    loaded.hand_to_bot(ai::BotKind::expert);
    while (unbroken.tick() < to_ticks(450)) {
        unbroken.run_to(unbroken.tick() + 15);
        loaded.run_to(unbroken.tick());
        ASSERT_EQ(game::first_difference(unbroken.world().state, loaded.world().state), std::nullopt);
    }
    EXPECT_TRUE(conserves_oil(unbroken.world().state));
    game::Playback playback(game::replay_from(game::replay_document(unbroken.replay())));
    for (const game::RecordedCommand& given : playback.replay().commands) {
        ASSERT_EQ(given.tick % 60, 15 * given.company);
    }
    while (!playback.finished()) {
        playback.step();
    }
    EXPECT_FALSE(playback.divergence());
    EXPECT_EQ(playback.world().hash(), unbroken.world().hash());
}

/// What the first rival says to the offer that is open.
command::Answer answer_of_rival(sim::World& world) {
    ai::Bot bot = ai::new_bot(ai::BotKind::expert, world.view(1), world.stage->setup.rivalry.cast[0]);
    for (int tick = 0; tick < 600; ++tick, sim::step(world)) {
        for (const Command& command : ai::think(world.view(1), bot)) {
            if (const auto* answer = std::get_if<command::Answer>(&command)) {
                must(world, 1, *answer);
                return *answer;
            }
        }
    }
    throw std::runtime_error("no answer came");
}

TEST(Rivals, NameTheirTermsAndRememberABrokenQuota) {
    sim::World world = contested_world();
    must(world, command::OfferForWell{SiteId{2}, 0});
    const Dollars asked = answer_of_rival(world).counter.value();
    EXPECT_GT(asked, 500);
    must(world, command::Answer{OfferId{1}, false});

    must(world, command::OfferQuota{SiteId{1}, SiteId{2}, 2});
    EXPECT_NEAR(answer_of_rival(world).counter.value(), 10 * (1 - 0.35), 0.11);
    must(world, command::Answer{OfferId{2}, true});
    must(world, command::BreakQuota{OfferId{2}});

    must(world, command::OfferQuota{SiteId{1}, SiteId{2}, 9});
    const command::Answer spurned = answer_of_rival(world);
    EXPECT_FALSE(spurned.accept || spurned.counter);
    must(world, command::OfferForWell{SiteId{2}, 0});
    EXPECT_GT(answer_of_rival(world).counter.value(), 1.6 * asked);
}

class Homesteads : public testing::TestWithParam<int> {};

TEST_P(Homesteads, AreAlikeAndEachSellsWithinTwoMinutes) {
    for (int seed = GetParam(); seed < GetParam() + 10; ++seed) {
        game::Game game(load_setup(assets, {.seed = static_cast<std::uint64_t>(seed), .rivals = 3}));
        game.hand_to_bot(ai::BotKind::expert);
        game.run_to(to_ticks(120));
        const sim::World& world = game.world();
        for (CompanyId company = 0; company < 4; ++company) {
            const CompanyView view = world.view(company);
            EXPECT_GT(view.company.oil.sold, Oil{}) << "seed " << seed << ", company " << company;
            EXPECT_GE(std::ranges::count_if(view.seeps, [&](Place seep) { return may_drill(view, seep); }), 2);
            EXPECT_EQ(world.state.fields[std::size_t{2} * company].initial_pressure,
                      world.state.fields[0].initial_pressure);
            EXPECT_NEAR(world.state.fields[std::size_t{2} * company].initial_volume.barrels(),
                        world.state.fields[0].initial_volume.barrels(), 1);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(ManySeeds, Homesteads, testing::Values(1, 11, 21, 31));

} // namespace

} // namespace wildcatter::test
