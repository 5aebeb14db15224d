#include "support/editing.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/goals/goals.hpp"
#include "wildcatter/rules/goals/progress.hpp"
#include "wildcatter/sim/geology/geology.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

class Level : public testing::TestWithParam<std::string> {};

TEST_P(Level, IsWonByTheExpertAndNotByTheIdleBot) {
    game::Game game(load_setup(assets, load_scenario(assets, GetParam())));
    game::Game idle(game.world());
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(1800));
    idle.run_to(to_ticks(1800));
    EXPECT_EQ(game.view().outcome, Outcome::won);
    EXPECT_NE(idle.view().outcome, Outcome::won);
    EXPECT_TRUE(conserves_oil(game.world().state));
    EXPECT_EQ(game::Game(game::save_from(game::save_document(game.save()))).world().hash(), game.world().hash());
}

INSTANTIATE_TEST_SUITE_P(ManySeeds, Level, testing::ValuesIn(campaign_ids(assets)));

TEST(Campaign, HasThirteenLevelsOf15To30MinutesEachWithItsOwnStoryAndRule) {
    std::set<std::string> palettes;
    const std::vector<std::string> ids = campaign_ids(assets);
    for (const std::string& id : std::span(ids).subspan(1)) {
        const Scenario level = load_scenario(assets, id);
        const Goal goal = level.goal.value_or(Goal{});
        palettes.insert(level.palette);
        EXPECT_FALSE(level.story.empty() || level.twist.empty()) << id;
        // One that is won by holding out takes just that long.
        const auto lasting = std::ranges::find(goal.all, Condition::Kind::time, &Condition::kind);
        const std::optional<Seconds> fixed = lasting != goal.all.end() ? std::optional(lasting->target) : std::nullopt;
        EXPECT_GE(fixed.value_or(goal.gold_seconds.value_or(0)), 15 * 60) << id;
        EXPECT_LE(fixed.value_or(goal.within_seconds.value_or(60.0 * level.minutes.value_or(max_minutes))), 30 * 60)
            << id;
    }
    EXPECT_EQ(ids.size(), 1 + 13);
    EXPECT_GE(palettes.size(), 8);
}

TEST(Scenario, NamesTheFileLineAndKeyOfEachKindOfMistake) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"titel = \"x\"", "mine.toml:2: titel"},
             {"goal = { sell_barrels = 5, gold_seconds = 9, silver_seconds = 8 }", "mine.toml:2: goal.gold_seconds"},
             {"[goal]\nwithin_seconds = 60", "goal.sell_barrels: a goal needs sell_barrels or net_worth"},
             {"[goal]\nlead = true", "mine.toml:3: goal.lead: cannot stand alone"},
             {"[tweaks]\nhaulage.town = false", "mine.toml:3: tweaks.haulage.town: cannot be removed"},
             {"heightmap_encoding = \"sepia\"", "mine.toml:2: heightmap_encoding"},
             {"tools = [\"radar\",\n\"spade\"]", "mine.toml:3: tools[1]"},
             {R"(equipment = ["cable", "laser"])", "mine.toml:2: equipment"},
             {"palette = \"mauve\"", "mine.toml:2: palette"},
             {"[[events]]\nat = 5\ntext = \"x\"\nprice = 50", "mine.toml:5: events[0].price"},
             {"[[fields]]\nat = [90000, 5]", "mine.toml:2: fields"},
             {"[tweaks]\ngeology.presure = [1, 2]", "mine.toml:3: tweaks.geology.presure"},
             {"[tweaks.markets.town]\n\nsigma = -1", "mine.toml:4: tweaks.markets.town.sigma"},
             {"[tweaks.markets.moon]\nsigma = 1", "mine.toml:2: tweaks.markets.moon"},
             {"[catalogue]\nrigs.cable.efficiency = 0.5", "mine.toml:3: catalogue.rigs.cable.efficiency"},
             {"[[events]]\ntext = \"x\"\nafter = \"nothing\"", "mine.toml:4: events[0].after: There is no event"},
             {"[[events]]\ntext = \"x\"\nid = \"a\"\nafter = \"a\"",
              "mine.toml:5: events[0].after: This event waits for itself"},
             {"[[events]]\ntext = \"x\"\nat = 1\nprice = 2\nbuyer = \"moon\"", "mine.toml:6: events[0].buyer"},
             {"[goal]\nall = [{ kind = \"takeovers\" }]", "mine.toml:3: goal.all[0].kind: A takeover needs"},
             {"[goal]\nall = [{ kind = \"cash\", target = 5, below = 9 }]", "goal.all[0].below"},
             {"camps = [[5, 5]]", "mine.toml:2: camps[0]: It must be at least 100 m inside"},
             {"wells = [{ at = [500, 500], rig = \"laser\" }]", "mine.toml:2: wells[0].rig"},
             {"bodies = [{ kind = \"gas\" }]", "mine.toml:2: bodies[0].kind"},
             {"[catalogue]\nrigs.mole.like = \"spade\"", "mine.toml:3: catalogue.rigs.mole.like"},
             {"[leases]\nreserve = 0", "mine.toml:3: leases.reserve"},
             {"roughness = 1,5", "mine.toml:2"}}) {
        EXPECT_THAT(complaint([&] { from_text("seed = 3\n" + text); }), HasSubstr(message));
    }
}

TEST(Scenario, TheManualsExampleDoesWhatItSays) {
    const std::string page = contents(source_folder / "docs/authors/scenarios.md");
    const std::size_t start = page.find("```toml\n") + 8;
    game::Game game(from_text(page.substr(start, page.find("```", start) - start)));
    EXPECT_EQ(game.view().catalogue.rigs.size(), 2);
    EXPECT_EQ(game.view().catalogue.rigs.back().cost, 3000);
    EXPECT_EQ(game.view().catalogue.radars.size(), 3);
    EXPECT_EQ(game.view().rivals.name(1), "Dry Gulch Oil");
    EXPECT_EQ(game.view().rules.markets.front().depth, 4000);
    EXPECT_FALSE(game.view().rules.earth);
    EXPECT_THAT(game.submit(command::LayPipe{SiteId{1}, "town"}).refusal, HasSubstr("no pipeline"));
    EXPECT_EQ(game.world().state.fields.back().gauge().pressure, 9);

    game.run_to(to_ticks(59));
    const Money before = game.view().company.cash;
    game.run_to(to_ticks(60));
    EXPECT_NEAR((game.view().company.cash - before).dollars(), 500, 1);
    EXPECT_THAT(game.view().county.telegram, HasSubstr("uncle"));
}

TEST(Scenario, AnEventMovesThePriceForGood) {
    game::Game game(from_text("rivals = 0\nevents = [{ at = 1, text = \"Boom\", price = 3 }]\n[tweaks]\nnews = "
                              "false\nmarkets.town.sigma = 0"));
    for (const Seconds time : {2.0, 200.0}) {
        game.run_to(to_ticks(time));
        EXPECT_NEAR(game.view().market.price, 15, 0.2);
    }
}

TEST(Scenario, FalseRemovesATableOrAnItem) {
    const game::Game bare(
        from_text("rivals = 0\n[tweaks]\ngeology.starters = false\ngeology.gaussians_per_km2 = 0\nhaulage.pipe = "
                  "false\nearth.helicopter = false\nearth.blowouts = false\n[catalogue]\nrigs.titan = false"));
    EXPECT_TRUE(bare.world().state.fields.empty());
    EXPECT_EQ(bare.view().catalogue.rigs.back().id, "diesel");
    EXPECT_THAT(quote(bare.view(), command::LayPipe{}).refusal, HasSubstr("no pipeline"));
    EXPECT_THAT(quote(bare.view(), command::TakeStick{}).refusal, HasSubstr("no helicopter"));
    EXPECT_EQ(blowout_chance(bare.view().earth_rules().blowouts, bare.view().catalogue.rigs[0], 50), 0);
    EXPECT_FALSE(from_text("[tweaks]\nearth = false\nhaulage = false\nmarkets.railhead = false").rules.haulage);

    game::Game game(from_text("seed = 7\nrivals = 0\n[tweaks]\nhaulage.rush = false\nmarkets.railhead = false"));
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(300));
    game = game::Game(game::save_from(game::save_document(game.save())));
    EXPECT_EQ(game.view().markets.size(), 1);
    EXPECT_GT(game.view().company.books.sales, 1000);
    EXPECT_EQ(game.view().company.books.contracts, 0);
    EXPECT_TRUE(game.view().haulage().rush.is_off);
}

TEST(Scenario, BooksItsGiftsAndBillsAsSuch) {
    game::Game game(
        from_text(R"(events = [{ at = 1, text = "A gift", cash = 50 }, { at = 2, text = "A bill", cash = -300 }])"));
    game.run_to(to_ticks(3));
    EXPECT_EQ(game.view().company.books.telegrams, -250);
    EXPECT_EQ(game.view().company.books.contracts, 0);
}

TEST(Scenario, ThatAsksForMoreOilThanAWorldCanHoldIsToldSo) {
    const WorldSetup setup = from_text("tweaks.geology.gaussians_per_km2 = 20");
    EXPECT_EQ(sim::richness_warning(setup, {.samples = 513, .spacing = 4}), std::nullopt);
    // 16.384 km a side at 20 to the square kilometre.
    EXPECT_THAT(sim::richness_warning(setup, {.samples = 2049, .spacing = 8}).value_or(""),
                AllOf(HasSubstr("5368"), HasSubstr("limit of 4000"), HasSubstr("74%")));
}

TEST(Scenario, OfThePlayersOwnNeverHasTheIdOfALevel) {
    const Scratch scratch;
    EXPECT_EQ(load_setup(assets, load_scenario(assets, scratch.write("tutorial", ""))).briefing.id, "tutorial.toml");
}

TEST(Goal, IsWonAsSoonAsAllOfItHoldsAndLostOnFines) {
    const auto outcome_of = [](const Goal& goal, Dollars fines) {
        sim::World world = flat_world({}, [&](WorldSetup& setup) { setup.goal = goal; });
        player(world).books.fines = -fines;
        player(world).oil.sold = Oil::from(100);
        run(world, 1);
        return world.state.outcome;
    };
    EXPECT_EQ(outcome_of({100, 900}, 0), Outcome::won);
    EXPECT_EQ(outcome_of({101, 900}, 0), Outcome::playing);
    EXPECT_EQ(outcome_of({.sell_barrels = 100, .net_worth = 1e12}, 0), Outcome::playing);
    EXPECT_EQ(outcome_of({.sell_barrels = 101, .most_fines = 50}, 50), Outcome::playing);
    EXPECT_EQ(outcome_of({.sell_barrels = 101, .most_fines = 50}, 51), Outcome::lost);
}

TEST(Medals, GoByTheTimeOfTheWinAndOnlyTheBestIsKept) {
    const Goal goal{.sell_barrels = 1, .silver_seconds = 200, .gold_seconds = 100};
    Progress progress;
    for (const auto& [time, medal] : {std::pair(201.0, Medal::bronze), {100.0, Medal::gold}, {200.0, Medal::silver}}) {
        EXPECT_EQ(goal.medal_at(time), medal);
        progress.enter({"level", medal, time});
    }
    ASSERT_EQ(progress.wins.size(), 1);
    EXPECT_EQ(std::pair(progress.wins[0].medal, progress.wins[0].seconds), std::pair(Medal::gold, 100.0));
}

TEST(ShareCode, RecreatesAnyWorldAndCatchesMostTypingMistakes) {
    Random dice{8};
    int accepted = 0;
    for (int round = 0; round < 40; ++round) {
        const Scenario chosen{.rules = round % 2 == 0 ? "classic" : "standard",
                              .seed = dice.below(UINT64_MAX),
                              .roughness = roughness_range.draw(dice),
                              .richness = richness_range.draw(dice),
                              .difficulty = static_cast<Skill>(dice.below(3))};
        const WorldSetup setup = load_setup(assets, chosen);
        std::string code = setup.briefing.share_code;
        EXPECT_EQ(Hash{}.add(load_setup(assets, from_share_code(" " + code + "\r\n"))), Hash{}.add(setup)) << code;
        code[12] = code[12] == '1' ? '2' : '1';
        accepted += static_cast<int>(complaint([&] { from_share_code(code); }) == "(accepted)");
    }
    EXPECT_LE(accepted, 1) << "the check lets one mistake in 256 through";
}

TEST(Difficulty, SetsCashUpkeepAndTheRivalsSkill) {
    const WorldSetup easy = load_setup(assets, {.difficulty = Skill::easy});
    const WorldSetup hard = load_setup(assets, {.difficulty = Skill::hard});
    EXPECT_DOUBLE_EQ(easy.rules.company.starting_cash, 3520);
    EXPECT_DOUBLE_EQ(hard.rules.company.upkeep_per_minute, 0.021);
    EXPECT_EQ(easy.rivalry.cast.at(0).skill, Skill::easy);
    EXPECT_EQ(hard.rivalry.cast.at(1).skill, Skill::hard);
}

} // namespace

} // namespace wildcatter::test
