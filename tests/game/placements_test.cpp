#include "support/editing.hpp"
#include "wildcatter/game/trial.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/sim/geology/landscape.hpp"

namespace wildcatter::test {

namespace {

TEST(Placements, AreThereFromTheFirstTick) {
    game::Game game(from_text(eventful_scenario));
    const CompanyView view = game.view();
    EXPECT_EQ(view.company.cash, Money::from(2200)) << "the well and its road are free";
    EXPECT_EQ(view.company.debt, Money::from(1500));
    EXPECT_EQ(game.view(1).company.cash, Money::from(9000));
    EXPECT_EQ(game.view(1).company.debt, Money{});
    EXPECT_EQ(view.camp(), (Place{420, 420}));
    EXPECT_EQ(holder_at(view, {1120, 1120}), 1U);
    EXPECT_EQ(least_bid(game::Game(from_text("leases.reserve = 900")).view(), 0), Money::from(900));

    ASSERT_EQ(view.markets.size(), 3);
    EXPECT_EQ(view.rules.markets[2].depth, view.rules.markets[1].depth);
    EXPECT_EQ(view.markets[2].price, 8);
    EXPECT_LT(distance(view.atlas.place(view.transport.town.gates[2]), {1300, 300}), 2 * tile_pitch);

    const Well& well = view.company.wells.at(0);
    EXPECT_EQ(view.type_of(well).name, "Mole");
    EXPECT_EQ(well.plot.tier, 1) << "in order of price";
    EXPECT_EQ(view.type_of(well).max_debit, view.catalogue.rigs[0].max_debit);
    EXPECT_TRUE(well.is_producer());
    EXPECT_TRUE(store_of(view, well.id)->gate);
    EXPECT_EQ(game.world().state.rock.front().centre.place(), (Place{300, 1100}));
    EXPECT_EQ(game.world().state.brine.front().centre.place(), (Place{1200, 600}));
    EXPECT_EQ(game::Game(game::save_from(game::save_document(game.save()))).world().hash(), game.world().hash());

    game.run_to(to_ticks(200));
    EXPECT_GT(std::ranges::max(game.view().company.held), Oil{}) << "its truck has reached a buyer";
    EXPECT_TRUE(conserves_oil(game.world().state));
}

TEST(Placements, AThirdBuyerBuys) {
    game::Game game(from_text("seed = 7\nrivals = 0\nstarting_cash = 20000\n[tweaks]\nmarkets.port = { like = "
                              "\"railhead\", anchor = 30, opening_price = 30 }"));
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(420));
    EXPECT_GT(game.view().markets[2].sold.barrels(), 100);
}

TEST(Placements, ThatCannotBeBuiltAreRefusedByName) {
    const std::string bare =
        "rivals = 0\ncamps = [[1000, 1000]]\ntweaks.geology.gaussians_per_km2 = 0\ntweaks.land.hill_height = 0\n";
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"wells = [{ at = [1000, 1300] }]", "mine.toml: wells[0]: No oil lies under"},
             {"wells = [{ at = [1005, 1000] }]", "mine.toml: wells[0]: Too close to the camp"},
             {"roads = [{ path = [[500, 500], [9000, 500]] }]", "mine.toml: roads[0]: The road leaves the map"},
             {"buyers = [{ id = \"railhead\", at = [1040, 1000] }]", "Too close to a buyer or a camp"}}) {
        EXPECT_THAT(complaint([&] { game::Game{from_text(bare + text)}; }), HasSubstr(message));
    }
}

TEST(Shapes, RaiseTheGroundByTheirRiseAndLeaveTheRestAlone) {
    const std::string flat = "rivals = 0\ncamps = [[1500, 1200]]\ntweaks.land.hill_height = 0\n";
    const Terrain plain = sim::make_terrain(from_text(flat));
    const Terrain shaped =
        sim::make_terrain(from_text(flat + "shapes = [{ path = [[300, 300], [300, 700]], radius = 200, rise = 50 }, { "
                                           "path = [[700, 1100]], level = -8 }]"));
    // The noise may move a place three tenths of the radius out, where a smooth step has fallen by 0.216.
    EXPECT_THAT(shaped.height({300, 500}) - plain.height({300, 500}),
                AllOf(testing::Ge(50 * 0.78), testing::Le(50.001)));
    EXPECT_EQ(shaped.height({570, 500}), plain.height({570, 500}));
    EXPECT_NEAR(shaped.height({700, 1100}), shaped.water_level - 8, 0.01);
    EXPECT_EQ(shaped.buyers, plain.buyers);
}

TEST(Trial, CountsADebtThatSeepsCanPayOff) {
    const TrialReport report =
        *game::try_level(from_text("seed = 7\nrivals = 0\nmap = \"small\"\ndebt = 3000\n"
                                   "goal = { within_seconds = 900, all = [{ kind = \"debt\", below = 1 }] }"),
                         [](double) { return true; });
    EXPECT_TRUE(report.seeps.is_won());
}

TEST(Trial, SaysWhoWinsAndSuggestsTimesThatTheExpertBeats) {
    const auto report_on = [](const std::string& goal) {
        return *game::try_level(
            from_text(
                "rules = \"classic\"\nseed = 7\nevents = [{ text = \"x\", when = [{ kind = \"fines\" }] }]\ngoal = " +
                goal),
            [](double) { return true; });
    };
    const TrialReport easy = report_on("{ sell_barrels = 300, within_seconds = 600 }");
    EXPECT_TRUE(easy.expert.is_won() && easy.seeps.is_won());
    ASSERT_TRUE(easy.medals);
    EXPECT_TRUE(easy.expert.seconds < easy.medals->gold && easy.medals->gold < easy.medals->silver &&
                easy.medals->silver < 600);
    EXPECT_THAT(easy.expert.unseen_events, testing::ElementsAre(0));

    const TrialReport hard = report_on("{ sell_barrels = 900000, within_seconds = 60 }");
    EXPECT_EQ(hard.expert.defeat, Defeat::out_of_time);
    EXPECT_FALSE(hard.medals);
    EXPECT_FALSE(report_on("{ all = [{ kind = \"time\", target = 30 }] }").medals) << "it cannot be hurried";
    EXPECT_FALSE(game::try_level(classic(), [](double share) { return share < 0.001; }));
}

} // namespace

} // namespace wildcatter::test
