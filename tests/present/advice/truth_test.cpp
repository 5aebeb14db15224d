#include "support/earth.hpp"
#include "support/files.hpp"
#include "wildcatter/present/advice/tutorial.hpp"
#include "wildcatter/present/controls/desk.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"
#include "wildcatter/present/market/accounts.hpp"
#include "wildcatter/present/scene/look.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

/// Advice that uses one of these words must carry that command, so that quoting the command checks the words.
bool words_match_command(const std::string& text, const std::optional<present::Suggestion>& suggestion) {
    using namespace command;
    const std::map<std::string, Command> words{
        {"a pipeline.", LayPipe{}}, {"a truck", BuyTruck{}},   {"a tank.", BuildTank{}},
        {"Press Deeper", Deepen{}}, {"An upgrade", Upgrade{}}, {"Upgrade to", Upgrade{}},
        {"Demolish", Demolish{}},   {"Borrow", Borrow{}},      {"Sell", Sell{}},
        {"Best", SetEnergy{}},      {"a rig on", Drill{}},     {"Choose Rig", Drill{}},
        {"Choose Radar", Survey{}}, {"probe it", SinkProbe{}}, {"by road", Connect{}},
        {"a berm", Reshape{}},      {"Sump,", BuildSump{}},    {"bid", Bid{}}};
    return std::ranges::all_of(words, [&](const auto& word) {
        return text.find(word.first) == std::string::npos ||
               (suggestion && suggestion->command.index() == word.second.index());
    });
}

class AdviceInALongGame : public testing::TestWithParam<std::string> {};

TEST_P(AdviceInALongGame, IsNeverRefused) {
    std::set<std::size_t> kinds;
    for (const ai::BotKind bot : {ai::BotKind::blind, ai::BotKind::seeps, ai::BotKind::expert}) {
        const bool is_sandbox = GetParam() == "standard" || GetParam() == "classic";
        game::Game game(load_setup(assets, is_sandbox ? Scenario{.rules = GetParam(), .seed = 7}
                                                      : load_scenario(assets, GetParam())));
        game.hand_to_bot(bot);
        const auto check = [&](const std::string& text, const std::optional<present::Suggestion>& suggestion) {
            ASSERT_TRUE(words_match_command(text, suggestion)) << text;
            if (suggestion) {
                const Quote quoted = quote(game.view(), suggestion->command);
                ASSERT_TRUE(suggestion->needs_saving ? quoted.lacks_only_cash : quoted.allowed())
                    << text << " " << quoted.refusal;
                kinds.insert(suggestion->command.index());
            }
        };
        for (int second = 7; second < 900 && !game.is_over() && !HasFailure(); second += 7) {
            const present::Hint hint = present::next_hint(game.view());
            check(hint.text, hint.suggestion);
            for (const Well& well : game.view().company.wells) {
                const present::Diagnosis diagnosis = present::diagnose(game.view(), well);
                check(diagnosis.reason, diagnosis.suggestion);
            }
            game.run_to(to_ticks(second));
        }
    }
    EXPECT_GE(kinds.size(), 5);
}

std::vector<std::string> every_kind_of_game() {
    std::vector<std::string> ids = campaign_ids(assets);
    ids.insert(ids.end(), {"standard", "classic"});
    return ids;
}

INSTANTIATE_TEST_SUITE_P(ManySeeds, AdviceInALongGame, testing::ValuesIn(every_kind_of_game()));

/// A cable rig, well 1, at its best energy on a field this large, 100 m down.
sim::World one_well_on(Barrels volume, std::vector<sim::Field> others = {}) {
    others.push_back(field_at({1000, 1000}, 100, volume));
    sim::World world = flat_world(std::move(others));
    must(world, command::Drill{"cable", 1000, 1000});
    must(world, command::SetEnergy{SiteId{1}, 0.8});
    run(world, 21);
    return world;
}

TEST(Advice, RecommendsAnUpgradeOnlyWhereTheOilWouldRepayIt) {
    const auto advice_on = [](Barrels volume) {
        sim::World world = one_well_on(volume);
        must(world, command::SetEnergy{SiteId{1}, present::advised_energy(world.view(), player(world).wells[0])});
        run(world, tick_seconds);
        return present::diagnose(world.view(), player(world).wells[0]).suggestion;
    };
    // The cheapest upgrade costs $3,760, and oil fetches about $5. The rig that is there lifts 1,800 barrels in the
    // time.
    EXPECT_TRUE(std::holds_alternative<command::Upgrade>(advice_on(50'000).value().command));
    EXPECT_FALSE(advice_on(700));
    EXPECT_FALSE(advice_on(15));
}

TEST(Advice, SaysToDrillDeeperOnlyTowardOilThatACoreHasShown) {
    sim::World world = one_well_on(10, {field_at({1000, 1000}, 300)});
    run(world, 30);
    const Well& well = player(world).wells[0];
    ASSERT_EQ(well.state, WellState::depleted);
    EXPECT_EQ(present::energy_in_use(world.view(), well), 0) << "though it is set to 0.8";
    EXPECT_TRUE(
        std::holds_alternative<command::Demolish>(present::diagnose(world.view(), well).suggestion.value().command));
    player(world).probes.push_back(
        {.id = SiteId{9}, .plot = well.plot, .finished = true, .layers = {{FindId{2}, 300, 335, 8}}});
    EXPECT_THAT(present::diagnose(world.view(), well).reason, HasSubstr("oil at 300 m. Press Deeper"));
}

TEST(Advice, NeverPointsToASeepThatIsDrained) {
    sim::World world = one_well_on(40);
    const Place seep = world.state.seeps.emplace_back(Place{1000, 1000});
    run(world, 30);
    must(world, command::Sell{1});
    must(world, command::Demolish{SiteId{1}});
    EXPECT_FALSE(present::is_untapped(world.view(), seep));
    EXPECT_NE(present::next_hint(world.view()).control, "Rig");
    Odds odds;
    odds.update(world.view());
    EXPECT_THAT(present::prospectus(world.view(), odds, {"cable", seep.x, seep.z}, Money::from(600)).text,
                HasSubstr("drained"));
}

TEST(RigPreview, IsOfTheDepthThatWasPickedOnAScan) {
    const sim::World& world = seed_seven();
    Odds odds;
    odds.update(world.view());
    const Place seep = world.view().seeps.front();
    present::Tools tools;
    tools.aim_at(world.catalogue(), present::Tool::rig, {seep, 830, 730});
    EXPECT_THAT(tools.outlook(world.view(), odds, seep).text, HasSubstr("about 830 m down"));
    tools.choose_tier(0);
    EXPECT_EQ(tools.outlook(world.view(), odds, seep).text, "830 m is too deep for this rig");
}

TEST(Names, CountEachCompanysWellsProbesAndTanksApartAndNeverChange) {
    sim::World world = flat_world({});
    world.state.last_site = SiteId{40};
    for (const Command& order :
         std::vector<Command>{command::Drill{"cable", 500, 500}, command::SinkProbe{"auger", 600, 500},
                              command::Drill{"cable", 700, 500}, command::Demolish{SiteId{41}}}) {
        must(world, order);
    }
    EXPECT_EQ(present::site_name(world.view(), SiteId{42}), "Auger probe 1");
    EXPECT_EQ(present::site_name(world.view(), SiteId{43}), "Cable-tool rig 2");
}

TEST(TopBar, ShowsHowCashHasReallyMoved) {
    sim::World world = one_well_on(50'000);
    run(world, 70);
    ASSERT_GT(player(world).net_production(), 2);
    const auto flow = [&] { return present::cash_flow(present::ledger_for_last(world.view(), 60).books); };
    EXPECT_EQ(flow(), 0) << "oil brings in nothing until it is sold";
    must(world, command::Borrow{300});
    EXPECT_EQ(flow(), 0) << "a loan is no income";
    must(world, command::Repay{300});
    must(world, command::SinkProbe{"auger", 600, 500});
    run(world, 55);
    EXPECT_EQ(flow(), -180);
    run(world, 10);
    EXPECT_EQ(flow(), 0);
}

TEST(TopBar, KeepsItsOilWhenATruckLoads) {
    sim::World world = world_with_a_well();
    must(world, command::Connect{SiteId{1}});
    while (first_truck(world).load == Oil{}) {
        sim::step(world);
    }
    EXPECT_EQ(present::oil_holdings(world.view()).held, player(world).oil.extracted.barrels());
}

TEST(Models, KeepTheHelicoptersBodyAtEveryDistance) {
    const present::Look look(assets);
    for (std::size_t grade = 0; grade < present::mesh_grades; ++grade) {
        const present::Mesh& mesh = look.models.meshes()[look.models["helicopter"].first_mesh + grade];
        // Only the cabin is so wide above the skids.
        EXPECT_TRUE(std::ranges::any_of(mesh.vertices, [](const present::Vertex& vertex) {
            return vertex.position.x > -6 && vertex.position.y > 4 && std::abs(vertex.position.z) > 2.5F;
        })) << grade;
    }
}

class TutorialAfterAnyCommands : public testing::TestWithParam<int> {};

TEST_P(TutorialAfterAnyCommands, IsWonByDoingWhatItSays) {
    game::Game game(load_setup(assets, load_scenario(assets, "tutorial")));
    Random dice{derive_seed(GetParam(), "tutorial")};
    for (int given = 0; given < 60 && !game.is_over();) {
        if (game.submit(random_command(game.view(), dice)).allowed()) {
            ++given;
            game.run_to(game.tick() + static_cast<Tick>(dice.below(120)));
        }
    }
    const present::Desk desk(game.view().terrain);
    present::Instruction instruction;
    for (int turn = 0; turn < 900 && !game.is_over(); ++turn) {
        instruction = present::next_instruction(game.view(), desk);
        ASSERT_EQ(instruction.command ? game.submit(*instruction.command).refusal : "", "") << instruction.text;
        game.run_to(game.tick() + to_ticks(2));
    }
    EXPECT_EQ(game.view().outcome, Outcome::won) << instruction.text;
}

INSTANTIATE_TEST_SUITE_P(ManySeeds, TutorialAfterAnyCommands, testing::Range(0, 12));

} // namespace

} // namespace wildcatter::test
